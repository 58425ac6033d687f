package dev.fluxpoint.cli;

import dev.fluxpoint.process.Child;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.process.Job;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.breaker.Breaker;
import dev.fluxpoint.readiness.breaker.BreakerRuling;
import dev.fluxpoint.readiness.breaker.DailySpend;
import dev.fluxpoint.readiness.breaker.Recap;
import dev.fluxpoint.readiness.breaker.RunLedger;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.readiness.files.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "fluxpoint breaker",
        description = ReadinessVerbs.BREAKER,
        exitCodeOnInvalidInput = 1,
        sortOptions = false,
        footer = "Exit code 0: go on. 2: escalate to a person. 1: an error.")
final class BreakerCommand extends LoopCommand {
    private static final int LARGEST = 32 << 20;
    private static final Duration HOOK_LIMIT = Duration.ofMinutes(10);

    @CommandLine.Option(names = "--check", description = "Decide, in one line.")
    boolean check;

    @CommandLine.Option(names = "--status", description = "Sum up the run and decide; the default.")
    boolean status;

    @CommandLine.Option(names = "--summary", description = "Sum up the run.")
    boolean summary;

    @CommandLine.Option(names = "--prune", description = "Print the ledger, cut short.")
    boolean prune;

    @CommandLine.Option(names = "--inject", description = "Print a briefing for the next prompt.")
    boolean inject;

    @CommandLine.Option(
            names = {"-f", "--ledger"},
            paramLabel = "FILE",
            description = "The ledger; by default stdin.")
    String file = "";

    @CommandLine.Option(
            names = "--max-iterations",
            paramLabel = "N",
            description = "Attempts in all (${DEFAULT-VALUE}).")
    int maxIterations = Breaker.DEFAULT.maxIterations();

    @CommandLine.Option(
            names = "--stagnation",
            paramLabel = "N",
            description = "Similar errors in a row (${DEFAULT-VALUE}).")
    int stagnation = Breaker.DEFAULT.stagnation();

    @CommandLine.Option(
            names = "--no-progress",
            paramLabel = "N",
            description = "Failures in a row (${DEFAULT-VALUE}).")
    int noProgress = Breaker.DEFAULT.noProgress();

    @CommandLine.Option(
            names = "--similarity-threshold",
            paramLabel = "F",
            description = "What counts as similar, above 0 and up to 1 (${DEFAULT-VALUE}).")
    double similarity = Breaker.DEFAULT.similarity();

    @CommandLine.Option(names = "--token-budget", paramLabel = "N", description = "Tokens in this run.")
    @Nullable
    Long tokenBudget;

    @CommandLine.Option(
            names = "--daily-budget",
            paramLabel = "N",
            description = "Tokens in a UTC day; each --check adds the newest attempt's.")
    @Nullable
    Long dailyBudget;

    @CommandLine.Option(
            names = "--daily-budget-from-pattern",
            paramLabel = "NAME",
            description = "The name under which the day's total is kept; needs --daily-budget.")
    @Nullable
    String dailyPattern;

    @CommandLine.Option(
            names = "--daily-state-dir",
            paramLabel = "DIR",
            description = "Where it is kept (${DEFAULT-VALUE}).")
    String dailyFolder = ".loop-context";

    @CommandLine.Option(
            names = "--on-exceed",
            paramLabel = "COMMAND",
            description = "Run when --check escalates, with the decision on stdin.")
    String onExceed = "";

    @CommandLine.Option(
            names = "--window",
            paramLabel = "N",
            description = "Attempts kept in pruning (${DEFAULT-VALUE}).")
    int window = 5;

    @CommandLine.Option(
            names = "--max-trace-lines",
            paramLabel = "N",
            description = "Lines kept of an error (${DEFAULT-VALUE}).")
    int traceLines = 8;

    @CommandLine.Option(
            names = {
                "--budget-from-pattern",
                "--budget-level",
                "--budget-scenario",
                "--budget-cadence",
                "--budget-conservative"
            },
            arity = "0..1",
            hidden = true)
    @Nullable
    String estimate;

    @Override
    int perform(Console console, Clock clock) {
        validate();
        Breaker breaker = new Breaker(
                stagnation,
                Breaker.DEFAULT.frustration(),
                noProgress,
                optional(tokenBudget),
                maxIterations,
                similarity);
        RunLedger ledger = file.isEmpty()
                ? new RunLedger("stdin", stdin())
                : new RunLedger(
                        file, Folder.readNamed(console.directory().resolve(file), "Name the ledger with --ledger."));
        print(console.err(), ledger.warnings());
        if (prune) {
            console.out().print(Json.render(ledger.pruned(breaker, window, traceLines)));
        } else if (inject) {
            console.out().print(new Recap(ledger, breaker).briefing(window, traceLines));
        } else if (summary) {
            Recap recap = new Recap(ledger, breaker);
            answer(console, recap.json(), recap.lines());
        } else {
            BreakerRuling ruling = check ? decide(ledger, breaker, console, clock) : breaker.check(ledger.attempts());
            List<String> lines = new ArrayList<>(check ? List.of() : new Recap(ledger, breaker).lines());
            lines.add(ruling.line());
            answer(console, ruling.json(), lines);
            return ruling.escalate() ? 2 : 0;
        }
        return 0;
    }

    private void validate() {
        if (Stream.of(check, status, summary, prune, inject)
                        .filter(chosen -> chosen)
                        .count()
                > 1) {
            throw new CannotCheck("Give only one of --check, --status, --summary, --prune and --inject.");
        }
        if (window < 1 || traceLines < 1 || optional(dailyBudget).orElse(1) < 1) {
            throw new CannotCheck("--window, --max-trace-lines and --daily-budget take whole numbers from 1 up.");
        }
        if (dailyBudget == null && (dailyPattern != null || (estimate != null && tokenBudget == null))) {
            throw new CannotCheck(
                    "fluxpoint estimates no budget from a pattern. Give the number, with --token-budget or --daily-budget.");
        }
    }

    private BreakerRuling decide(RunLedger ledger, Breaker breaker, Console console, Clock clock) {
        BreakerRuling ruling = breaker.check(ledger.attempts());
        if (dailyBudget != null) {
            String name = Objects.requireNonNullElse(dailyPattern, "loop");
            ruling = new DailySpend(console.directory().resolve(dailyFolder), name, dailyBudget, clock)
                    .charge(ledger.attempts(), ruling);
        }
        if (ruling.escalate() && !onExceed.isEmpty()) {
            try {
                Exit exit = Child.run(
                        new Command(
                                Job.shell(onExceed), console.directory(), console.environment(), HOOK_LIMIT, LARGEST),
                        Json.render(ruling.json()).getBytes(StandardCharsets.UTF_8));
                console.err().print(exit.out().text() + exit.err().text());
            } catch (IOException e) {
                print(console.err(), List.of("The --on-exceed command could not be run: " + e.getMessage()));
            }
        }
        return ruling;
    }

    private static byte[] stdin() {
        try {
            byte[] bytes = System.in.readNBytes(LARGEST + 1);
            if (bytes.length > LARGEST) {
                throw new CannotCheck("The ledger on stdin is over the limit of 32 MiB. Shorten its errors.");
            }
            return bytes;
        } catch (IOException e) {
            throw new CannotCheck("stdin cannot be read (" + e + "). Name the ledger with --ledger.", e);
        }
    }
}
