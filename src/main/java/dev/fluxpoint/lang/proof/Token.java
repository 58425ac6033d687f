package dev.fluxpoint.lang.proof;

/**
 * One word of a source file.
 *
 * @param text as written, or its synonym; a string keeps its quotes, so it never equals a keyword
 * @param column from 0
 * @param spaced whether white space or a comment comes before it
 * @param first whether it is the first token on its line
 */
public record Token(Type type, String text, int line, int column, boolean spaced, boolean first) {
    /** What sort of word it is. Keywords are names. */
    public enum Type {
        NAME,
        NUMBER,
        STRING,
        SYMBOL
    }

    public boolean is(String wanted) {
        return text.equals(wanted);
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

    /** 1 for an opening bracket, -1 for a closing one, otherwise 0. {@code @[} and the like count as opening. */
    public int nesting() {
        if (type != Type.SYMBOL) {
            return 0;
        }
        int nesting = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            nesting += "([{⟨⦃⟦".indexOf(c) >= 0 ? 1 : ")]}⟩⦄⟧".indexOf(c) >= 0 ? -1 : 0;
        }
        return Integer.signum(nesting);
    }
}
