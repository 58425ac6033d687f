package dev.fluxpoint.lang.aiken;

import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** All that must hold for a body to give {@code True}, each with the branches that lead to it. */
final class Checks {
    /** Marks a check that is made in one branch: the branch, then the check. */
    static final String UNDER = "=>";

    /** Those that halt when they fail. */
    final List<Clause> expects = new ArrayList<>();
    /** The conjuncts of the result. */
    final List<Clause> conditions = new ArrayList<>();
    /** The patterns of the branches that accept whatever they are given. */
    final List<Term> accepting = new ArrayList<>();

    private final Set<String> seen = new HashSet<>();

    Checks(Term body) {
        add(body, List.of(), conditions, body.source());
    }

    boolean isEmpty() {
        return expects.isEmpty() && conditions.isEmpty();
    }

    private void add(Term term, List<Term> branches, List<Clause> into, List<Token> around) {
        List<Token> source = term.source().isEmpty() ? around : term.source();
        switch (term.arguments().isEmpty() ? "" : term.head()) {
            case Term.AND, Term.BLOCK -> term.arguments().forEach(part -> add(part, branches, into, source));
            case Term.EXPECT -> add(term.argument(0).writtenAs(source), branches, expects, source);
            case Term.WHEN -> addBranches(term, branches, into, source);
            default -> {
                String key = branches.isEmpty()
                        ? term.key()
                        : Term.of(UNDER, Term.of(",", branches), term).key();
                if (canFail(term) && seen.add(key)) {
                    into.add(new Clause(key, Tokens.text(source)));
                }
            }
        }
    }

    private void addBranches(Term when, List<Term> outer, List<Clause> into, List<Token> source) {
        Term subject = when.argument(0);
        List<Integer> live = new ArrayList<>();
        for (int i = 2; i < when.arguments().size(); i += 2) {
            if (!when.argument(i).rejects()) {
                live.add(i);
            }
        }
        for (int i : live) {
            Term pattern = when.argument(i - 1);
            Term fits = Term.of(Term.FITS, subject, pattern);
            boolean only = live.size() == 1 && when.arguments().size() > 3;
            if (when.argument(i).is(Term.TRUE.head())
                    && (pattern.is("_") || (!only && subject.key().startsWith("$")))) {
                accepting.add(pattern);
            }
            if (only) {
                add(fits, outer, expects, source);
            }
            add(
                    when.argument(i),
                    only
                            ? outer
                            : Stream.concat(outer.stream(), Stream.of(fits)).toList(),
                    into,
                    source);
        }
    }

    private static boolean canFail(Term term) {
        boolean reflexive = (term.is("==") || term.is("<="))
                && term.argument(0).key().equals(term.argument(1).key());
        return term.open()
                && !reflexive
                && (!term.is(Term.OR) || term.arguments().stream().allMatch(Checks::canFail));
    }
}
