package dev.fluxpoint.readiness.breaker;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.breaker.BreakerRuling.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.LongStream;

/**
 * The limits of a loop. Each trips when it is reached.
 *
 * @param stagnation failures in a row with a similar error
 * @param frustration failures in a row with a similar action
 * @param noProgress failures in a row
 * @param similarity the least {@linkplain Likeness#of likeness} that counts as similar
 */
public record Breaker(
        int stagnation,
        int frustration,
        int noProgress,
        OptionalLong tokenBudget,
        int maxIterations,
        double similarity) {
    public static final Breaker DEFAULT = new Breaker(3, 3, 5, OptionalLong.empty(), 10, 0.85);

    /** Throws {@link CannotCheck} when a limit could never trip, or always would. */
    public Breaker {
        if (LongStream.of(stagnation, frustration, noProgress, tokenBudget.orElse(1), maxIterations)
                .anyMatch(limit -> limit < 1)) {
            throw new CannotCheck("The breaker's limits and its token budget must be whole numbers from 1 up.");
        }
        if (!(similarity > 0 && similarity <= 1)) {
            throw new CannotCheck("The similarity threshold must be above 0 and at most 1, not " + similarity + ".");
        }
    }

    public Breaker withTokenBudget(OptionalLong budget) {
        return new Breaker(stagnation, frustration, noProgress, budget, maxIterations, similarity);
    }

    /** Attempts come oldest first. */
    public BreakerRuling check(List<Attempt> attempts) {
        long tokens = attempts.stream().mapToLong(Attempt::tokensUsed).sum();
        BreakerRuling go = new BreakerRuling(attempts.size(), tokens, Trigger.OK, "The loop is within its limits.");
        List<Attempt> failures = new ArrayList<>();
        for (int i = attempts.size() - 1; i >= 0 && attempts.get(i).failed(); i--) {
            failures.add(attempts.get(i));
        }
        if (repeats(failures, stagnation, attempt -> Likeness.signature(attempt.error()))) {
            String error = Likeness.signature(failures.get(0).error());
            return go.tripped(
                    Trigger.STAGNATION, "The last " + stagnation + " attempts failed alike: \"" + error + "\"");
        }
        if (repeats(failures, frustration, Attempt::action)) {
            String action = failures.get(0).action();
            return go.tripped(
                    Trigger.FRUSTRATION, "The last " + frustration + " failures tried the same: \"" + action + "\"");
        }
        if (failures.size() >= noProgress) {
            return go.tripped(Trigger.NO_PROGRESS, "The last " + failures.size() + " attempts all failed");
        }
        if (tokens >= tokenBudget.orElse(Long.MAX_VALUE)) {
            return go.tripped(Trigger.TOKEN_BUDGET, tokens + " tokens are spent, of " + tokenBudget.getAsLong());
        }
        if (attempts.size() >= maxIterations) {
            return go.tripped(Trigger.MAX_ITERATIONS, attempts.size() + " attempts are made, of " + maxIterations);
        }
        return go;
    }

    boolean similar(String one, String other) {
        return Likeness.of(one, other) >= similarity;
    }

    private boolean repeats(List<Attempt> newestFirst, int times, Function<Attempt, String> aspect) {
        if (newestFirst.size() < times) {
            return false;
        }
        String newest = aspect.apply(newestFirst.get(0));
        return newestFirst.stream().limit(times).map(aspect).allMatch(older -> similar(older, newest));
    }
}
