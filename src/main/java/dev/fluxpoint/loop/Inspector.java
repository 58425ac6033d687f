package dev.fluxpoint.loop;

import dev.fluxpoint.evidence.prover.Axioms;
import dev.fluxpoint.evidence.prover.Detection;
import dev.fluxpoint.evidence.prover.Prove;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.report.Line;
import dev.fluxpoint.report.TextReport;
import dev.fluxpoint.store.Glob;
import dev.fluxpoint.store.Policy;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What code decides about a round: the ratchet since the loop began, and the verify command. */
final class Inspector {
    private static final String PROVE = "fluxpoint prove";
    private static final int OUTPUT_SHOWN = 6000;
    private static final int MOST_FINDINGS = 20;
    private static final int TELLING_LINES = 5;
    private static final Pattern TELLING = Pattern.compile("(?i)\\berror\\b(?!s)|\\bfail(ed|ure)?\\b");

    private final Workspace workspace;
    private final Journal journal;
    private final Map<String, String> environment;
    private final Pulse pulse;
    private final List<Glob> mayChange;

    /** Empty when there is none. */
    final String command;

    /**
     * @param objections empty when the round may go on to the evaluator
     * @param holds whether the ratchet passed
     * @param decision see {@link Round#decision}
     */
    record Report(List<Remark> objections, boolean holds, boolean green, String decision) {}

    Inspector(Workspace workspace, Journal journal, Program program, Map<String, String> environment, Pulse pulse) {
        this.workspace = workspace;
        this.journal = journal;
        this.environment = environment;
        this.pulse = pulse;
        this.mayChange = Program.globs(program.mayChange());
        Policy policy = workspace.referee.policy(journal.origin);
        boolean pom = workspace.referee.snapshots().paths(journal.origin).contains("pom.xml");
        boolean provers =
                !policy.sections().getOrDefault(Detection.KEY, List.of()).isEmpty();
        this.command = Stream.of(program.verify(), policy.verify(), pom ? "mvn -B verify" : "", provers ? PROVE : "")
                .filter(line -> !line.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** The verify command runs the producer's code, which can weaken a check or cover its tracks: hence both looks. */
    Report inspect() {
        Outcome outcome = workspace.ratchet(mayChange);
        Optional<Remark> red = verify();
        if (outcome.verdict() == Verdict.PASS && !command.isEmpty()) {
            outcome = workspace.ratchet(mayChange);
        }
        pulse.check();
        List<Ruling> losses = outcome.findings().stream().filter(Ruling::fails).toList();
        List<Remark> objections = new ArrayList<>();
        losses.stream().limit(MOST_FINDINGS).map(Inspector::remark).forEach(objections::add);
        if (losses.size() > MOST_FINDINGS) {
            objections.add(new Remark(Remark.Tag.FAIL, "Ratchet", losses.size() - MOST_FINDINGS + " more findings"));
        }
        outcome.errors()
                .forEach(error -> objections.add(new Remark(Remark.Tag.FAIL, "The ratchet could not check", error)));
        red.ifPresent(objections::add);
        outcome.notices().forEach(notice -> pulse.say("  Notice: " + notice));
        outcome.findings().stream()
                .filter(ruling -> !ruling.fails() && ruling.finding().change() == Change.CHANGED)
                .forEach(ruling -> pulse.say("  Allowed by may-change: " + name(ruling.finding())));
        pulse.say("  Ratchet: " + TextReport.summary(outcome));
        return new Report(objections, outcome.verdict() == Verdict.PASS, red.isEmpty(), decision(losses));
    }

    /** Empty when it passes, or when there is no command. What it writes is held to the fence. */
    Optional<Remark> verify() {
        if (command.isEmpty()) {
            return Optional.empty();
        }
        pulse.say("  Running `" + command + "`.");
        workspace.handOver(Actor.VERIFY);
        Optional<Remark> red = pulse.during(Actor.VERIFY, () -> command.equals(PROVE) ? prove() : shell());
        workspace.settle();
        pulse.say("  Verify " + (red.isEmpty() ? "passed." : "failed."));
        return red;
    }

    private Optional<Remark> shell() {
        Duration limit = journal.options.verifyLimit();
        try {
            Exit exit = workspace.referee.verify(command, limit, output -> {});
            String how =
                    exit.timedOut() ? "did not end within " + limit.toSeconds() + " s" : "exits with " + exit.code();
            return exit.succeeded()
                    ? Optional.empty()
                    : red(
                            how,
                            exit.out().isWhole()
                                    ? exit.out().text()
                                    : exit.out().tail());
        } catch (IOException e) {
            return red("cannot be run", e.toString());
        }
    }

    /** In this process, since the program need not be on the {@code PATH}. */
    private Optional<Remark> prove() {
        Outcome outcome = Gate.consult(
                Request.of(workspace.root, environment),
                new Axioms(),
                (bench, recorded) -> Prove.run(bench, line -> pulse.say("  " + line)));
        return outcome.verdict() == Verdict.PASS ? Optional.empty() : red("fails", text(TextReport.lines(outcome)));
    }

    /** The note holds the lines that tell one failure from another. */
    private Optional<Remark> red(String how, String coloured) {
        String output = Prose.plain(coloured).strip();
        List<String> lines = output.lines().filter(line -> !line.isBlank()).toList();
        List<String> telling = lines.stream()
                .filter(TELLING.asPredicate())
                .limit(TELLING_LINES)
                .toList();
        String gist = String.join(
                " | ",
                telling.isEmpty() ? lines.subList(Math.max(0, lines.size() - TELLING_LINES), lines.size()) : telling);
        return Optional.of(new Remark(
                Remark.Tag.FAIL,
                "Verify: `" + command + "` " + how,
                Prose.head(gist, OUTPUT_SHOWN),
                output.substring(Math.max(0, output.length() - OUTPUT_SHOWN))));
    }

    private static Remark remark(Ruling loss) {
        List<Line> lines = TextReport.lines(new Outcome(List.of(loss), List.of(), List.of(), List.of(), true));
        String detail = text(lines.subList(0, lines.size() - 1));
        return new Remark(
                Remark.Tag.FAIL,
                "Ratchet: " + name(loss.finding()),
                loss.finding().message(),
                detail);
    }

    private static String decision(List<Ruling> losses) {
        if (losses.isEmpty()) {
            return "";
        }
        List<Finding> findings = losses.stream().map(Ruling::finding).toList();
        boolean onlyChanged = findings.stream().allMatch(finding -> finding.change() == Change.CHANGED);
        String way = onlyChanged
                ? "list its path under `may-change` and run `fluxpoint loop continue`"
                : "record that with `" + TextReport.CLI_ACCEPT + "` and start a new loop";
        return "A person must decide whether this loss is meant: if so, " + way
                + "; if not, restore it. The work is kept: "
                + Prose.some(findings.stream().map(Inspector::name).toList()) + ".";
    }

    private static String name(Finding finding) {
        String subject = finding.site().subject();
        return finding.rule().id() + " in " + finding.site().path() + (subject.isEmpty() ? "" : " (" + subject + ")");
    }

    private static String text(List<Line> lines) {
        return lines.stream().map(Line::text).collect(Collectors.joining("\n"));
    }
}
