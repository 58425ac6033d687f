package dev.fluxpoint.evidence.runs;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Build;
import dev.fluxpoint.lang.java.model.Kinds;
import dev.fluxpoint.lang.java.run.JavaTests;
import dev.fluxpoint.lang.maven.Schedule;
import dev.fluxpoint.lang.maven.TestSelection;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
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
        TestSelection.of(bench.sources())
                .schedule(build.folder(), build.profiles(), build.typed())
                .ifPresent(schedule -> take(runners, schedule));
    }

    private void take(List<Runner> runners, Schedule schedule) {
        Set<String> files = new TreeSet<>(bench.sources().paths(Kinds.JAVA));
        files.removeIf(path -> !schedule.compiles(path));
        List<Schedule.Execution> executions = new ArrayList<>();
        for (Runner runner : files.isEmpty() ? List.<Runner>of() : runners) {
            if (isWhole(runner)) {
                Optional<Schedule.Execution> execution =
                        schedule.execution(runner.goal().plugin(), runner.goal().execution());
                execution.ifPresent(executions::add);
                if (execution.isEmpty() && !runner.isSkipped()) {
                    bench.notes()
                            .notice("Which tests " + runner.name() + " ran in " + module()
                                    + " was not checked: no POM of the repository says which it should.");
                }
            }
        }
        if (executions.isEmpty()) {
            return;
        }
        bench.sources().prefetch(Kinds.JAVA, files);
        JavaTests java = new JavaTests(bench.sources());
        List<JavaTests.Found> tests =
                files.stream().flatMap(path -> java.in(path).stream()).toList();
        judge(tests.stream().filter(test -> isDue(test, executions)).toList(), attendance(runners, tests));
    }

    private void judge(List<JavaTests.Found> due, Attendance attendance) {
        List<Fact> allowed = bench.policy().settings(TestRuns.ABSENTEES);
        Set<String> told = new HashSet<>();
        int ran = 0;
        int excused = 0;
        for (JavaTests.Found test : due) {
            Attendance.Seen seen = attendance.of(test);
            if (seen == Attendance.Seen.RAN) {
                ran++;
            } else if (Absentees.allow(allowed, test.site().subject())
                    || test.switchedOffBy().isPresent()) {
                excused++;
            } else if (told.add(test.site().subject())) {
                String how = seen == Attendance.Seen.SKIPPED ? "reported as skipped" : "in no report of this build";
                bench.notes()
                        .breach(Finding.loss(
                                TestRuns.NOT_RUN, test.site(), "", test.method().name() + "()", how));
            }
        }
        if (!due.isEmpty()) {
            bench.notes()
                    .examined("Tests of " + module() + ": " + ran + " of " + due.size() + " ran"
                            + (excused == 0 ? "." : "; the repository lets " + excused + " off."));
        }
    }

    /** ArchUnit reports a rule under the class that imports it, which no reading of one class shows. */
    private static boolean isDue(JavaTests.Found test, List<Schedule.Execution> executions) {
        if (test.annotations().stream().anyMatch(annotation -> annotation.is("ArchTest"))) {
            return false;
        }
        String top = test.type().outermost().qualifiedName();
        Set<String> tags = test.tags();
        return executions.stream()
                .anyMatch(execution -> execution.selects(top, test.method().name(), tags));
    }

    private Attendance attendance(List<Runner> runners, List<JavaTests.Found> tests) {
        Attendance attendance = new Attendance(
                tests.stream().map(test -> test.site().subject()).collect(Collectors.toSet()),
                runners.stream().anyMatch(Runner::mayPhrase),
                bench.tree());
        runners.stream()
                .map(runner -> runner.reports(bench.file(build.folder()), build))
                .distinct()
                .flatMap(folder -> SurefireReport.in(folder).stream())
                .filter(this::isOfThisBuild)
                .forEach(report -> SurefireReport.read(report, attendance::add));
        return attendance;
    }

    private boolean isOfThisBuild(Path report) {
        long written = report.toFile().lastModified();
        return written >= build.started() - CLOCK_STEP && written <= System.currentTimeMillis() + 60 * CLOCK_STEP;
    }

    /** Whether its reports can show every test; if not, says why. */
    private boolean isWhole(Runner runner) {
        List<String> typed = runner.narrowedBy(build.typed());
        if (typed.isEmpty() && !runner.writesNoXml()) {
            return true;
        }
        String text = "Whether " + runner.name() + " ran every test was not checked, because "
                + (typed.isEmpty()
                        ? "it writes no XML reports (disableXmlReport)."
                        : "the command line gives " + String.join(" and ", typed) + ".");
        if (bench.strict()) {
            bench.notes().error(new CannotCheck(text + " Under strict, run them all, with reports."));
        } else {
            bench.notes().notice(text);
        }
        return false;
    }

    private void requireOrder() {
        List<Runner> late = Runner.among(build.later());
        boolean again = build.later().stream()
                .anyMatch(goal -> goal.plugin().equals("fluxpoint-maven-plugin")
                        && List.of("check", Rule.SPEC_GUARD).contains(goal.name()));
        if (!again && late.stream().anyMatch(runner -> !runner.isSkipped())) {
            bench.notes()
                    .error(
                            new CannotCheck(
                                    late.get(0).name() + " runs after the guard in " + module()
                                            + ", so nothing checks that its tests ran. Bind fluxpoint to the phase verify, and declare it after the plugins that run tests."));
        }
    }

    private String module() {
        return build.folder().isEmpty() ? "the root module" : build.folder().replaceFirst("/$", "");
    }
}
