package dev.fluxpoint.ratchet;

import java.util.List;

/**
 * One kind of loss. Ids are public: policies and decisions name them.
 *
 * @param severity the default, which a policy may override
 * @param what a sentence that says what was lost
 * @param why a sentence that says why it matters
 * @param restore a sentence that says how to get the check back
 */
public record Rule(String id, String guard, Change change, Severity severity, String what, String why, String restore) {
    public static final String PROOF_GUARD = "proof-guard";
    public static final String SPEC_GUARD = "spec-guard";

    public static Rule weakened(String id, String guard, String what, String why, String restore) {
        return new Rule(id, guard, Change.WEAKENED, Severity.FAIL, what, why, restore);
    }

    public static Rule changed(String id, String guard, String what, String why, String restore) {
        return new Rule(id, guard, Change.CHANGED, Severity.FAIL, what, why, restore);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Rule rule && parts().equals(rule.parts());
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    private List<Object> parts() {
        return List.of(id, guard, change, severity, what, why, restore);
    }

    /** The same rule, warning by default. */
    public Rule warning() {
        return new Rule(id, guard, change, Severity.WARN, what, why, restore);
    }
}
