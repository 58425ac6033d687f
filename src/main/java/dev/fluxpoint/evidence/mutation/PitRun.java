package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.evidence.Build;
import dev.fluxpoint.evidence.Notes;
import dev.fluxpoint.ratchet.CannotCheck;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** PIT's part in the build of one module. */
final class PitRun {
    /** A class pattern that matches nothing, by which a scope is told from the POM's own settings. */
    static final String SCOPE_MARK = "fluxpoint.scope";

    static final String TARGETS = "targetClasses";
    static final String EXCLUDED = "excludedClasses";

    private static final List<String> THINNING =
            List.of("excludedMethods", "avoidCallsTo", "maxMutationsPerClass", "mutators", "features");

    private final Build build;
    private final List<Build.Goal> runs;
    private final Map<String, Predicate<String>> patterns = new HashMap<>();

    PitRun(Build build) {
        this.build = build;
        this.runs = running(build.earlier());
    }

    /** The executions of PIT among the goals that are not told to skip. */
    static List<Build.Goal> running(List<Build.Goal> goals) {
        return goals.stream()
                .filter(goal ->
                        goal.plugin().equals("pitest-maven") && goal.name().endsWith("utationCoverage"))
                .filter(goal ->
                        Stream.of("skip", "skipTests").noneMatch(key -> Boolean.parseBoolean(goal.parameter(key))))
                .toList();
    }

    /** Whether it ran, and would have written a report had it found a mutant. */
    boolean reported() {
        return runs.stream().anyMatch(PitRun::writesXml);
    }

    static boolean writesXml(Build.Goal run) {
        return run.parameter("outputFormats").toUpperCase(Locale.ROOT).contains("XML");
    }

    long started() {
        return build.started();
    }

    List<Path> reportFolders() {
        Stream<Path> named = runs.stream()
                .map(run -> run.parameter("reportsDirectory"))
                .filter(folder -> !folder.isEmpty())
                .map(Path.of(build.output()).resolveSibling("")::resolve);
        return Stream.concat(Stream.of(Path.of(build.output(), "pit-reports")), named)
                .distinct()
                .toList();
    }

    /** Says what is wrong with its place in the build, or with how it was called. */
    void review(Notes notes, boolean strict) {
        List<Build.Goal> late = running(build.later());
        if (runs.isEmpty() && !late.isEmpty()) {
            throw new CannotCheck(
                    "PIT (execution `" + late.get(0).execution() + "`) runs after the guard in " + build.folder()
                            + "pom.xml, so its report would never be judged. Give that execution"
                            + " <phase>post-integration-test</phase>, or declare pitest-maven before fluxpoint-maven-plugin;"
                            + " on the command line, name its goal first.");
        }
        List<String> thinning =
                THINNING.stream().filter(build.typed()::containsKey).toList();
        if (!runs.isEmpty() && !thinning.isEmpty()) {
            String text = "The command line sets PIT's " + String.join(" and ", thinning)
                    + ", so new code may not have been mutated in full. Set that in the POM.";
            if (strict) {
                throw new CannotCheck(text);
            }
            notes.notice(text);
        }
    }

    boolean isNarrowedByHand() {
        return build.typed().containsKey(TARGETS) || build.typed().containsKey(EXCLUDED);
    }

    /** Whether the scope and the command line left a class in. What the POM leaves out is meant to have no mutants. */
    boolean aimedAt(String className) {
        return runs.stream()
                .anyMatch(run -> matches(run, TARGETS, className).orElse(true)
                        && !matches(run, EXCLUDED, className).orElse(false));
    }

    private Optional<Boolean> matches(Build.Goal run, String key, String className) {
        String globs = run.parameter(key);
        return globs.contains(SCOPE_MARK) || (!globs.isEmpty() && build.typed().containsKey(key))
                ? Optional.of(patterns.computeIfAbsent(globs, PitRun::compile).test(className))
                : Optional.empty();
    }

    /** As PIT reads its globs. */
    private static Predicate<String> compile(String globs) {
        return Pattern.compile(Stream.of(globs.split(","))
                        .map(String::strip)
                        .map(glob -> glob.startsWith("~")
                                ? glob.substring(1)
                                : Pattern.quote(glob.replace("**.", "\0"))
                                        .replace("*", "\\E.*\\Q")
                                        .replace("?", "\\E.\\Q")
                                        .replace("\0", "\\E(?:.*\\.)?\\Q"))
                        .collect(Collectors.joining(")|(?:", "(?:", ")")))
                .asMatchPredicate();
    }
}
