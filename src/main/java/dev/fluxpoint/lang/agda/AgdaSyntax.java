package dev.fluxpoint.lang.agda;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Syntax;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The lexical table of Agda, in which almost any run of characters is a name, and its layout rule. */
final class AgdaSyntax {
    private static final String DELIMITERS = "(){};.\"@";
    private static final Syntax SYNTAX = new Syntax()
            .names(c -> isPart(c) && c != '\\', AgdaSyntax::isPart)
            .dottedNames()
            .pattern("{", "\\{-#.*?#-\\}", Token.Type.STRING)
            .pattern("'", "'(?:\\\\.\\w*|[^'\\\\\\n])'(?![^\\s(){};])", Token.Type.STRING)
            .lineComment("--")
            .blockComment("{-", "-}", true)
            .nestingString("{!", "!}")
            .string("\"", "\"", Syntax.Escape.BACKSLASH);
    private static final Map<String, String> SYMBOLS =
            Map.of("->", "→", "→", "→", "forall", "∀", "∀", "∀", "\\", "λ", "λ", "λ", ":", ":", "=", "=", "|", "|");

    /** The words that open a block of declarations. */
    static final Set<String> BLOCKS = Tokens.words(
            "abstract mutual private instance macro opaque postulate primitive variable field interleaved");

    private AgdaSyntax() {}

    private static boolean isPart(int c) {
        return !Character.isWhitespace(c) && !Character.isSpaceChar(c) && DELIMITERS.indexOf(c) < 0;
    }

    /** Reserved symbols in one spelling; instance brackets as double braces. */
    static List<Token> lex(Source source) {
        List<Token> tokens = new ArrayList<>();
        for (Token token : SYNTAX.lex(source.path(), Literate.code(source))) {
            if (token.is("⦃") || token.is("⦄")) {
                String brace = token.is("⦃") ? "{" : "}";
                tokens.add(token.as(brace));
                tokens.add(new Token(Token.Type.SYMBOL, brace, token.line(), token.column(), false, false));
            } else {
                tokens.add(SYMBOLS.containsKey(token.text()) ? token.as(SYMBOLS.get(token.text())) : token);
            }
        }
        return tokens;
    }

    /** Cuts a block into its items: each runs up to a line that is indented no further than its own start. */
    static List<List<Token>> items(List<Token> block) {
        if (block.size() > 1
                && !block.get(0).first()
                && BLOCKS.contains(block.get(0).text())) {
            return List.of(block);
        }
        List<List<Token>> items = new ArrayList<>();
        int start = 0;
        int depth = 0;
        boolean nested = false;
        for (int i = 0; i < block.size(); i++) {
            Token token = block.get(i);
            boolean semicolon = token.is(";") && depth == 0 && !nested;
            if (semicolon
                    || (i > start
                            && token.first()
                            && token.column() <= block.get(start).column())) {
                items.add(block.subList(start, i));
                start = semicolon ? i + 1 : i;
                depth = 0;
                nested = false;
            }
            depth += token.nesting();
            nested |= BLOCKS.contains(token.text()) || token.is("where") || token.is("let") || token.is("do");
        }
        items.add(Tokens.from(block, start));
        items.removeIf(List::isEmpty);
        return items;
    }

    /** The words of a pragma; none for any other token. */
    static List<String> pragma(Token token) {
        String text = token.text();
        return text.startsWith("{-#") && token.type() == Token.Type.STRING
                ? List.of(text.substring(3, text.length() - 3).strip().split("\\s+", -1))
                : List.of();
    }

    /** The word by which a name shows where it is applied: of an operator, its first part. */
    static String mark(String name) {
        return isOperator(name) ? name.replaceFirst("^_*([^_]+).*", "$1") : name;
    }

    /** An underscore between two letters is taken as part of a plain name. */
    static boolean isOperator(String name) {
        return name.length() > 1 && name.contains("_") && !name.matches("[\\p{L}\\d].*[\\p{L}\\d'′]");
    }
}
