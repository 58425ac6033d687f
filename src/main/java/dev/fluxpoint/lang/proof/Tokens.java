package dev.fluxpoint.lang.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Ways through a list of tokens. "Outer" means outside every bracket that opens in the list. */
public final class Tokens {
    private Tokens() {}

    /** A table of words, separated by spaces. */
    public static Set<String> words(String spaced) {
        return Set.copyOf(Arrays.asList(spaced.strip().split("\\s+")));
    }

    /** The text at that index, or nothing when it is out of range. */
    public static String at(List<Token> tokens, int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index).text() : "";
    }

    /** What stands from that index on; empty beyond the end. */
    public static List<Token> from(List<Token> tokens, int index) {
        return tokens.subList(Math.min(index, tokens.size()), tokens.size());
    }

    /** The index of the bracket that closes the one at {@code open}, or the size. */
    public static int closing(List<Token> tokens, int open) {
        int depth = 0;
        for (int i = open; i < tokens.size(); i++) {
            depth += tokens.get(i).nesting();
            if (depth <= 0) {
                return i;
            }
        }
        return tokens.size();
    }

    /** The index of the first outer token at or after {@code from} that is wanted, or the size. */
    public static int find(List<Token> tokens, int from, Predicate<Token> wanted) {
        for (int i = from; i < tokens.size(); i = closing(tokens, i) + 1) {
            if (wanted.test(tokens.get(i))) {
                return i;
            }
        }
        return tokens.size();
    }

    public static int find(List<Token> tokens, int from, String wanted) {
        return find(tokens, from, token -> token.is(wanted));
    }

    /** Cuts at each outer separator, up to the first outer word of {@code until}, which extends to the end. */
    public static List<List<Token>> split(List<Token> tokens, String separator, Set<String> until) {
        List<List<Token>> pieces = new ArrayList<>();
        int limit = find(tokens, 0, token -> until.contains(token.text()));
        int start = 0;
        for (int i = find(tokens, 0, separator); i < limit; i = find(tokens, start, separator)) {
            pieces.add(tokens.subList(start, i));
            start = i + 1;
        }
        pieces.add(from(tokens, start));
        pieces.removeIf(List::isEmpty);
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
        return find(tokens, 0, token -> words.contains(token.text())) < tokens.size();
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
        StringBuilder text = new StringBuilder();
        tokens.forEach(token ->
                text.append(token.spaced() && !text.isEmpty() ? " " : "").append(token.text()));
        return text.toString();
    }

    /** The words with one space between them, whatever the layout. */
    public static String key(List<Token> tokens) {
        return tokens.stream().map(Token::text).collect(Collectors.joining(" "));
    }
}
