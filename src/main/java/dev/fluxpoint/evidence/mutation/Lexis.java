package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.lang.proof.Syntax;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Digest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The words of the brace languages that mutation tools read. Baselines hold digests of these, so nothing here may
 * depend on the JDK, and a change needs a new version of the gauge.
 */
final class Lexis {
    private static final String QUOTED = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"";
    private static final String CHARACTER = "'(?:[^'\\\\\\n]|\\\\.[^'\\n]{0,8})'";
    private static final Syntax JVM = common().pattern(
                    "\"", "\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"", Token.Type.STRING)
            .pattern("\"", QUOTED, Token.Type.STRING)
            .pattern("'", CHARACTER, Token.Type.STRING)
            .blockComment("/*", "*/", false);
    private static final Syntax SCRIPT = common().pattern("\"", QUOTED, Token.Type.STRING)
            .pattern("'", QUOTED.replace('"', '\''), Token.Type.STRING)
            .pattern("`", "`(?:[^`\\\\]++|\\\\.)*+`", Token.Type.STRING)
            .pattern(
                    "/",
                    "(?<=(?:[(,=:\\[!&|?;]|=>|return)\\s{0,40})/(?![*/])"
                            + "(?:[^/\\\\\\[\\n]++|\\\\.|\\[(?:[^\\]\\\\\\n]++|\\\\.)*+])++/",
                    Token.Type.STRING)
            // In the text of JSX, an opener need not be closed.
            .pattern("/", "/\\*(?!.*?\\*/)", Token.Type.SYMBOL)
            .blockComment("/*", "*/", false);
    private static final Syntax RUST = common().pattern("rb", "b?r(#*+)\".*?\"\\1", Token.Type.STRING)
            .pattern("\"", QUOTED.replace("\\n", ""), Token.Type.STRING)
            .pattern("'", CHARACTER, Token.Type.STRING)
            .blockComment("/*", "*/", true);
    private static final Set<String> KEYWORDS = Tokens.words("if else for while do switch case default match when loop"
            + " return throw try catch finally break continue new instanceof null true false void boolean int long"
            + " double float");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\W+");
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[^\\w.-]+");

    private Lexis() {}

    /** Without comments, and without what a formatter may change: trailing commas, quotes, a text block's margin. */
    static List<Token> of(String path, String text) {
        boolean script = !path.matches(".*\\.(java|kt|scala|cs|rs)");
        Syntax syntax = script ? SCRIPT : path.endsWith(".rs") ? RUST : JVM;
        List<Token> tokens = new ArrayList<>();
        for (Token token : syntax.lex(path, text.replace('\r', '\n'))) {
            if (token.nesting() < 0 && Tokens.at(tokens, tokens.size() - 1).equals(",")) {
                tokens.remove(tokens.size() - 1);
            }
            tokens.add(token.type() == Token.Type.STRING ? plain(token, script) : token);
        }
        return tokens;
    }

    private static Token plain(Token token, boolean script) {
        String text = token.text();
        if (text.startsWith("\"\"\"") && text.contains("\n")) {
            text = text.substring(text.indexOf('\n') + 1).stripIndent();
        } else if (script && text.startsWith("'")) {
            text = '"' + text.substring(1, text.length() - 1) + '"';
        }
        return new Token(token.type(), text, token.line(), token.column(), token.spaced(), token.first());
    }

    /** The words of a text, and what may be the names of files in it. */
    static Set<String> words(String text) {
        Set<String> words = new HashSet<>(List.of(BETWEEN_WORDS.split(text)));
        words.addAll(List.of(BETWEEN_NAMES.split(text)));
        return words;
    }

    static String digest(List<Token> tokens) {
        return Digest.of(Tokens.key(tokens) + " ");
    }

    /** A digest that renaming leaves alone. */
    static String shape(List<Token> tokens) {
        return digest(tokens.stream()
                .map(token -> token.isName() && !KEYWORDS.contains(token.text()) ? token.as("_") : token)
                .toList());
    }

    private static Syntax common() {
        return new Syntax()
                .lineComment("//")
                .symbols("++ -- == => <= !=")
                .names(Lexis::isLetter, c -> isLetter(c) || (c >= '0' && c <= '9'));
    }

    private static boolean isLetter(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' || c > 0xa0;
    }
}
