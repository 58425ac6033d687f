package dev.fluxpoint.cli;

import static dev.fluxpoint.cli.Option.AIKEN_OUTPUT;
import static dev.fluxpoint.cli.Option.COUNT;
import static dev.fluxpoint.cli.Option.GUARDS;
import static dev.fluxpoint.cli.Option.JSON;
import static dev.fluxpoint.cli.Option.LOSSES;
import static dev.fluxpoint.cli.Option.PARAMS;
import static dev.fluxpoint.cli.Option.PART;
import static dev.fluxpoint.cli.Option.REASON;
import static dev.fluxpoint.cli.Option.REPORT;
import static dev.fluxpoint.cli.Option.REPORT_DIR;
import static dev.fluxpoint.cli.Option.ROOT;
import static dev.fluxpoint.cli.Option.SINCE;
import static dev.fluxpoint.cli.Option.STRICT;
import static dev.fluxpoint.cli.Option.UNTIL;
import static dev.fluxpoint.cli.Option.WITH;

import dev.fluxpoint.evidence.plutus.Budgets;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Replay;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.report.HistoryReport;
import dev.fluxpoint.setup.Init;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The commands. Each binds its options, calls the gate once, and prints. */
final class Verbs {
    private static final List<Verb> GATE = List.of(
            new Verb(
                    "check",
                    "Run every guard, and report what was lost.",
                    List.of(ROOT, SINCE, UNTIL, GUARDS, STRICT, PARAMS, AIKEN_OUTPUT, JSON, REPORT, REPORT_DIR, PART),
                    call -> call.check(call.names(GUARDS))),
            guard(Rule.PROOF_GUARD, "Check that no way around a check was added."),
            guard(Rule.SPEC_GUARD, "Check that no test or obligation was weakened."),
            new Verb(
                    Budgets.GUARD,
                    "Check script sizes and execution units.",
                    List.of(ROOT, SINCE, STRICT, PARAMS, AIKEN_OUTPUT, JSON, REPORT, REPORT_DIR),
                    call -> call.check(Set.of(Budgets.GUARD))),
            new Verb(
                    "baseline",
                    "Record today's facts; a failing loss needs a reason.",
                    List.of(ROOT, REASON, AIKEN_OUTPUT, JSON, REPORT),
                    call -> call.answer(
                            StatusLine.during(call, Set.of(), request -> Gate.baseline(request, call.value(REASON))))),
            new Verb(
                    "accept",
                    "Accept today's losses, with a reason, in a decision file.",
                    List.of(REASON, ROOT, SINCE, LOSSES, AIKEN_OUTPUT, JSON, REPORT),
                    Verbs::accept),
            new Verb(
                    "init",
                    "Add the plugin to the POM, and arm it.",
                    List.of(ROOT, WITH, JSON),
                    call -> call.answer(Init.run(call.root(), call.console().environment(), call.names(WITH)))),
            new Verb(
                    "history",
                    "Show what each recent commit would have tripped.",
                    List.of(ROOT, COUNT, JSON),
                    Verbs::history));

    static final List<Verb> ALL = Stream.of(
                    GATE,
                    ReadingVerbs.ALL,
                    ProveVerbs.ALL,
                    MutationVerbs.ALL,
                    CexVerbs.ALL,
                    ReadinessVerbs.ALL,
                    LoopVerbs.ALL,
                    HookVerbs.ALL,
                    WorkflowVerbs.ALL)
            .flatMap(List::stream)
            .toList();

    private Verbs() {}

    static Verb guard(String guard, String summary) {
        return new Verb(
                guard,
                summary,
                List.of(ROOT, SINCE, UNTIL, STRICT, JSON, REPORT, REPORT_DIR),
                call -> call.check(Set.of(guard)));
    }

    private static int accept(Call call) {
        String reason = call.value(REASON);
        return call.answer(
                reason == null
                        ? Outcome.error("accept needs --reason TEXT: say why the losses are right.")
                        : StatusLine.during(
                                call, Set.of(), request -> Gate.accept(request, reason, call.names(LOSSES))));
    }

    private static int history(Call call) {
        String count = Objects.requireNonNullElse(call.value(COUNT), "100");
        if (!count.matches("0*[1-9][0-9]{0,8}")) {
            return call.answer(Outcome.error("-n takes a number of commits from 1 up, not '" + count + "'."));
        }
        Console console = call.console();
        List<Replay> replays = new ArrayList<>();
        Outcome outcome;
        try (StatusLine line = new StatusLine(call)) {
            Consumer<Replay> printer =
                    replay -> line.aside(() -> Console.print(console.out(), HistoryReport.lines(replay)));
            outcome = Gate.history(
                    line.following(call.request(Set.of())),
                    Integer.parseInt(count),
                    call.has(JSON) ? replays::add : printer);
        }
        if (call.has(JSON)) {
            console.out().print(HistoryReport.json(replays, outcome));
        } else {
            Console.print(
                    outcome.verdict() == Verdict.ERROR ? console.err() : console.out(), HistoryReport.closing(outcome));
        }
        return outcome.verdict().exitCode();
    }
}
