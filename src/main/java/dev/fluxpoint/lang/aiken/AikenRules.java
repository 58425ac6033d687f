package dev.fluxpoint.lang.aiken;

import dev.fluxpoint.ratchet.Loss;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Rule;
import java.util.Map;

/** The rules that only Aiken has. */
final class AikenRules {
    static final Rule ACCEPTS = Rule.weakened(
            "validator-opened",
            Rule.PROOF_GUARD,
            "A handler, or a branch of one, accepts every transaction.",
            "Anybody can spend or mint that way, and every positive test passes.",
            "Restore its checks, or make it fail.");
    static final Rule CONSTANT = Rule.weakened(
            "predicate-made-constant",
            Rule.PROOF_GUARD,
            "A predicate gives the same answer for every input.",
            "Its callers read as if they checked something.",
            "Restore the condition.");
    static final Rule CHECK_LOST = Rule.weakened(
            "validator-check-removed",
            Rule.SPEC_GUARD,
            "A validator makes fewer or looser checks.",
            "It accepts transactions that it used to refuse.",
            "Restore the check, and mend the transaction that fails it.");

    static final Rule CHECK_CHANGED = Rule.changed(
                    "validator-check-changed",
                    Rule.SPEC_GUARD,
                    "One check of a validator has given way to another.",
                    "No tool can tell whether it still refuses what it refused.",
                    "Restore the check; add the new one beside it.")
            .warning();

    static final Obligation.Kind VALIDATOR = new Obligation.Kind(
            "validator",
            Map.of(Loss.DROPPED, CHECK_LOST, Loss.LOOSENED, CHECK_LOST, Loss.EXPECTATION_CHANGED, CHECK_CHANGED));
    static final Obligation.Kind SWAPPED = new Obligation.Kind(
            "validator",
            Map.of(
                    Loss.DROPPED,
                    CHECK_LOST,
                    Loss.LOOSENED,
                    CHECK_LOST,
                    Loss.EXPECTATION_CHANGED,
                    CHECK_CHANGED,
                    Loss.REWRITTEN,
                    CHECK_CHANGED));
    static final Obligation.Kind PREDICATE = new Obligation.Kind("validator", Map.of());

    private AikenRules() {}
}
