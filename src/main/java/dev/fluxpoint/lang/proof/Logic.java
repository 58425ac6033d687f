package dev.fluxpoint.lang.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The connectives of a dependently typed language, by which a {@link Statement} is taken apart.
 *
 * @param belowImplies the operators that bind less tightly than implication
 * @param belowAnd the operators that bind less tightly than conjunction
 * @param openEnded the words whose operand extends as far as it can
 * @param relations the operators that only propositions have
 */
public record Logic(
        String forall,
        String implies,
        String and,
        Set<String> belowImplies,
        Set<String> belowAnd,
        Set<String> openEnded,
        Set<String> relations,
        BoundNames.Binders binders) {

    private static final Map<String, String> CONVERSES = Map.of(">", "<", ">=", "<=", "≥", "≤");
    private static final Set<String> DESCENDING = new Words(List.copyOf(CONVERSES.keySet()));

    public List<List<Token>> conjuncts(List<Token> formula) {
        List<List<Token>> pieces = split(Tokens.bare(formula), and, belowAnd);
        return pieces.size() <= 1
                ? pieces
                : pieces.stream().flatMap(piece -> conjuncts(piece).stream()).toList();
    }

    /** Whether it reads as a proposition, by its operators alone. */
    public boolean isProposition(List<Token> formula) {
        List<Token> bare = Tokens.bare(formula);
        int value = Tokens.find(bare, 0, token -> token.is("if") || token.is("do") || token.is("by") || token.is(":="));
        return Tokens.find(bare, 0, relations) < value;
    }

    /** Spells a lone comparison from the smaller side, as the provers define it. */
    List<Token> ascending(List<Token> formula) {
        if (!Tokens.has(formula, DESCENDING)) {
            return formula;
        }
        Predicate<Token> connects = token -> token.isIn(relations)
                || token.isIn(belowAnd)
                || token.isIn(openEnded)
                || token.is(",")
                || token.is(":");
        int at = Tokens.find(formula, 0, connects);
        String converse = CONVERSES.get(Tokens.at(formula, at));
        if (converse == null || Tokens.find(formula, at + 1, connects) < formula.size()) {
            return formula;
        }
        List<Token> turned = new ArrayList<>(Tokens.from(formula, at + 1));
        turned.add(formula.get(at).as(converse));
        turned.addAll(formula.subList(0, at));
        return turned;
    }

    List<List<Token>> split(List<Token> formula, String operator, Set<String> looser) {
        if (Tokens.find(formula, 0, operator) == formula.size()) {
            return formula.isEmpty() ? List.of() : List.of(formula);
        }
        boolean inner = Tokens.find(formula, 0, looser) < Tokens.find(formula, 0, openEnded);
        return inner ? List.of(formula) : Tokens.split(formula, operator, openEnded);
    }
}
