package dev.fluxpoint.evidence.runs;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Build;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Compares the tests that one module should have run with those that it did. */
final class RollCall {
    /** File systems round the time of a write down, by up to this much. */
    private static final long CLOCK_STEP = 1000;

    private final Bench bench;
    private final Build build;

    RollCall(Bench bench, Build build) {
        this.bench = bench;
        this.build = build;
    }

    void take() {
        requireOrder();
        List<Runner> runners = Runner.among(build.earlier());
        if (runners.isEmpty()) {
            return;
        }
        Roster roster = new Roster(
                bench.memory(), build, runners.stream().filter(this::isWhole).toList());
        if (roster.isEmpty()) {
            return;
        }
        for (Runner runner : runners) {
            if (!isWhole(runner)) {
                tellWhyNotWhole(runner);
            } else if (!roster.knows(runner) && !runner.isSkipped()) {
                bench.notes()
                        .notice("Which tests " + runner.name() + " ran in " + module()
                                + " was not checked: no POM of the repository says which it should.");
            }
        }
        if (runners.stream().anyMatch(roster::knows)) {
            List<Roster.Entry> tests = roster.entries();
            judge(roster, tests.stream().filter(Roster.Entry::due).toList(), attendance(runners, tests));
        }
    }

    private void judge(Roster roster, List<Roster.Entry> due, Attendance attendance) {
        List<Fact> allowed = bench.policy().settings(TestRuns.ABSENTEES);
        List<Roster.Entry> missing = new ArrayList<>(due);
        missing.removeIf(entry -> attendance.of(entry.test()) == Attendance.Seen.RAN);
        int ran = due.size() - missing.size();
        missing.removeIf(entry -> Absentees.allow(allowed, entry.test().site().subject()));
        missing.removeAll(new HashSet<>(roster.switchedOff(missing)));
        int excused = due.size() - ran - missing.size();
        Set<String> told = new HashSet<>();
        for (Roster.Entry entry : missing) {
            Listed test = entry.test();
            if (told.add(test.site().subject())) {
                String how = attendance.of(test) == Attendance.Seen.SKIPPED
                        ? "reported as skipped"
                        : "in no report of this build";
                bench.notes().breach(Finding.loss(TestRuns.NOT_RUN, test.site(), "", test.method() + "()", how));
            }
        }
        if (!due.isEmpty()) {
            bench.notes()
                    .examined("Tests of " + module() + ": " + ran + " of " + due.size() + " ran"
                            + (excused == 0 ? "." : "; the repository lets " + excused + " off."));
        }
    }

    private Attendance attendance(List<Runner> runners, List<Roster.Entry> tests) {
        Attendance attendance = new Attendance(
                tests.stream().map(entry -> entry.test().site().subject()).collect(Collectors.toSet()),
                runners.stream().anyMatch(Runner::mayPhrase),
                bench.tree());
        List<Path> reports = runners.stream()
                .map(runner -> runner.reports(bench.file(build.folder()), build))
                .distinct()
                .flatMap(folder -> SurefireReport.in(folder).stream())
                .filter(this::isOfThisBuild)
                .toList();
        attendance.read(reports);
        return attendance;
    }

    private boolean isOfThisBuild(Path report) {
        long written = report.toFile().lastModified();
        return written >= build.started() - CLOCK_STEP && written <= System.currentTimeMillis() + 60 * CLOCK_STEP;
    }

    /** Whether its reports can show every test. */
    private boolean isWhole(Runner runner) {
        return runner.narrowedBy(build.typed()).isEmpty() && !runner.writesNoXml();
    }

    private void tellWhyNotWhole(Runner runner) {
        List<String> typed = runner.narrowedBy(build.typed());
        String text = "Whether " + runner.name() + " ran every test was not checked, because "
                + (typed.isEmpty()
                        ? "it writes no XML reports (disableXmlReport)."
                        : "the command line gives " + String.join(" and ", typed) + ".");
        if (bench.strict()) {
            bench.notes().error(new CannotCheck(text + " Under strict, run them all, with reports."));
        } else {
            bench.notes().leftOut(text);
        }
    }

    private void requireOrder() {
        List<Runner> late = Runner.among(build.later());
        boolean again = build.later().stream()
                .anyMatch(goal -> goal.plugin().equals("fluxpoint-maven-plugin")
                        && List.of("check", Rule.SPEC_GUARD).contains(goal.name()));
        if (!again && late.stream().anyMatch(runner -> !runner.isSkipped())) {
            bench.notes()
                    .error(new CannotCheck(late.get(0).name() + " runs after the guard in " + module()
                            + ", so nothing checks that its tests ran. Bind fluxpoint to the phase"
                            + " verify, and declare it after the plugins that run tests."));
        }
    }

    private String module() {
        return build.folder().isEmpty() ? "the root module" : build.folder().replaceFirst("/$", "");
    }
}
