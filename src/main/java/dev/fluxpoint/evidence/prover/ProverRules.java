package dev.fluxpoint.evidence.prover;

import static dev.fluxpoint.ratchet.Rule.PROOF_GUARD;

import dev.fluxpoint.ratchet.Rule;
import java.util.List;

/** What provers can find. */
final class ProverRules {
    static final Rule FAILED = Rule.weakened(
            "proof-failed",
            PROOF_GUARD,
            "The prover rejects this.",
            "What is stated is not proved.",
            "Mend the code or the proof, and leave the statement as it is.");
    static final Rule AXIOM = Rule.weakened(
            "headline-axiom-added",
            PROOF_GUARD,
            "A headline theorem rests on a new axiom.",
            "It is only as true as that, wherever it was brought in.",
            "Prove what is assumed, or do without the lemma or the dependency that brings it in.");
    static final Rule STANDARD_AXIOM = Rule.weakened(
            "headline-standard-axiom-added",
            PROOF_GUARD,
            "A headline theorem rests on one more of Lean's three standard axioms.",
            "It may no longer be constructive.",
            "Go back to a proof that does without it.");
    static final Rule MISSING = Rule.weakened(
            "headline-missing",
            PROOF_GUARD,
            "A headline theorem is gone.",
            "Nothing can be said of what it rests on.",
            "Restore the theorem, or name its new place under `headlines` in the policy.");

    static final List<Rule> ALL = List.of(FAILED, AXIOM, STANDARD_AXIOM, MISSING);

    private ProverRules() {}
}
