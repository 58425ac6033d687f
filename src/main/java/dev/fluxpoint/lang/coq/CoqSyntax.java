package dev.fluxpoint.lang.coq;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.BoundNames;
import dev.fluxpoint.lang.proof.Logic;
import dev.fluxpoint.lang.proof.Operators;
import dev.fluxpoint.lang.proof.Syntax;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.CannotCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The lexical and logical tables of Coq. */
final class CoqSyntax {
    static final Syntax SYNTAX = new Syntax()
            .names(
                    c -> (Character.isLetter(c) && c != 'λ') || c == '_',
                    c -> Character.isLetterOrDigit(c) || c == '_' || c == '\'' || (c >= '₀' && c <= '₉'))
            .dottedNames()
            .blockComment("(*", "*)", true)
            .stringsInComments()
            .string("\"", "\"", Syntax.Escape.DOUBLING)
            .symbols(":= => :: :> >-> <: .. ... #[ -> <-> <- /\\ \\/ <= >= <> =? <=? <? ++ && || {| |} |- ==>")
            .synonyms("->", "→")
            .synonyms("<->", "↔")
            .synonyms("/\\", "∧")
            .synonyms("\\/", "∨")
            .synonyms("<=", "≤")
            .synonyms(">=", "≥")
            .synonyms("<>", "≠")
            .synonyms("~", "¬")
            .synonyms("forall", "∀ ∏")
            .synonyms("exists", "∃")
            .synonyms("fun", "λ");

    static final Logic LOGIC = new Logic(
            "forall",
            "->",
            "/\\",
            Tokens.words("with"),
            Tokens.words("-> <-> \\/ |"),
            Tokens.words("forall exists fun let if match ∑"),
            Tokens.words("= <> <= >= < > /\\ \\/ <-> ~ exists True False"),
            new BoundNames.Binders(Tokens.words("{ | forall exists fun let ∑"), Tokens.words(", => :=")));

    static final Operators OPERATORS = Operators.of(
            "->; <->; \\/; /\\; ~; = <> < > <= >= =? <=? <?; :: ++; + - ||; * / mod &&; ^",
            "-> \\/ /\\ ~ :: ++ ^",
            "~",
            "forall exists fun");

    private static final Pattern FOREIGN = Pattern.compile("(?m)^\\s*(endmodule\\b|module \\w|`\\w|fn \\w)");

    private CoqSyntax() {}

    /** Empty for Verilog and V, which share the extension: a Coq file starts with a capital or an attribute. */
    static List<Token> lex(Source source) {
        String text = source.text().stripLeading();
        if (text.isEmpty() || !(text.startsWith("(*") || opensCommand(text))) {
            return List.of();
        }
        try {
            List<Token> tokens = SYNTAX.lex(source.path(), source.text());
            return opensCommand(Tokens.at(tokens, 0)) ? regular(tokens) : List.of();
        } catch (CannotCheck e) {
            if (FOREIGN.matcher(text).find()) {
                return List.of();
            }
            throw e;
        }
    }

    /** Every match gets its optional first bar, and a fixpoint loses the name of its decreasing argument. */
    private static List<Token> regular(List<Token> tokens) {
        List<Token> regular = new ArrayList<>(tokens.size());
        int matches = 0;
        int at = 0;
        while (at < tokens.size()) {
            Token token = tokens.get(at++);
            if (token.is("{")
                    && Tokens.at(tokens, at).equals("struct")
                    && Tokens.at(tokens, at + 2).equals("}")) {
                at += 3;
                continue;
            }
            regular.add(token);
            if (token.is("match")) {
                matches++;
            } else if (token.is("with") && matches > 0) {
                matches--;
                if (!Tokens.at(tokens, at).equals("|") && !Tokens.at(tokens, at).equals("end")) {
                    regular.add(new Token(Token.Type.SYMBOL, "|", token.line(), token.column(), true, false));
                }
            }
        }
        return regular;
    }

    private static boolean opensCommand(String text) {
        return text.startsWith("#[") || (!text.isEmpty() && Character.isUpperCase(text.charAt(0)));
    }
}
