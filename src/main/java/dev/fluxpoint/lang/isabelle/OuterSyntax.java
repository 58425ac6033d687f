package dev.fluxpoint.lang.isabelle;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Syntax;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The words of theory and session files, in which terms, prose and programs are quoted. */
final class OuterSyntax {
    static final String LETTER =
            "(?:[A-Za-z\\p{IsGreek}&&[^λ]]|\\\\<(?:[A-Za-z]{1,2}(?<!<le|<ge|<in|<or)|alpha|beta|gamma|delta"
                    + "|epsilon|zeta|eta|theta|iota|kappa|rho|sigma|tau|upsilon|phi|chi|psi|omega|Gamma|Delta|Theta|Lambda"
                    + "|Sigma|Phi|Psi|Omega)>)";
    static final String NAME = LETTER + "(?:" + LETTER + "|[\\d_'⇩]|\\\\<\\^sub>|\\.(?=" + LETTER + "))*+";
    static final String NAME_STARTS = "\\abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private static final Syntax SYNTAX = new Syntax()
            .pattern(NAME_STARTS, NAME, Token.Type.NAME)
            .pattern("\\", "\\\\<\\^?\\w+>", Token.Type.SYMBOL)
            .blockComment("(*", "*)", true)
            .string("\"", "\"", Syntax.Escape.BACKSLASH)
            .string("`", "`", Syntax.Escape.BACKSLASH)
            .string("{*", "*}", Syntax.Escape.NONE)
            .nestingString("‹", "›")
            .pattern("'", "'\\w[\\w']*", Token.Type.NAME)
            .symbols(":: .. == => --");
    private static final Set<String> PROSE =
            Tokens.words("\\<comment> ― -- \\<^cancel> ⌦ \\<^latex> \\<^marker> ✐ chapter section subsection"
                    + " subsubsection paragraph subparagraph text txt text_raw header description");

    private OuterSyntax() {}

    /** Without prose and document tags. */
    static List<Token> lex(Source source) {
        List<Token> all =
                SYNTAX.lex(source.path(), source.text().replace("\\<open>", "‹").replace("\\<close>", "›"));
        List<Token> kept = new ArrayList<>();
        int i = 0;
        while (i < all.size()) {
            Token token = all.get(i++);
            if (token.is("%")) {
                i++;
            } else if (isQuoted(token) && PROSE.contains(Tokens.at(kept, kept.size() - 1))) {
                kept.remove(kept.size() - 1);
            } else {
                kept.add(token);
            }
        }
        return kept;
    }

    static boolean isQuoted(Token token) {
        return token.type() == Token.Type.STRING;
    }

    /** A word without its quotes, if it has any. */
    static String content(Token token) {
        int quote = !isQuoted(token) ? 0 : token.text().startsWith("{*") ? 2 : 1;
        return token.text().substring(quote, token.text().length() - quote);
    }

    /** On one line, for people. */
    static String text(List<Token> tokens) {
        return Tokens.text(tokens).replaceAll("\\s+", " ");
    }
}
