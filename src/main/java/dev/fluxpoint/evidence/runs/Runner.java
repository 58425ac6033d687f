package dev.fluxpoint.evidence.runs;

import dev.fluxpoint.evidence.Build;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** One execution of Surefire or Failsafe in a build. */
record Runner(Build.Goal goal) {
    private static final Map<String, String> GOALS =
            Map.of("maven-surefire-plugin", "test", "maven-failsafe-plugin", "integration-test");
    private static final List<String> SKIPS = List.of("skipTests", "maven.test.skip", "maven.test.skip.exec");
    private static final List<String> ENGINES =
            List.of("groups", "excludedGroups", "surefire.includeJUnit5Engines", "surefire.excludeJUnit5Engines");
    private static final List<String> LISTS = List.of("includes", "excludes", "includesFile", "excludesFile");

    static List<Runner> among(List<Build.Goal> goals) {
        return goals.stream()
                .filter(goal -> goal.name().equals(GOALS.get(goal.plugin())))
                .map(Runner::new)
                .toList();
    }

    private boolean isSurefire() {
        return goal.name().equals("test");
    }

    String id() {
        return goal.plugin() + "@" + goal.execution();
    }

    String name() {
        return isSurefire() ? "Surefire" : "Failsafe";
    }

    /** The options on the command line that leave some of its tests out. */
    List<String> narrowedBy(Map<String, String> typed) {
        String prefix = name().toLowerCase(Locale.ROOT) + ".";
        Stream<String> skips = Stream.concat(SKIPS.stream(), isSurefire() ? Stream.of() : Stream.of("skipITs"))
                .filter(skip -> Boolean.parseBoolean(typed.get(skip)));
        Stream<String> filters = Stream.of(
                        List.of(isSurefire() ? "test" : "it.test", "surefire.suiteXmlFiles"),
                        ENGINES,
                        LISTS.stream().map(list -> prefix + list).toList())
                .flatMap(List::stream)
                .filter(filter -> !typed.getOrDefault(filter, "").isBlank());
        return Stream.concat(skips, filters).map(option -> "-D" + option).toList();
    }

    boolean isSkipped() {
        return Stream.of("skip", "skipTests", "skipExec", "skipITs")
                .anyMatch(key -> Boolean.parseBoolean(goal.parameter(key)));
    }

    boolean writesNoXml() {
        return Boolean.parseBoolean(goal.parameter("disableXmlReport"));
    }

    /** Whether its reports may name tests by their display names. */
    boolean mayPhrase() {
        return goal.parameter("statelessTestsetReporter").contains("true");
    }

    Path reports(Path module, Build build) {
        String named = goal.parameter("reportsDirectory");
        return named.isEmpty()
                ? Path.of(build.output(), name().toLowerCase(Locale.ROOT) + "-reports")
                : module.resolve(named);
    }
}
