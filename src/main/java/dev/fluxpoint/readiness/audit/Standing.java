package dev.fluxpoint.readiness.audit;

import dev.fluxpoint.readiness.drill.Guardrail;
import dev.fluxpoint.readiness.drill.Proof;
import dev.fluxpoint.readiness.drill.Proof.Status;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What files, proof and activity add up to.
 *
 * @param proofs the status of each guardrail in the record
 * @param needsProvenVerifier for L3
 */
public record Standing(Survey survey, Map<String, Status> proofs, boolean active, boolean needsProvenVerifier) {
    public static final int SKILLS_THAT_COUNT = 2;

    private static final int BASE = 7;
    private static final int PER_SKILL = 7;

    public int score() {
        int rows = Stream.of(Signal.values())
                .filter(this::has)
                .mapToInt(signal -> signal.points)
                .sum();
        return Math.min(
                100,
                BASE
                        + rows
                        + PER_SKILL
                                * Math.min(SKILLS_THAT_COUNT, survey.skills().size()));
    }

    public Level level() {
        if (isCandidate() && lack().isEmpty()) {
            return Level.L3;
        }
        if (score() >= 58 && has(Signal.TRIAGE)) {
            return Level.L2;
        }
        return score() >= 38 && has(Signal.STATE) ? Level.L1 : Level.L0;
    }

    boolean has(Signal signal) {
        boolean earned = survey.source(signal).isPresent();
        return switch (signal) {
            case ACTIVITY -> active;
            case VERIFIER -> earned && !is(Guardrail.VERIFIER, Status.FAILED);
            case STALL -> earned && !is(Guardrail.BREAKER, Status.FAILED);
            case GATE -> earned && !is(Guardrail.GATE, Status.FAILED) && !is(Guardrail.GATE, Status.UNTESTED);
            default -> earned;
        };
    }

    /** Whether only a {@link #lack} can keep it from L3. */
    boolean isCandidate() {
        return score() >= 78 && has(Signal.VERIFIER) && has(Signal.STATE);
    }

    /** The first that it lacks of cost, activity and proof. */
    Optional<String> lack() {
        if (!Stream.of(Signal.BUDGET_DOC, Signal.RUN_LOG, Signal.BUDGET_MENTION).allMatch(this::has)) {
            return Optional.of("cost control: loop-budget.md, loop-run-log.md and a budget in LOOP.md");
        }
        if (!active) {
            return Optional.of("activity: a run in the last 14 days");
        }
        if (!is(Guardrail.GATE, Status.PROVEN) || !has(Signal.GATE) || proofs.containsValue(Status.FAILED)) {
            return Optional.of("proof: a proven gate and no failed drill, from `fluxpoint drill --record`");
        }
        return needsProvenVerifier && !is(Guardrail.VERIFIER, Status.PROVEN)
                ? Optional.of("proof: the policy asks for a proven verifier, from `"
                        + Proof.renewal(Guardrail.VERIFIER.id()) + "`")
                : Optional.empty();
    }

    String assessment() {
        int score = score();
        if (score >= 82) {
            return lack().map(lack -> "Strong, but L3 needs " + lack + ".")
                    .orElse("Strong, with cost control, recent runs and proof.");
        }
        return score >= 62
                ? "A good foundation."
                : score >= 42 ? "An early set-up: keep the loop to reporting." : "Not ready for a loop.";
    }

    private boolean is(Guardrail guardrail, Status status) {
        return proofs.get(guardrail.id()) == status;
    }
}
