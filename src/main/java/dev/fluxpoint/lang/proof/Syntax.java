package dev.fluxpoint.lang.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/**
 * The lexical table of one language. Fill it once, in a constant. At each place a {@link #pattern} is tried first, then
 * the longest opener or symbol, so a live pragma that starts like a comment is declared as a symbol.
 */
public final class Syntax {
    /** How a closing quote is written inside a string. */
    public enum Escape {
        BACKSLASH,
        DOUBLING,
        NONE
    }

    enum Shape {
        SYMBOL,
        LINE_COMMENT,
        COMMENT,
        STRING,
        TEMPLATE
    }

    record Entry(Shape shape, String open, String close, boolean nests, Escape escape) {}

    /** A token that only a regular expression can describe. */
    record Form(String starts, Pattern pattern, Token.Type type) {}

    private static final Entry[] NO_ENTRIES = {};

    /** By the low bits of their first character, the longest first. */
    private final Entry[][] entries = new Entry[256][];

    /** By the low bits of a character, a mask of those that may follow it at the start of a form or an entry. */
    private final long[] openings = new long[256];

    private final boolean[] asciiStarts = new boolean[128];
    private final boolean[] asciiParts = new boolean[128];

    final List<Form> forms = new ArrayList<>();
    final Map<String, String> synonyms = new HashMap<>();
    IntPredicate nameStart;
    IntPredicate namePart;
    boolean dotted;
    boolean stringsInComments;
    boolean openEndedComments;

    public Syntax() {
        Arrays.fill(entries, NO_ENTRIES);
        names(c -> Character.isLetter(c) || c == '_', c -> Character.isLetterOrDigit(c) || c == '_');
    }

    public Syntax lineComment(String open) {
        return add(new Entry(Shape.LINE_COMMENT, open, "\n", false, Escape.NONE));
    }

    public Syntax blockComment(String open, String close, boolean nests) {
        return add(new Entry(Shape.COMMENT, open, close, nests, Escape.NONE));
    }

    /** A comment does not end inside double quotes. */
    public Syntax stringsInComments() {
        stringsInComments = true;
        return this;
    }

    /** The end of the file closes a comment. */
    public Syntax openEndedComments() {
        openEndedComments = true;
        return this;
    }

    /** A string, which may span lines. */
    public Syntax string(String open, String close, Escape escape) {
        return add(new Entry(Shape.STRING, open, close, false, escape));
    }

    /** A string that may hold others of its kind, and has no escapes. */
    public Syntax nestingString(String open, String close) {
        return add(new Entry(Shape.STRING, open, close, true, Escape.NONE));
    }

    /** A string with backslash escapes in which braces hold code. */
    public Syntax template(String open, String close) {
        return add(new Entry(Shape.TEMPLATE, open, close, false, Escape.BACKSLASH));
    }

    /** A token such as a character literal or a raw string, tried where one of the characters {@code starts} stands. */
    public Syntax pattern(String starts, String regex, Token.Type type) {
        return pattern(starts, "", regex, type);
    }

    /** The same, for a token whose second character is one of {@code seconds}, which spares most words the attempt. */
    public Syntax pattern(String starts, String seconds, String regex, Token.Type type) {
        long mask = seconds.chars()
                .mapToLong(c -> 1L << c)
                .reduce((some, more) -> some | more)
                .orElse(-1);
        starts.chars().forEach(c -> openings[c & 0xff] |= mask);
        forms.add(new Form(starts, Pattern.compile(regex, Pattern.DOTALL), type));
        return this;
    }

    /** Symbols of several characters, separated by spaces. Any other character is a symbol by itself. */
    public Syntax symbols(String spaced) {
        Tokens.words(spaced).forEach(symbol -> add(new Entry(Shape.SYMBOL, symbol, "", false, Escape.NONE)));
        return this;
    }

    /** Reads each of the spellings, separated by spaces, as {@code canonical}. */
    public Syntax synonyms(String canonical, String spellings) {
        for (String spelling : Tokens.words(spellings)) {
            synonyms.put(spelling, canonical);
            if (!nameStart.test(spelling.codePointAt(0))) {
                symbols(spelling);
            }
        }
        return this;
    }

    /** The code points that start and continue a name; by default letters and the underscore, then digits too. */
    public Syntax names(IntPredicate start, IntPredicate part) {
        nameStart = start;
        namePart = part;
        for (int c = 0; c < asciiParts.length; c++) {
            asciiStarts[c] = start.test(c);
            asciiParts[c] = part.test(c);
        }
        return this;
    }

    /** Names joined by dots are one token. */
    public Syntax dottedNames() {
        dotted = true;
        return this;
    }

    /** Throws {@code CannotCheck} when a comment or a string never ends, or brackets nest beyond the limit. */
    public Span lex(String path, String text) {
        return lex(path, text, word -> {});
    }

    /** Also gives each distinct word, at no place, to {@code vocabulary}. */
    public Span lex(String path, String text, Consumer<Token> vocabulary) {
        return new Lexer(this, path, text, vocabulary).all();
    }

    boolean startsName(int c) {
        return c < 128 ? asciiStarts[c] : nameStart.test(c);
    }

    int endOfAsciiName(char[] text, int from) {
        boolean[] parts = asciiParts;
        int end = from;
        while (end < text.length && text[end] < parts.length && parts[text[end]]) {
            end++;
        }
        return end;
    }

    /** False only where no form and no entry starts. */
    boolean mayOpen(char first, char second) {
        return (openings[first & 0xff] & (1L << second)) != 0;
    }

    /** At least those that start with the character. */
    Entry[] entries(char c) {
        return entries[c & 0xff];
    }

    private Syntax add(Entry entry) {
        openings[entry.open.charAt(0) & 0xff] |= entry.open.length() == 1 ? -1 : 1L << entry.open.charAt(1);
        List<Entry> alike = new ArrayList<>(Arrays.asList(entries(entry.open.charAt(0))));
        alike.add(entry);
        alike.sort(Comparator.comparingInt(other -> -other.open.length()));
        entries[entry.open.charAt(0) & 0xff] = alike.toArray(NO_ENTRIES);
        return this;
    }
}
