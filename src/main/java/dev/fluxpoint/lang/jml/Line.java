package dev.fluxpoint.lang.jml;

import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;
import java.util.Optional;

/**
 * One clause or heading of a specification.
 *
 * @param keyword in its usual spelling
 * @param formula without the keyword and the semicolon
 */
record Line(String keyword, List<Token> formula, int number) {
    static Line of(List<Token> tokens, int start, int end) {
        int last = end > start + 1 && tokens.get(end - 1).is(";") ? end - 1 : end;
        Token keyword = tokens.get(start);
        List<Token> formula = tokens.subList(start + 1, last);
        // A clause may have a name, and an assertion a message.
        formula = Tokens.at(formula, 1).equals(":") && !keyword.is("accessible") ? Tokens.from(formula, 2) : formula;
        int message = Tokens.find(formula, 0, token -> token.is(":") || token.is("?"));
        boolean explained = keyword.text().startsWith("assert")
                && Tokens.at(formula, message).equals(":");
        return new Line(
                Keywords.usual(keyword.text()), explained ? formula.subList(0, message) : formula, keyword.line());
    }

    boolean is(String wanted) {
        return keyword.equals(wanted);
    }

    String text() {
        return formula.isEmpty() ? keyword : keyword + " " + Tokens.text(formula) + ";";
    }

    /** The rule by which it lets something through unproved, if it does. */
    Optional<Rule> hatch() {
        if (is("assume") || (keyword.startsWith("loop_") && keyword.endsWith("_free")) || is("assert_free")) {
            return Optional.of(ProofRules.HOLE);
        }
        if (is("axiom") || keyword.endsWith("_free")) {
            return Optional.of(ProofRules.AXIOM);
        }
        return is("nowarn") || is("halt") ? Optional.of(ProofRules.BYPASSED) : Optional.empty();
    }

    /** What it lets through, one for each conjunct or kind of warning. */
    List<String> tokens(Spelling spelling) {
        List<String> keys = is("nowarn")
                ? Words.typeList(formula).stream().map(Tokens::key).toList()
                : spelling.conjuncts(formula).stream().map(Clause::key).toList();
        return keys.isEmpty()
                ? List.of(keyword)
                : keys.stream().map(key -> keyword + " " + key).toList();
    }
}
