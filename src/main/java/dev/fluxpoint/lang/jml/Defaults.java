package dev.fluxpoint.lang.jml;

import dev.fluxpoint.lang.contract.Contract;
import dev.fluxpoint.lang.contract.Family;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What JML promises of a field or a method unless a modifier says otherwise. */
final class Defaults {
    static final String NULLABLE = "nullable_by_default";
    static final String NON_NULL = "non_null: ";

    private Defaults() {}

    static boolean isNullable(Set<String> modifiers) {
        return modifiers.contains("nullable") || (modifiers.contains(NULLABLE) && !modifiers.contains("non_null"));
    }

    /** A precondition that a parameter is not null is the one that it has by default. */
    static Clause asModifier(Clause premise) {
        String key = premise.key().replaceFirst("^(?:(\\$\\d+) != null~|null~ != (\\$\\d+))$", NON_NULL + "$1$2");
        return new Clause(key, premise.text());
    }

    /** Callers must show that an argument is not null. That holds for as long as the method keeps its types. */
    static Optional<Fact> ofParameters(String method, int line, List<Clause> typed) {
        List<String> keys = typed.stream().map(Clause::key).toList();
        List<String> types =
                keys.stream().filter(key -> !key.startsWith(NON_NULL)).toList();
        String digest = Digest.of(method + types);
        List<Clause> promises = new ArrayList<>(List.of(new Clause("declared:" + digest, method)));
        keys.stream()
                .filter(key -> key.startsWith(NON_NULL))
                .map(key -> key.substring(key.indexOf('$') + 1))
                .forEach(place -> promises.add(
                        new Clause("non_null:" + digest + place, "parameter " + place + " is never null")));
        Contract contract = new Contract(method + "#" + digest.substring(0, 6), line, method);
        return types.isEmpty()
                ? Optional.empty()
                : Optional.of(contract.ensures(promises).as(Family.MEMBER));
    }

    static Fact of(String scope, Token name, Set<String> modifiers) {
        String member = scope + name.text();
        String digest = Digest.of(member);
        List<Clause> promises = new ArrayList<>(List.of(new Clause("declared:" + digest, member)));
        if (!isNullable(modifiers)) {
            promises.add(new Clause("non_null:" + digest, member + " is never null"));
        }
        if (!modifiers.contains("helper")) {
            promises.add(new Clause("invariants:" + digest, member + " keeps the invariants"));
        }
        return new Contract(member, name.line(), member).ensures(promises).as(Family.MEMBER);
    }
}
