package dev.fluxpoint.lang.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Ways through a list of tokens. "Outer" means outside every bracket that opens in the list. */
public final class Tokens {
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private Tokens() {}

    /** A table of words, separated by spaces. */
    public static Set<String> words(String spaced) {
        return new Words(Arrays.asList(SPACES.split(spaced.strip())));
    }

    /** The text at that index, or nothing when it is out of range. */
    public static String at(List<Token> tokens, int index) {
        return index >= 0 && index < size(tokens) ? get(tokens, index).text() : "";
    }

    /** What stands from that index on; empty beyond the end. */
    public static List<Token> from(List<Token> tokens, int index) {
        int size = size(tokens);
        return tokens.subList(Math.min(index, size), size);
    }

    /** The index of the bracket that closes the one at {@code open}, or the size. */
    public static int closing(List<Token> tokens, int open) {
        if (tokens instanceof Span span) {
            return span.closing(open);
        }
        int size = tokens.size();
        int depth = 0;
        for (int i = open; i < size; i++) {
            depth += get(tokens, i).nesting();
            if (depth <= 0) {
                return i;
            }
        }
        return size;
    }

    /** The index of the first outer token at or after {@code from} that is wanted, or the size. */
    public static int find(List<Token> tokens, int from, Predicate<Token> wanted) {
        int size = size(tokens);
        int i = from;
        while (i < size && !wanted.test(get(tokens, i))) {
            i = next(tokens, i);
        }
        return Math.min(i, size);
    }

    public static int find(List<Token> tokens, int from, String wanted) {
        int size = size(tokens);
        int hash = wanted.hashCode();
        for (int i = from; i < size; i++) {
            Token token = get(tokens, i);
            if (token.hash() == hash && token.is(wanted)) {
                return i;
            } else if (token.nesting() > 0) {
                i = closing(tokens, i);
            }
        }
        return size;
    }

    public static int find(List<Token> tokens, int from, Set<String> wanted) {
        int size = size(tokens);
        for (int i = from; i < size; i++) {
            Token token = get(tokens, i);
            if (token.isIn(wanted)) {
                return i;
            } else if (token.nesting() > 0) {
                i = closing(tokens, i);
            }
        }
        return size;
    }

    /** The index of the outer token after that one. */
    private static int next(List<Token> tokens, int index) {
        return (get(tokens, index).nesting() > 0 ? closing(tokens, index) : index) + 1;
    }

    /** Cuts at each outer separator, up to the first outer word of {@code until}, which extends to the end. */
    public static List<List<Token>> split(List<Token> tokens, String separator, Set<String> until) {
        List<List<Token>> pieces = new ArrayList<>();
        int limit = find(tokens, 0, until);
        int start = 0;
        for (int i = find(tokens, 0, separator); i < limit; i = find(tokens, start, separator)) {
            if (i > start) {
                pieces.add(tokens.subList(start, i));
            }
            start = i + 1;
        }
        if (start < size(tokens)) {
            pieces.add(from(tokens, start));
        }
        return pieces;
    }

    /** What stands inside the bracket that opens at that index. */
    public static List<Token> inside(List<Token> tokens, int open) {
        return tokens.subList(open + 1, Math.max(open + 1, closing(tokens, open)));
    }

    /** What stands before the first outer token with that text; all, when there is none. */
    public static List<Token> before(List<Token> tokens, String wanted) {
        return tokens.subList(0, find(tokens, 0, wanted));
    }

    /** What stands after the first outer token with that text; nothing, when there is none. */
    public static List<Token> after(List<Token> tokens, String wanted) {
        return from(tokens, find(tokens, 0, wanted) + 1);
    }

    /** Whether an outer token is one of the words. */
    public static boolean has(List<Token> tokens, Set<String> words) {
        return find(tokens, 0, words) < tokens.size();
    }

    /** Whether any token is wanted, at any depth. */
    public static boolean any(List<Token> tokens, Predicate<Token> wanted) {
        for (int i = 0; i < size(tokens); i++) {
            if (wanted.test(get(tokens, i))) {
                return true;
            }
        }
        return false;
    }

    /** Whether any token is one of the words, at any depth. */
    public static boolean any(List<Token> tokens, Set<String> words) {
        Span span = Span.of(tokens);
        for (int i = 0; i < span.size(); i++) {
            if (span.get(i).isIn(words)) {
                return true;
            }
        }
        return false;
    }

    /** Without the round brackets that enclose it all. */
    public static List<Token> bare(List<Token> tokens) {
        List<Token> inner = tokens;
        while (at(inner, 0).equals("(") && inner.size() > 2 && closing(inner, 0) == inner.size() - 1) {
            inner = inner.subList(1, inner.size() - 1);
        }
        return inner;
    }

    /** On one line, for people. */
    public static String text(List<Token> tokens) {
        return text(new StringBuilder(8 * size(tokens)), tokens);
    }

    /** The same, after what the builder holds. */
    public static String text(StringBuilder text, List<Token> tokens) {
        int start = text.length();
        for (int i = 0; i < size(tokens); i++) {
            Token token = get(tokens, i);
            if (token.spaced() && text.length() > start) {
                text.append(' ');
            }
            text.append(token.text());
        }
        return text.toString();
    }

    /** The words with one space between them, whatever the layout. */
    public static String key(List<Token> tokens) {
        String[] words = new String[size(tokens)];
        for (int i = 0; i < words.length; i++) {
            words[i] = get(tokens, i).text();
        }
        return String.join(" ", words);
    }

    // Naming the usual class lets the quick compiler, which is the only one that the launcher runs, inline the call.
    private static Token get(List<Token> tokens, int index) {
        return tokens instanceof Span span ? span.get(index) : tokens.get(index);
    }

    private static int size(List<Token> tokens) {
        return tokens instanceof Span span ? span.size() : tokens.size();
    }
}
