package dev.fluxpoint.lang.ci;

import dev.fluxpoint.lang.build.BuildRules;
import dev.fluxpoint.lang.build.Origin;
import dev.fluxpoint.lang.build.Shift;
import dev.fluxpoint.lang.maven.InvocationComparison;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A plugin in a JDK's profile stops running in CI when the last job that activated it moves to an older JDK. */
final class JdkDowngrade {
    private static final int PLUGIN_NEEDS = 17;
    private static final Pattern RELEASE =
            Pattern.compile("(?:^|\\s|(?:jdk|temurin|corretto)[-:]?)(?:1\\.)?(\\d{1,3})");

    private JdkDowngrade() {}

    static Optional<Shift> of(List<Run> before, List<Run> after, InvocationComparison maven) {
        Optional<Run> idle = builds(after).stream()
                .filter(run -> jdk(run) < PLUGIN_NEEDS && maven.runsGate(run.invocation(), false, PLUGIN_NEEDS))
                .findFirst();
        if (idle.isEmpty() || gated(after, false, maven).isPresent()) {
            return Optional.empty();
        }
        Run now = idle.get();
        return gated(before, true, maven)
                .map(old -> Shift.loss(BuildRules.GATE_REMOVED, text(old), trail(old), text(now), trail(now))
                        .in(old.slot().job()));
    }

    private static Optional<Run> gated(List<Run> runs, boolean isOld, InvocationComparison maven) {
        return builds(runs).stream()
                .filter(run -> jdk(run) >= PLUGIN_NEEDS && maven.runsGate(run.invocation(), isOld, jdk(run)))
                .findFirst();
    }

    private static List<Run> builds(List<Run> runs) {
        return runs.stream()
                .filter(run -> run.program().kind() == Program.Kind.MAVEN)
                .toList();
    }

    /** The newest release that the job names. One that names none is taken to have what the plugin needs. */
    private static int jdk(Run run) {
        return RELEASE.matcher(String.join(" ", run.slot().jdks()))
                .results()
                .mapToInt(match -> Integer.parseInt(match.group(1)))
                .max()
                .orElse(PLUGIN_NEEDS);
    }

    private static String text(Run run) {
        return run.text() + " on JDK " + jdk(run);
    }

    private static List<Origin> trail(Run run) {
        return List.of(run.slot().origin(), run.trail().get(0));
    }
}
