package dev.fluxpoint.lang.jml;

import dev.fluxpoint.lang.contract.Contract;
import dev.fluxpoint.lang.contract.Family;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What JML promises of a field or a method unless a modifier says otherwise. */
final class Defaults {
    static final String NULLABLE = "nullable_by_default";

    private Defaults() {}

    static boolean isNullable(Set<String> modifiers) {
        return modifiers.contains("nullable") || (modifiers.contains(NULLABLE) && !modifiers.contains("non_null"));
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
