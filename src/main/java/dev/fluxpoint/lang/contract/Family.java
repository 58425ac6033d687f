package dev.fluxpoint.lang.contract;

import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Loss;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Rule;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The sorts of obligation, other than a proved contract, and the rule for each way to lose one. */
public enum Family {
    /** Holds a function's hatches and what it calls, and nothing that can be lost. */
    BODY,
    /** A function with no postcondition. It may go, but may not ask for more. */
    SAFETY,
    /** What a member promises by default, such as a result that is not null. It may go with the member. */
    MEMBER,
    /** A contract that was never proved, so that nothing is lost when it goes. */
    ASSUMED,
    /** The assertions of a function with no postcondition, which are all that it states. */
    ASSERTIONS,
    /** A harness of a model checker. */
    HARNESS;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether a stored declaration is of this family. */
    public boolean has(Fact declaration) {
        return declaration
                .part("family")
                .filter(part -> part.text().equals(id()))
                .isPresent();
    }

    /** @param theorem the kind of a proved contract */
    Obligation.Kind kind(Obligation.Kind theorem) {
        Map<Loss, Rule> rules = new HashMap<>(theorem.rules());
        if (this != ASSERTIONS && this != HARNESS) {
            rules.keySet().removeAll(Set.of(Loss.REMOVED, Loss.RETIRED));
        }
        return switch (this) {
            case BODY -> new Obligation.Kind("body", Map.of());
            case SAFETY ->
                new Obligation.Kind(
                        "function",
                        Map.of(
                                Loss.CONDITIONED, ProofRules.STATEMENT_WEAKENED,
                                Loss.REWRITTEN, ProofRules.STATEMENT_CHANGED));
            case MEMBER -> new Obligation.Kind("member", rules);
            case ASSUMED -> new Obligation.Kind(theorem.noun(), rules);
            case ASSERTIONS -> new Obligation.Kind("set of assertions", rules);
            case HARNESS -> new Obligation.Kind("harness", rules);
        };
    }
}
