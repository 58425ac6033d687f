package dev.fluxpoint.lang.agda;

import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the enclosing modules give to a declaration.
 *
 * @param variables the generalisable variables so far, with their types
 * @param constructors those that are known so far
 * @param hidden whether it is private
 */
record Scope(
        String prefix,
        List<Binder> parameters,
        Map<String, List<Token>> variables,
        Set<String> constructors,
        boolean hidden) {

    static Scope outermost() {
        return new Scope(
                "", List.of(), new HashMap<>(), new HashSet<>(Tokens.words("zero true false nothing refl tt")), false);
    }

    /** Inside a module; one named by an underscore adds no prefix. */
    Scope inner(String name, List<Binder> more) {
        return new Scope(
                name.equals("_") ? prefix : prefix + name + ".",
                Stream.concat(parameters.stream(), more.stream()).toList(),
                new HashMap<>(variables),
                constructors,
                hidden);
    }

    Scope privately() {
        return new Scope(prefix, parameters, variables, constructors, true);
    }
}
