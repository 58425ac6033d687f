package dev.fluxpoint.lang.tla;

import dev.fluxpoint.lang.proof.Abbreviation;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Connectives;
import dev.fluxpoint.lang.proof.Syntax;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The words of TLA+, and the spelling of its formulas. */
final class Grammar {
    static final String AND = "/\\";
    static final String OR = "\\/";

    static final Syntax SYNTAX = new Syntax()
            .lineComment("\\*")
            .blockComment("(*", "*)", true)
            .string("\"", "\"", Syntax.Escape.BACKSLASH)
            .pattern("<", "<(?:\\d+|[*+])>\\w*", Token.Type.SYMBOL)
            .pattern("\\", "\\\\[A-Za-z]+", Token.Type.SYMBOL)
            .pattern("-=", "-{4,}|={4,}", Token.Type.SYMBOL)
            .pattern("WS", "[WS]F_", Token.Type.NAME)
            .pattern("_", "(?<=[\\]>])_", Token.Type.SYMBOL)
            .symbols("/\\ \\/ == => <=> <= >= <- -> |-> ~> -+-> << >> [] <> .. :: := :> @@ <:")
            .synonyms(AND, "\\land ∧")
            .synonyms(OR, "\\lor ∨")
            .synonyms("~", "\\lnot \\neg ¬")
            .synonyms("#", "/= ≠")
            .synonyms("<=", "=< \\leq ≤")
            .synonyms(">=", "\\geq ≥")
            .synonyms("<=>", "\\equiv ≡")
            .synonyms("=>", "⇒")
            .synonyms("==", "≜")
            .synonyms("\\A", "\\forall ∀")
            .synonyms("\\E", "\\exists ∃")
            .synonyms("\\in", "∈")
            .synonyms("\\cup", "\\union ∪")
            .synonyms("\\cap", "\\intersect ∩")
            .synonyms("\\X", "\\times ×")
            .synonyms("\\o", "\\circ");

    static final Connectives CONNECTIVES = new Connectives(
            AND,
            "=>",
            Tokens.words("\\/ => <=> ~> -+->"),
            Tokens.words("\\A \\E \\AA \\EE CHOOSE IF CASE LET LAMBDA"),
            "\\A",
            ":");

    private static final Set<String> BINDERS = Tokens.words("\\A \\E \\AA \\EE CHOOSE LAMBDA");

    private static final Abbreviation LET = new Abbreviation("LET", "==", "IN", Set.of());

    private Grammar() {}

    static List<Clause> conjuncts(List<Token> formula, List<String> parameters) {
        return CONNECTIVES.conjuncts(LET.expanded(formula), tokens -> key(tokens, parameters));
    }

    /** TLA+ forbids hiding a name, so a name that a formula binds anywhere is bound wherever the formula uses it. */
    static String key(List<Token> formula, List<String> parameters) {
        Map<String, String> bound = new HashMap<>();
        parameters.forEach(parameter -> bound.putIfAbsent(parameter, "$" + bound.size()));
        int outer = bound.size();
        for (int i = 0; i < formula.size(); i++) {
            for (String name : boundAt(formula, i)) {
                bound.putIfAbsent(name, "%" + (bound.size() - outer));
            }
        }
        List<String> words = new ArrayList<>();
        for (int i = 0; i < formula.size(); i++) {
            String word = formula.get(i).text();
            boolean field = Tokens.at(formula, i - 1).equals(".")
                    || Tokens.at(formula, i + 1).equals("|->");
            words.add(
                    field
                                    && !Tokens.at(formula, i - 1).equals("\\in")
                                    && formula.get(i).isName()
                            ? "'" + word
                            : bound.getOrDefault(word, word));
        }
        return String.join(" ", words);
    }

    private static List<String> boundAt(List<Token> formula, int at) {
        Token token = formula.get(at);
        if (token.isName() && Tokens.at(formula, at + 1).equals("==")) {
            return List.of(token.text());
        }
        if (BINDERS.contains(token.text())) {
            return variables(formula.subList(at + 1, Tokens.find(formula, at + 1, ":")));
        }
        if (!token.is("[") && !token.is("{")) {
            return List.of();
        }
        List<Token> inside = formula.subList(at + 1, Tokens.closing(formula, at));
        int mark = Tokens.find(inside, 0, token.is("[") ? "|->" : ":");
        if (mark == inside.size() || (token.is("[") && mark == 1)) {
            return List.of();
        }
        boolean leading = token.is("[") || Tokens.at(inside, 1).equals("\\in");
        return variables(leading ? inside.subList(0, mark) : Tokens.from(inside, mark + 1));
    }

    private static List<String> variables(List<Token> bounds) {
        return Tokens.split(bounds, ",", Set.of()).stream()
                .flatMap(bound -> bound.subList(0, Tokens.find(bound, 0, "\\in")).stream())
                .filter(Token::isName)
                .map(Token::text)
                .toList();
    }
}
