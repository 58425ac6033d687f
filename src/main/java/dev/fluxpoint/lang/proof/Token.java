package dev.fluxpoint.lang.proof;

import java.util.Set;

/**
 * One word of a source file.
 *
 * @param text as written, or its synonym; a string keeps its quotes, so it never equals a keyword
 * @param column from 0
 * @param spaced whether white space or a comment comes before it
 * @param first whether it is the first token on its line
 * @param nesting 1 for an opening bracket, -1 for a closing one, otherwise 0; {@code @[} and the like count as opening
 * @param head of a dotted name, the first part; otherwise the text
 * @param hash of the text, by which most comparisons are settled
 */
public record Token(
        Type type,
        String text,
        int line,
        int column,
        boolean spaced,
        boolean first,
        byte nesting,
        String head,
        int hash) {
    /** What sort of word it is. Keywords are names. */
    public enum Type {
        NAME,
        NUMBER,
        STRING,
        SYMBOL
    }

    public Token(Type type, String text, int line, int column, boolean spaced, boolean first) {
        this(
                type,
                text,
                line,
                column,
                spaced,
                first,
                type == Type.SYMBOL ? nesting(text) : 0,
                type == Type.NAME ? head(text) : text,
                text.hashCode());
    }

    public boolean is(String wanted) {
        return hash == wanted.hashCode() && text.equals(wanted);
    }

    public boolean isIn(Set<String> words) {
        return words instanceof Words table ? table.contains(text, hash) : words.contains(text);
    }

    /** The same word in another place. */
    Token at(int newLine, int newColumn, boolean isSpaced, boolean isFirst) {
        return new Token(type, text, newLine, newColumn, isSpaced, isFirst, nesting, head, hash);
    }

    /** Another word in its place, as a symbol. */
    public Token as(String symbol) {
        return new Token(Type.SYMBOL, symbol, line, column, spaced, first);
    }

    /** Another word in its place, as a name. */
    public Token named(String name) {
        return new Token(Type.NAME, name, line, column, spaced, first);
    }

    public boolean isName() {
        return type == Type.NAME;
    }

    private static String head(String name) {
        int dot = name.indexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }

    private static byte nesting(String text) {
        int nesting = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            nesting += "([{⟨⦃⟦".indexOf(c) >= 0 ? 1 : ")]}⟩⦄⟧".indexOf(c) >= 0 ? -1 : 0;
        }
        return (byte) Integer.signum(nesting);
    }
}
