package dev.fluxpoint.hook;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.report.Line;
import dev.fluxpoint.report.TextReport;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;

/** What code can decide about the work since activation. Each check gives its objection, or nothing. */
final class Machine {
    private static final int OUTPUT_SHOWN = 4000;

    private final Visit visit;
    private final String snapshot;

    Machine(Visit visit) {
        this.visit = visit;
        this.snapshot = visit.goal().text("snapshot");
    }

    boolean isArmed() {
        return !snapshot.isEmpty();
    }

    /** A check that could not be made is an objection too. */
    String objection() throws IOException, InterruptedException {
        Outcome outcome = ratchet();
        if (outcome.verdict() == Verdict.FAIL) {
            return "fluxpoint refuses this stop: since the goal was set, what checks the code has been weakened or changed. Restore it, and mend the code instead. If a change is really needed, say so; only the person can allow it.\n\n"
                    + losses(outcome);
        }
        if (outcome.verdict() == Verdict.ERROR) {
            return "fluxpoint refuses this stop, because it could not check the work.\n\n"
                    + String.join("\n", outcome.errors());
        }
        return verify();
    }

    Outcome ratchet() throws InterruptedException {
        FutureTask<Outcome> check = new FutureTask<>(
                () -> visit.referee().ratchet(snapshot, visit.goal().mayChange()));
        Workers.start(Executors.callable(check));
        try {
            return check.get(Visit.left(visit.deadline()).toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException e) {
            return Outcome.error(
                    e instanceof TimeoutException
                            ? "The ratchet did not end within the hook's time limit."
                            : "The ratchet failed: " + e.getCause());
        }
    }

    static String losses(Outcome outcome) {
        Outcome failing = new Outcome(
                outcome.findings().stream().filter(Ruling::fails).toList(),
                List.of(),
                outcome.errors(),
                List.of(),
                true);
        return TextReport.lines(failing).stream().map(Line::text).collect(Collectors.joining("\n"));
    }

    /** As the policy stood at activation. */
    String command() {
        try {
            return visit.referee().policy(snapshot).verify();
        } catch (CannotCheck unreadableThen) {
            return "";
        }
    }

    private String verify() throws IOException {
        String command = command();
        if (command.isEmpty()) {
            return "";
        }
        Duration limit = Visit.left(visit.deadline());
        Exit exit = visit.referee().verify(command, limit, output -> {});
        if (exit.succeeded()) {
            return "";
        }
        String how = exit.timedOut()
                ? "did not end within the " + limit.toSeconds()
                        + " s that the hook has left. If it needs longer, tell the person to raise the hook's timeout"
                : "exits with " + exit.code() + ". Make it pass without weakening what it checks";
        String output = exit.out().isWhole()
                ? Texts.tail(exit.out().text(), OUTPUT_SHOWN)
                : exit.out().tail();
        return "fluxpoint refuses this stop: `" + command + "` " + how + ".\n\n" + Texts.part("output", output);
    }
}
