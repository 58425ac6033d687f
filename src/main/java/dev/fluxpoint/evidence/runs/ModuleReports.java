package dev.fluxpoint.evidence.runs;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.lang.java.run.JavaTests;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One module's reports of Surefire and Failsafe, for a guard that asks about a few of its tests. */
public final class ModuleReports {
    /** File systems round the time of a write down, by up to this much. */
    private static final long CLOCK_STEP = 1000;

    private static final String FAILSAFE = "failsafe-reports";
    private static final String SUREFIRE = "surefire-reports";

    /**
     * Whether a test ran.
     *
     * @param detail how it is known that it did not, or why that cannot be told
     */
    public record Answer(State state, String detail) {}

    /** {@code UNREPORTED} when there are no reports to ask, {@code UNKNOWN} when those that there are cannot tell. */
    public enum State {
        RAN,
        NOT_RUN,
        UNKNOWN,
        UNREPORTED
    }

    private final Bench bench;
    private final Path module;
    private final Path output;
    private final List<Runner> runners;
    private final Map<List<Path>, Attendance> attendances = new HashMap<>();

    /** The folder is empty or ends in a slash. Under Maven it must be that of the module being built. */
    public ModuleReports(Bench bench, String folder) {
        this.bench = bench;
        module = bench.file(folder);
        output = bench.build().map(build -> Path.of(build.output())).orElse(module.resolve("target"));
        runners = bench.build().map(build -> Runner.among(build.earlier())).orElse(List.of());
    }

    /** The reports in the default places under a build directory. */
    public static List<Path> under(Path output) {
        return Stream.of(SUREFIRE, FAILSAFE)
                .flatMap(name -> SurefireReport.in(output.resolve(name)).stream())
                .toList();
    }

    /** Whichever build wrote them. */
    public List<Path> all() {
        Stream<Path> placed = bench.build().stream()
                .flatMap(build -> runners.stream().map(runner -> runner.reports(module, build)))
                .flatMap(folder -> SurefireReport.in(folder).stream());
        return Stream.concat(under(output).stream(), placed).distinct().toList();
    }

    public Answer ran(JavaTests.Found test) {
        boolean integration = test.type().outermost().name().matches("IT.*|.*IT|.*ITCase");
        long edited = bench.file(test.site().path()).toFile().lastModified();
        long since = runners.isEmpty() ? edited : bench.build().orElseThrow().started() - CLOCK_STEP;
        List<Path> fresh = all().stream()
                .filter(report -> report.toFile().lastModified() >= since)
                .toList();
        Attendance.Seen seen =
                attendances.computeIfAbsent(fresh, this::attendance).of(Listed.of(test));
        if (seen == Attendance.Seen.RAN) {
            return new Answer(State.RAN, "");
        }
        Answer absent =
                new Answer(State.NOT_RUN, seen == Attendance.Seen.SKIPPED ? "reported as skipped" : "in no report");
        if (runners.isEmpty()) {
            List<Path> own = SurefireReport.in(output.resolve(integration ? FAILSAFE : SUREFIRE));
            if (own.isEmpty()) {
                return new Answer(State.UNREPORTED, "");
            }
            return Collections.disjoint(own, fresh)
                    ? new Answer(State.UNKNOWN, "the reports are older than its file")
                    : absent;
        }
        for (Runner runner : runners) {
            List<String> typed = runner.narrowedBy(bench.build().orElseThrow().typed());
            if (!typed.isEmpty() || runner.writesNoXml()) {
                return new Answer(
                        State.UNKNOWN,
                        typed.isEmpty()
                                ? runner.name() + " writes no XML reports"
                                : "the command line gives " + String.join(" and ", typed));
            }
        }
        return integration && runners.stream().noneMatch(runner -> runner.name().equals("Failsafe"))
                ? new Answer(State.UNKNOWN, "Failsafe did not run in this build")
                : absent;
    }

    /** jqwik reports a property by its display name whatever Surefire's settings. */
    private Attendance attendance(List<Path> reports) {
        Attendance attendance = new Attendance(Set.of(), true, bench.tree());
        attendance.read(reports);
        return attendance;
    }
}
