package dev.fluxpoint.evidence.claims;

import dev.fluxpoint.ratchet.Rule;

/** The rules for what a repository says that it has proved. */
final class ClaimRules {
    static final Rule UNFOUNDED = Rule.weakened(
            "claim-unfounded",
            Rule.SPEC_GUARD,
            "A ticked item of the Definition of Done cites an obligation that does not hold it up.",
            "The work reads as proved, and nothing proves it.",
            "Write the obligation, mend the id, or untick the item.");
    static final Rule UNTESTED = Rule.weakened(
            "attack-class-untested",
            Rule.SPEC_GUARD,
            "An attack class has no live test and no reasoned waiver.",
            "Nothing shows that the attack fails.",
            "Write a test of that name that can fail.");
    static final Rule UNCLASSIFIED = Rule.weakened(
            "attack-classes-missing",
            Rule.SPEC_GUARD,
            "A language of the repository has no attack classes.",
            "The manifest requires them for every language.",
            "Add a taxonomy for it.");
    static final Rule REMOVED = Rule.weakened(
            "attack-class-removed",
            Rule.SPEC_GUARD,
            "The manifest of attack classes demands less.",
            "A class that is not listed needs no test.",
            "Put it back.");
    static final Rule WAIVED = Rule.weakened(
            "attack-class-waived",
            Rule.SPEC_GUARD,
            "An attack class that had a test is waived.",
            "Its test is no longer needed.",
            "Remove the waiver.");
    static final Rule WAIVER_ADDED = Rule.changed(
                    "attack-waiver-added",
                    Rule.SPEC_GUARD,
                    "An attack class that lacked a test is waived.",
                    "No tool can tell whether the reason is true.",
                    "Write the test, and remove the waiver.")
            .warning();

    private ClaimRules() {}
}
