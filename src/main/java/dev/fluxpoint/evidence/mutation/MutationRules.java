package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.ratchet.Rule;
import java.util.List;

final class MutationRules {
    static final Rule SURVIVED = Rule.weakened(
            "mutant-survived",
            Mutants.GUARD,
            "A mutant survives that did not before.",
            "The code can be broken in this way with every test still passing.",
            "Add or restore a test that fails on this mutation.");
    static final Rule POOL_SHRANK = Rule.weakened(
            "mutant-pool-shrank",
            Mutants.GUARD,
            "Code that did not change has fewer mutants.",
            "What is no longer mutated can lose its tests unseen.",
            "Undo the exclusion. If the report is of a run narrowed by hand or lacks a shard, complete or delete it.");
    static final Rule IGNORED = Rule.weakened(
            "mutant-ignored",
            Mutants.GUARD,
            "A mutant is now ignored.",
            "It leaves the score without having been killed.",
            "Remove the comment or the setting that ignores it.");
    static final Rule RECORD_REMOVED = Rule.weakened(
            "mutants-unrecorded",
            Mutants.GUARD,
            "The baseline no longer holds the mutants of a file that is still there.",
            "The next change would be held to nothing.",
            "Restore .fluxpoint/baseline/mutants from the ref.");
    static final List<Rule> ALL = List.of(SURVIVED, POOL_SHRANK, IGNORED, RECORD_REMOVED);

    private MutationRules() {}
}
