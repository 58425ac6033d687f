package dev.fluxpoint.lang.dafny;

import dev.fluxpoint.lang.proof.Abbreviation;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;

/** Gives one spelling to formulas that Dafny reads alike. */
final class Spellings {
    private static final Abbreviation LET = new Abbreviation(
            "var", ":=", ";", Tokens.words("forall exists set iset map imap => old fresh unchanged allocated"));

    private Spellings() {}

    static List<Token> of(List<Token> formula) {
        return ofQuantifiers(ofMatches(LET.expanded(formula)));
    }

    /** A match loses its braces where nothing follows that its last case would take in. */
    private static List<Token> ofMatches(List<Token> formula) {
        List<Token> tokens = new ArrayList<>(formula);
        for (int i = tokens.size() - 1; i >= 0; i--) {
            if (tokens.get(i).is("{") && Tokens.at(tokens, i + 1).equals("case")) {
                int close = Tokens.closing(tokens, i);
                if (close == tokens.size() - 1
                        || (close < tokens.size() && tokens.get(close + 1).nesting() < 0)) {
                    tokens.remove(close);
                    tokens.remove(i);
                }
            }
        }
        return tokens;
    }

    /** A bound variable loses the type {@code int}, and the range of a universal quantifier becomes a premise. */
    private static List<Token> ofQuantifiers(List<Token> formula) {
        List<Token> tokens = new ArrayList<>(formula);
        for (int i = 0; i < tokens.size(); i++) {
            if (!tokens.get(i).text().matches("forall|exists|set|var")) {
                continue;
            }
            int at = i + 2;
            while (true) {
                if (Tokens.at(tokens, at).equals(":")
                        && Tokens.at(tokens, at + 1).equals("int")) {
                    tokens.subList(at, at + 2).clear();
                }
                if (!Tokens.at(tokens, at).equals(",")) {
                    break;
                }
                at += 2;
            }
            if (tokens.get(i).is("forall") || tokens.get(i).is("exists")) {
                inlineRange(tokens, i);
            }
        }
        return tokens;
    }

    /** Only where neither the range nor the body would need brackets. */
    private static void inlineRange(List<Token> tokens, int quantifier) {
        boolean all = tokens.get(quantifier).is("forall");
        int end = Tokens.find(tokens, quantifier, token -> token.nesting() < 0);
        List<Token> whole = tokens.subList(quantifier, end);
        int bar = Tokens.find(whole, 0, "|");
        int body = Tokens.find(whole, 0, "::");
        if (bar < body
                && body < whole.size()
                && !Tokens.has(
                        whole.subList(bar, body),
                        Tokens.words("==> <== <==> , forall exists set map if var match" + (all ? "" : " ||")))
                && !Tokens.has(Tokens.from(whole, body), Tokens.words(all ? "<== <==>" : "<== <==> ==> ||"))) {
            whole.set(bar, whole.get(body));
            whole.set(body, whole.get(body).as(all ? "==>" : "&&"));
        }
    }

    /** A function's call of itself on its own parameters becomes the name of its result. */
    static List<Token> ofResult(List<Token> formula, String function, List<String> parameters, String result) {
        String arguments = String.join(" , ", parameters);
        List<Token> tokens = new ArrayList<>();
        int at = 0;
        while (at < formula.size()) {
            Token token = formula.get(at++);
            if (token.is(function)
                    && !Tokens.at(formula, at - 2).equals(".")
                    && Tokens.at(formula, at).equals("(")
                    && Tokens.key(Tokens.inside(formula, at)).equals(arguments)) {
                tokens.add(token.named(result));
                at = Tokens.closing(formula, at) + 1;
            } else {
                tokens.add(token);
            }
        }
        return tokens;
    }
}
