package dev.fluxpoint.properties;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Where a template is filled in.
 *
 * @param site the id of the file, check, helper or claim, which stays the same on both sides of a change
 * @param alone whether nothing else checks what is checked here, so that a weakening here is a real loss
 * @param values what placeholders stand for, given the scope that they are used in
 */
record Scope(String site, String style, boolean alone, Map<String, Function<Scope, String>> values) {
    Scope at(String otherSite, boolean otherAlone) {
        return new Scope(otherSite, style, otherAlone, values);
    }

    Scope with(String name, Object value) {
        return computing(name, scope -> value.toString());
    }

    Scope computing(String name, Function<Scope, String> value) {
        Map<String, Function<Scope, String>> more = new HashMap<>(values);
        more.put(name, value);
        return new Scope(site, style, alone, more);
    }
}
