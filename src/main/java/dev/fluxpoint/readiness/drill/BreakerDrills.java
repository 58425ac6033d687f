package dev.fluxpoint.readiness.drill;

import dev.fluxpoint.readiness.breaker.Attempt;
import dev.fluxpoint.readiness.breaker.Breaker;
import dev.fluxpoint.readiness.breaker.BreakerRuling;
import dev.fluxpoint.readiness.breaker.BreakerRuling.Trigger;
import dev.fluxpoint.readiness.drill.Drill.Mode;
import dev.fluxpoint.readiness.drill.Drill.Result;
import dev.fluxpoint.readiness.files.Text;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;

/** Shows a breaker runs that it must stop, and one that it must not. */
record BreakerDrills(Breaker breaker) {
    private static final Attempt STUCK = failure("raise the timeout", "connection refused");
    private static final List<Attempt> WANDERING = List.of(
            STUCK,
            failure("pin the compiler", "unknown symbol in Cart"),
            failure("clear caches", "disk quota exceeded"),
            failure("rewrite a query", "deadlock was detected"),
            failure("mock the clock", "expected true but got false"));

    List<Result> all() {
        Drill budget = Drill.catching(
                "breaker.token-budget", Mode.TOKEN_BURN, "the breaker stops a run that overspends", "token-budget");
        OptionalLong tokens = breaker.tokenBudget();
        return List.of(
                trip(
                        Drill.catching(
                                "breaker.stagnation",
                                Mode.FIX_LOOP,
                                "the breaker stops a repeated error",
                                "stagnation"),
                        Collections.nCopies(3, STUCK),
                        Trigger.STAGNATION),
                trip(
                        Drill.catching(
                                "breaker.no-progress",
                                Mode.FIX_LOOP,
                                "the breaker stops a series of failures",
                                "no-progress"),
                        WANDERING,
                        Trigger.NO_PROGRESS),
                tokens.isPresent()
                        ? trip(budget, List.of(success(tokens.getAsLong())), Trigger.TOKEN_BUDGET)
                        : budget.skip(
                                "No token budget was given, so nothing caps what a run spends. Pass --token-budget."),
                trip(
                        Drill.passing("breaker.healthy", Mode.FIX_LOOP, "the breaker lets a healthy run go on", "ok"),
                        Collections.nCopies(2, success(0)),
                        Trigger.OK));
    }

    private Result trip(Drill drill, List<Attempt> attempts, Trigger wanted) {
        BreakerRuling ruling = breaker.check(attempts);
        return drill.judge(ruling.trigger() == wanted, Text.id(ruling.trigger()), ruling.reason());
    }

    private static Attempt failure(String action, String error) {
        return new Attempt(action, Attempt.FAILURE, error, 0);
    }

    private static Attempt success(long tokens) {
        return new Attempt("triage", Attempt.SUCCESS, "", tokens);
    }
}
