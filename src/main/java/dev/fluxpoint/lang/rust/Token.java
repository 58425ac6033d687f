package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.suite.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A word of a macro's or an attribute's input, or a bracket with all that it holds.
 *
 * @param text the word, or the opening bracket; {@code $(} opens a repetition
 * @param close the closing bracket, and for a repetition its separator and operator; empty for a word
 */
record Token(String text, List<Token> inner, String close, int line) {
    static final Token NONE = word("", 0);

    static Token word(String text, int line) {
        return new Token(text, List.of(), "", line);
    }

    static Token parenthesized(List<Token> inner, int line) {
        return new Token("(", inner, ")", line);
    }

    /** What stands between the brackets of a token tree, whose lines count from {@code offset}. */
    static List<Token> inside(Node tree, int offset) {
        List<Node> all = tree.all();
        List<Token> tokens = new ArrayList<>();
        boolean repeats = tree.type().startsWith("token_repetition");
        int end = all.size() - (repeats ? 2 : 1);
        for (Node node : end < 1 ? List.<Node>of() : all.subList(Math.min(repeats ? 2 : 1, end), end)) {
            int line = node.line() + offset;
            String text = node.type().startsWith("token_") ? "" : node.text();
            if (node.type().startsWith("token_repetition")) {
                String written = node.text();
                tokens.add(new Token(
                        "$(",
                        inside(node, offset),
                        written.substring(written.lastIndexOf(')')).replaceAll("\\s", ""),
                        line));
            } else if (node.type().startsWith("token_tree") && node.all().size() > 1) {
                tokens.add(new Token(
                        node.all().get(0).type(),
                        inside(node, offset),
                        node.all().get(node.all().size() - 1).type(),
                        line));
            } else if (node.is("token_binding_pattern")) {
                tokens.add(word(
                        node.field("name").text() + ":" + node.field("type").text(), line));
            } else if (!tokens.isEmpty() && tokens.get(tokens.size() - 1).is("'")) {
                tokens.set(tokens.size() - 1, word("'" + text, line));
            } else {
                tokens.add(word(text, line));
            }
        }
        return tokens;
    }

    boolean is(String wanted) {
        return text.equals(wanted);
    }

    boolean isGroup() {
        return !close.isEmpty();
    }

    static Token at(List<Token> tokens, int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : NONE;
    }

    static int indexOf(List<Token> tokens, String word) {
        return tokens.stream().map(Token::text).toList().indexOf(word);
    }

    /** The runs between commas, leaving alone those of {@code ::<A, B>}, {@code : T<A, B>} and {@code |a, b|}. */
    static List<List<Token>> split(List<Token> tokens) {
        List<List<Token>> runs = new ArrayList<>();
        for (int from = 0; from < tokens.size(); ) {
            int to = endOf(tokens, from, Set.of(","), false);
            runs.add(tokens.subList(from, to));
            from = to + 1;
        }
        return runs;
    }

    /** Where the expression or the type that starts at {@code from} meets one of the words. */
    static int endOf(List<Token> tokens, int from, Set<String> stops, boolean isType) {
        int angles = 0;
        boolean inBars = false;
        for (int i = from; i < tokens.size(); i++) {
            String word = tokens.get(i).text;
            String previous = i == from ? "" : tokens.get(i - 1).text;
            if (angles <= 0 && !inBars && stops.contains(word)) {
                return i;
            }
            if (word.equals("<")
                    && (isType || angles > 0 || previous.equals("::") || Names.fits(previous, "[A-Z][a-z]\\w*"))) {
                angles++;
            } else if (angles > 0 && Names.fits(word, ">>?")) {
                angles -= word.length();
            } else if (word.equals("|") && (inBars || Names.fits(previous, "|move|="))) {
                inBars = !inBars;
            }
        }
        return tokens.size();
    }

    /** On one line, for comparing. */
    static String spelling(List<Token> tokens) {
        return source(tokens, Integer.MAX_VALUE).strip();
    }

    /** As text to parse again, in which line 1 is {@code firstLine}. */
    static String source(List<Token> tokens, int firstLine) {
        StringBuilder out = new StringBuilder();
        write(tokens, firstLine, out);
        return out.toString();
    }

    private static int write(List<Token> tokens, int firstLine, StringBuilder out) {
        int line = firstLine;
        for (Token token : tokens) {
            out.append(token.line > line ? "\n".repeat(token.line - line) : " ").append(token.text);
            line = Math.max(
                    line,
                    token.line + (int) token.text.chars().filter(c -> c == '\n').count());
            line = write(token.inner, line, out);
            out.append(token.close);
        }
        return line;
    }
}
