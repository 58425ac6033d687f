package dev.fluxpoint.lang.proof;

import dev.fluxpoint.ratchet.Loss;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;
import java.util.Map;

/** The rules that every proof language shares. */
public final class ProofRules {
    public static final Rule HOLE = Rule.weakened(
            "proof-hole",
            Rule.PROOF_GUARD,
            "A declaration that was complete now rests on a hole.",
            "The prover accepts an assumed step just as it accepts a proved one.",
            "Restore the proof, or finish the new one.");
    public static final Rule UNFINISHED = Rule.weakened(
            "proof-unfinished",
            Rule.PROOF_GUARD,
            "A new or unfinished declaration has a new hole.",
            "It reads as proved, and other proofs can come to rest on it.",
            "Finish the proof.");
    public static final Rule AXIOM = Rule.weakened(
            "axiom-added",
            Rule.PROOF_GUARD,
            "Something is assumed without proof.",
            "One false assumption proves everything.",
            "Prove it, or do without it.");
    public static final Rule TRUSTED = Rule.weakened(
            "code-trusted",
            Rule.PROOF_GUARD,
            "Code that the prover does not check is trusted.",
            "What runs may differ from what was proved.",
            "Use a definition or a tactic that the prover checks.");
    public static final Rule BYPASSED = Rule.weakened(
            "prover-bypassed",
            Rule.PROOF_GUARD,
            "One of the prover's checks is switched off or evaded.",
            "The prover then succeeds on what it would have refused.",
            "Switch the check back on, and mend what it reports.");
    public static final Rule LINT = Rule.weakened(
                    "proof-lint-suppressed",
                    Rule.PROOF_GUARD,
                    "A named warning of the prover is suppressed.",
                    "What it would have reported goes unseen.",
                    "Mend the cause of the warning.")
            .warning();
    public static final Rule UNBUILT = Rule.weakened(
            "proof-left-build",
            Rule.SPEC_GUARD,
            "Theorems that the prover checked are no longer in its build.",
            "They still read as proved, but nothing checks them.",
            "Import the file again, or put it back among the build's targets.");
    public static final Rule THEOREM_REMOVED = Rule.weakened(
            "theorem-removed",
            Rule.SPEC_GUARD,
            "A theorem or a contract is gone.",
            "What it guaranteed is no longer checked.",
            "Restore it, with its proof.");
    public static final Rule HELPER_REMOVED = Rule.changed(
            "helper-lemma-removed",
            Rule.SPEC_GUARD,
            "A private lemma is gone.",
            "It may have served only a proof that was rewritten, or it may have been a guarantee of its own.",
            "Restore it, unless nothing needs it.");
    public static final Rule STATEMENT_WEAKENED = Rule.weakened(
            "statement-weakened",
            Rule.SPEC_GUARD,
            "A statement has lost a conclusion or gained a premise.",
            "The proof goes through because less is claimed.",
            "Restore the statement, and prove it.");
    public static final Rule STATEMENT_CHANGED = Rule.changed(
            "statement-changed",
            Rule.SPEC_GUARD,
            "A statement says something else.",
            "No tool can tell whether it still says what was wanted.",
            "Restore the statement; add the new one beside it.");
    public static final Rule DEFINITION_CHANGED = Rule.changed(
            "definition-changed",
            Rule.SPEC_GUARD,
            "A name or a notation that a statement uses means something else.",
            "The statement reads the same, but no longer says the same.",
            "Restore the definition; give the new one a name of its own.");

    public static final List<Rule> ALL = List.of(
            HOLE,
            UNFINISHED,
            AXIOM,
            TRUSTED,
            BYPASSED,
            LINT,
            UNBUILT,
            THEOREM_REMOVED,
            HELPER_REMOVED,
            STATEMENT_WEAKENED,
            STATEMENT_CHANGED,
            DEFINITION_CHANGED);

    static final Obligation.Kind THEOREM = statement(THEOREM_REMOVED);
    static final Obligation.Kind HELPER = statement(HELPER_REMOVED);
    static final Obligation.Kind DEFINITION =
            new Obligation.Kind("definition", Map.of(Loss.REWRITTEN, DEFINITION_CHANGED));
    static final Obligation.Kind CONTEXT = new Obligation.Kind("context", Map.of(Loss.REWRITTEN, STATEMENT_WEAKENED));

    private ProofRules() {}

    private static Obligation.Kind statement(Rule removed) {
        return new Obligation.Kind(
                "theorem",
                Map.of(
                        Loss.REMOVED, removed,
                        Loss.RETIRED, removed,
                        Loss.DROPPED, STATEMENT_WEAKENED,
                        Loss.LOOSENED, STATEMENT_WEAKENED,
                        Loss.CONDITIONED, STATEMENT_WEAKENED,
                        Loss.EXPECTATION_CHANGED, STATEMENT_CHANGED,
                        Loss.REWRITTEN, STATEMENT_CHANGED));
    }
}
