package dev.fluxpoint.lang.sense;

import java.math.BigInteger;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shows that one term follows from another by the laws of the connectives and of order. What it cannot show, it denies. */
final class Implication {
    private static final int STEPS = 50_000;

    private final Grammar.Numbers numbers;
    private final BiPredicate<String, String> synonyms;
    private int steps;

    Implication(Grammar.Numbers numbers, BiPredicate<String, String> synonyms) {
        this.numbers = numbers;
        this.synonyms = synonyms;
    }

    boolean holds(Term given, Term goal) {
        if (++steps > STEPS) {
            return false;
        }
        if (goal.is(Term.AND)) {
            return goal.parts().stream().allMatch(part -> holds(given, part));
        }
        if (given.is(Term.OR)) {
            return given.parts().stream().allMatch(part -> holds(part, goal));
        }
        return (given.is(Term.AND) && given.parts().stream().anyMatch(part -> holds(part, goal)))
                || (goal.is(Term.OR) && goal.parts().stream().anyMatch(part -> holds(given, part)))
                || (goal.is(Term.IMPLIES) && holds(given, goal.right()))
                || directly(given, goal);
    }

    private boolean directly(Term given, Term goal) {
        if (goal.is(Term.LESS) || goal.is(Term.AT_MOST)) {
            return given.is(Term.EQUAL)
                    ? orders(given, goal) || orders(Term.of(Term.EQUAL, given.right(), given.left()), goal)
                    : (given.is(Term.LESS) || given.is(Term.AT_MOST)) && orders(given, goal);
        }
        if (!given.is(goal.head())) {
            // A variable shows that its type has a value.
            return (given.is(Term.TYPED) && given.left().head().matches("\\$\\d+") && same(given.right(), goal))
                    || same(given, goal);
        }
        return switch (goal.head()) {
            case Term.NOT -> holds(goal.left(), given.left());
            case Term.IMPLIES -> holds(goal.left(), given.left()) && holds(given.right(), goal.right());
            case Term.QUANTIFIED -> same(given.left(), goal.left()) && holds(given.right(), goal.right());
            default -> same(given, goal);
        };
    }

    private boolean orders(Term given, Term goal) {
        BigInteger below = gap(goal.left(), given.left());
        BigInteger above = gap(given.right(), goal.right());
        if (below == null || above == null) {
            return false;
        }
        int strictness = (given.is(Term.LESS) ? 1 : 0) - (goal.is(Term.LESS) ? 1 : 0);
        BigInteger slack = below.add(above);
        return slack.add(BigInteger.valueOf(strictness)).signum() >= 0
                && (numbers == Grammar.Numbers.WHOLE || slack.signum() >= 0);
    }

    /** By how much the second exceeds the first, if that is evident. */
    private @Nullable BigInteger gap(Term low, Term high) {
        if (numbers != Grammar.Numbers.UNKNOWN && low.isNumber() && high.isNumber()) {
            return new BigInteger(high.head()).subtract(new BigInteger(low.head()));
        }
        return same(low, high) ? BigInteger.ZERO : null;
    }

    private boolean same(Term first, Term second) {
        List<Term> these = first.parts();
        List<Term> those = second.parts();
        if (these.isEmpty() && those.isEmpty()) {
            return first.is(second.head()) || synonyms.test(first.head(), second.head());
        }
        if (++steps > STEPS || !first.is(second.head()) || these.size() != those.size()) {
            return false;
        }
        return IntStream.range(0, these.size()).allMatch(i -> same(these.get(i), those.get(i)))
                || ((first.is(Term.EQUAL) || first.is(Term.EQUIVALENT))
                        && same(first.left(), second.right())
                        && same(first.right(), second.left()));
    }
}
