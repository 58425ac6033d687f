package dev.fluxpoint.lang.sense;

import dev.fluxpoint.lang.proof.Names;
import dev.fluxpoint.lang.proof.Stated;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Tells a truth-valued function that theorems are about from one that they are stated in. The first is code: a proved
 * equation gives its value in terms that have not changed.
 */
record Specification(
        Grammar grammar, Names before, Names after, Function<String, List<Stated>> users, Predicate<Stated> lemma) {
    /** An equation with no premise leaves it no freedom. One with premises does, so nothing else may rest on it then. */
    boolean holds(Stated function) {
        String name = function.simpleName();
        if (after.declared(name).size() != 1) {
            return false;
        }
        List<Stated> all = users.apply(name);
        List<Stated> equations = all.stream().filter(user -> gives(user, name)).toList();
        return !equations.isEmpty()
                && (equations.size() == all.size()
                        || equations.stream()
                                .anyMatch(theorem -> theorem.premises().stream()
                                        .allMatch(key -> key.matches("\\$\\d+ : .*|0 <= \\$\\d+"))));
    }

    private boolean gives(Stated theorem, String name) {
        return theorem.isTheorem()
                && lemma.test(theorem)
                && Copies.isProved(theorem)
                && isUnchanged(theorem)
                && theorem.premises().stream().allMatch(key -> isSteady(grammar.read(key), name, new HashSet<>()))
                && theorem.conclusions().stream()
                        .map(grammar::read)
                        .filter(term -> term.is(Term.EQUAL))
                        .anyMatch(term ->
                                gives(term.left(), term.right(), name) || gives(term.right(), term.left(), name));
    }

    private boolean gives(Term call, Term value, String name) {
        if (!call.is(Term.ROW) || call.parts().isEmpty() || !call.left().is(name)) {
            return false;
        }
        List<Term> arguments = call.parts().subList(1, call.parts().size());
        return arguments.stream().distinct().count() == arguments.size()
                && arguments.stream()
                        .map(Term::head)
                        .allMatch(word -> word.matches("\\$\\d+|(?!true|false)\\p{Ll}[\\w']*")
                                && after.declared(word).isEmpty())
                && isSteady(value, name, new HashSet<>());
    }

    /** Whether all that the term reaches is as it was. It must not be the function itself, nor code, whose calls are unknown. */
    private boolean isSteady(Term term, String function, Set<String> seen) {
        return term.words()
                .flatMap(word -> Stream.of(word.split("[ .]", -1)))
                .filter(word -> !word.isEmpty() && Character.isLetter(word.charAt(0)) && seen.add(word))
                .allMatch(word -> !word.equals(function)
                        && after.declared(word).stream()
                                .allMatch(used -> used.isDefinition()
                                        && isUnchanged(used)
                                        && used.conclusions().stream()
                                                .allMatch(key -> isSteady(grammar.read(key), function, seen))));
    }

    private boolean isUnchanged(Stated now) {
        return before.declared(now.simpleName()).stream()
                .anyMatch(old -> old.content().equals(now.content()));
    }
}
