package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.code.Term;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a handle stands for. */
sealed interface Held {
    /**
     * A function with the variables around it.
     *
     * @param name empty if it has none
     * @param overload an earlier function of the same name
     */
    record Closure(
            Term lambda, Scope scope, String name, @Nullable Closure overload) implements Held {
        List<String> parameters() {
            return lambda.parts().subList(0, lambda.parts().size() - 1).stream()
                    .map(Term::name)
                    .toList();
        }

        /** The overload that takes so many arguments, or else the one that takes the fewest more. */
        Closure taking(int count) {
            Closure best = this;
            for (Closure other = overload; other != null; other = other.overload) {
                int spare = other.parameters().size() - count;
                int bestSpare = best.parameters().size() - count;
                best = spare >= 0 && (bestSpare < 0 || spare < bestSpare) ? other : best;
            }
            return best;
        }
    }

    record Native(int arity, Function<List<Term>, Term> body) implements Held {}

    record Fixture(Term function) implements Held {}

    /** A class, whose body runs anew for each group that inherits it. */
    record Members(Closure body) implements Held {}

    record Module(List<String> paths) implements Held {}
}
