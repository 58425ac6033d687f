package dev.fluxpoint.lang.isabelle;

import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Statement;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Digest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Takes a statement apart. Fixed, free and outermost quantified variables are all the same to Isabelle, so they keep
 * their names here, and {@link FreeVariables} follows their renaming.
 */
final class Goal {
    /** Starts the premise that names a theorem's locale. */
    static final String IN = "in ";
    /** A note on a theorem that shows several things, with a digest of each as a theorem by itself. */
    static final String ALONE = "alone";

    private static final Set<String> QUANTIFIERS = Set.of("⋀", "∀");
    private static final Set<String> BOUNDS = Tokens.words("∈ < ≤ > ≥ ⊆");

    private final List<Binder> premises = new ArrayList<>();
    private final List<Binder> variables = new ArrayList<>();

    private Goal() {}

    /** A fixed variable counts only where it is mentioned; the locale may be empty. */
    static void state(Declaration into, Elements elements, String locale) {
        if (elements.shown.size() > 1) {
            into.note(
                    ALONE,
                    elements.shown.stream()
                            .map(shown -> alone(elements, shown, locale))
                            .toList());
        }
        Goal goal = new Goal();
        goal.variables.addAll(elements.fixed);
        elements.assumed.forEach(goal::assume);
        List<List<Token>> shown =
                elements.shown.size() == 1 ? List.of(goal.peel(elements.shown.get(0))) : elements.shown;
        List<List<Token>> formulas = new ArrayList<>(shown);
        goal.premises.forEach(premise -> formulas.add(premise.type()));
        Set<String> mentioned = new HashSet<>();
        formulas.forEach(formula -> mentioned.addAll(Binder.names(formula)));
        Set<String> typed = new TreeSet<>();
        for (Binder variable : goal.variables) {
            if (mentioned.contains(variable.name()) && !variable.type().isEmpty()) {
                typed.add(variable.name() + " :: " + Tokens.key(Tokens.bare(variable.type())));
                formulas.add(variable.type());
            }
        }
        typed.forEach(typing -> into.premise(Clause.of(typing)));
        if (!locale.isEmpty()) {
            into.premise(Clause.of(IN + locale));
        }
        new Statement(Terms.LOGIC, goal.premises).definition(into, shown);
        Set<String> declared = goal.variables.stream().map(Binder::name).collect(Collectors.toSet());
        into.note(FreeVariables.FREE, FreeVariables.candidates(formulas, declared));
    }

    private static String alone(Elements elements, List<Token> shown, String locale) {
        Elements one = elements.copy();
        one.shown.add(shown);
        Declaration theorem = new Declaration(Role.THEOREM, "", 0);
        state(theorem, one, locale);
        return Digest.of(theorem.says());
    }

    private void assume(List<Token> formula) {
        premises.add(new Binder("", formula, false));
    }

    private List<Token> peel(List<Token> formula) {
        List<Token> rest = Tokens.bare(formula);
        for (List<Token> inner = step(rest); inner.size() < rest.size(); inner = step(rest)) {
            rest = Tokens.bare(inner);
        }
        return withoutTypings(rest);
    }

    private List<Token> step(List<Token> formula) {
        int arrow = Tokens.find(formula, 0, "⟹");
        if (arrow < Tokens.find(formula, 0, "⋀")) {
            List<Token> left = formula.subList(0, arrow);
            boolean list = Tokens.at(left, 0).equals("⟦") && Tokens.closing(left, 0) == arrow - 1;
            (list ? Tokens.split(Tokens.inside(left, 0), ";", Set.of()) : List.of(left))
                    .forEach(premise -> assume(withoutTypings(premise)));
            return Tokens.from(formula, arrow + 1);
        }
        if (QUANTIFIERS.contains(Tokens.at(formula, 0))) {
            List<Token> bound = Tokens.from(Tokens.before(formula, "."), 1);
            return bound.size() + 1 < formula.size() && bind(bound) ? Tokens.after(formula, ".") : formula;
        }
        int implies = Tokens.find(formula, 0, "⟶");
        List<Token> left = formula.subList(0, implies);
        if (implies == formula.size()
                || Tokens.has(left, Terms.LOGIC.openEnded())
                || Tokens.has(formula, Terms.LOGIC.belowImplies())) {
            return formula;
        }
        assume(withoutTypings(left));
        return Tokens.from(formula, implies + 1);
    }

    /** A variable that shadows a constant of a premise, or another variable, must stay under its quantifier. */
    private boolean bind(List<Token> bound) {
        boolean restricted = BOUNDS.contains(Tokens.at(bound, 1));
        List<Binder> binders = restricted
                ? List.of(new Binder(bound.get(0).text(), List.of(), false))
                : Binder.in(bound.stream()
                        .map(token -> token.is("::") ? token.as(":") : token)
                        .toList());
        boolean shadows = binders.stream()
                .anyMatch(binder -> premises.stream()
                        .anyMatch(premise -> Binder.names(premise.type()).contains(binder.name())));
        if (shadows || (!restricted && Tokens.has(bound, BOUNDS))) {
            return false;
        }
        variables.addAll(binders);
        if (restricted) {
            assume(bound);
        }
        return true;
    }

    /** Reads {@code (x :: T)} as if {@code x} were fixed with that type. */
    private List<Token> withoutTypings(List<Token> formula) {
        if (formula.stream().anyMatch(token -> Terms.LOGIC.binders().openers().contains(token.text()))) {
            return formula;
        }
        List<Token> plain = new ArrayList<>();
        int i = 0;
        while (i < formula.size()) {
            if (formula.get(i).is("(")
                    && Tokens.at(formula, i + 2).equals("::")
                    && FreeVariables.isShort(Tokens.at(formula, i + 1))) {
                variables.add(new Binder(Tokens.at(formula, i + 1), Tokens.from(Tokens.inside(formula, i), 2), false));
                plain.add(formula.get(i).named(Tokens.at(formula, i + 1)));
                i = Tokens.closing(formula, i);
            } else {
                plain.add(formula.get(i));
            }
            i++;
        }
        return plain;
    }
}
