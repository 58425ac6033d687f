package dev.fluxpoint.loop;

import dev.fluxpoint.readiness.breaker.Attempt;
import dev.fluxpoint.readiness.breaker.Breaker;
import dev.fluxpoint.readiness.breaker.BreakerRuling;
import dev.fluxpoint.readiness.files.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Whether another round is worth starting. */
final class Prospects {
    private Prospects() {}

    /** Why not; empty when it is. */
    static String objection(Journal journal) {
        if (journal.rounds.size() >= journal.limit) {
            return "The rounds have run out.";
        }
        if (journal.isOverBudget()) {
            return overBudget(journal);
        }
        Breaker usual = Breaker.DEFAULT;
        BreakerRuling ruling = new Breaker(
                        usual.stagnation(),
                        usual.frustration(),
                        usual.noProgress(),
                        OptionalLong.empty(),
                        journal.limit,
                        usual.similarity())
                .check(attempts(journal.rounds.subList(journal.roundsBefore, journal.rounds.size())));
        return ruling.escalate()
                ? "The circuit breaker tripped (" + Text.id(ruling.trigger()) + "). " + Prose.head(ruling.reason(), 300)
                : "";
    }

    static String overBudget(Journal journal) {
        return "The token budget is spent: " + (journal.usage.total() - journal.tokensBefore) + " of "
                + journal.options.tokenBudget() + ".";
    }

    /** A round that beats the best score is progress. What was tried is told by the files, not by the producer's words. */
    private static List<Attempt> attempts(List<Round> rounds) {
        List<Attempt> attempts = new ArrayList<>();
        int best = rounds.isEmpty() ? 0 : rounds.get(0).score();
        for (Round round : rounds) {
            boolean failed = round.status() == Round.Status.FAILED && round.score() <= best;
            best = Math.max(best, round.score());
            attempts.add(new Attempt(
                    "files " + round.checkpoint(), failed ? Attempt.FAILURE : Attempt.NOOP, round.trouble(), 0));
        }
        return attempts;
    }
}
