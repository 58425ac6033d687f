package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Build;
import dev.fluxpoint.evidence.Notes;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns a module's scope into the properties that PIT's goal reads. */
public final class PitWiring {
    private static final List<String> THRESHOLDS =
            List.of("mutationThreshold", "coverageThreshold", "testStrengthThreshold");

    private PitWiring() {}

    public static boolean isBound(Build build) {
        return !PitRun.running(build.earlier()).isEmpty()
                || !PitRun.running(build.later()).isEmpty();
    }

    /**
     * The project properties to set. Says what it chose through the bench's notes.
     *
     * @param all whether every class is to be mutated, changed or not
     */
    public static Map<String, String> properties(Bench bench, Map<String, List<Fact>> recorded, boolean all) {
        Build build = bench.build().orElseThrow();
        Notes notes = bench.notes();
        List<Build.Goal> runs = PitRun.running(build.later());
        if (runs.isEmpty()) {

            throw new CannotCheck("PIT has run before mutation-scope in " + build.folder()
                    + "pom.xml. Bind mutation-scope to an earlier phase, or name it first.");
        }
        Map<String, String> properties = new TreeMap<>();
        if (!isSet(runs, "outputFormats")) {
            properties.put("outputFormats", "XML,HTML");
        }
        Optional<Scope> scope = all
                ? Optional.empty()
                : Scope.of(bench, recorded).stream()
                        .filter(each -> each.tool().equals(Tool.PIT.id) && !each.whole())
                        .findFirst();
        Optional<String> obstacle = obstacle(build, runs);
        if (scope.isEmpty()) {
            notes.examined("PIT mutates every class"
                    + (all ? "." : ": nothing is recorded of this module under PIT's present settings."));
            if (!isSet(runs, PitRun.TARGETS)) {
                properties.put("failWhenNoMutations", "false");
            }
        } else if (obstacle.isPresent()) {
            notes.notice("PIT is not narrowed to what changed, because " + obstacle.get() + ".");
        } else {
            narrow(scope.get(), isSet(runs, PitRun.TARGETS), properties);
            notes.examined(
                    scope.get().targets().isEmpty()
                            ? "No code or killing test changed, so PIT is skipped."
                            : "PIT is narrowed to what changed: " + String.join(", ", classes(scope.get())) + ".");
        }
        return properties;
    }

    private static Optional<String> obstacle(Build build, List<Build.Goal> runs) {
        if (new PitRun(build).isNarrowedByHand()) {
            return Optional.of("the command line chooses its classes");
        }
        if (isSet(runs, PitRun.TARGETS) && isSet(runs, PitRun.EXCLUDED)) {
            return Optional.of("the POM sets both targetClasses and excludedClasses. Leave one of them unset");
        }
        return THRESHOLDS.stream()
                .filter(key -> runs.stream().anyMatch(run -> !run.parameter(key).matches("[0.]*")))
                .findFirst()
                .map(key -> "its " + key + " speaks of the whole module");
    }

    /** A setting of the POM beats a property, so where the POM has targets, all other classes are excluded. */
    private static void narrow(Scope scope, boolean targeted, Map<String, String> properties) {
        List<String> patterns = new ArrayList<>(scope.targets());
        if (targeted) {
            String kept = classes(scope).stream().map(Pattern::quote).collect(Collectors.joining("|"));
            patterns = new ArrayList<>(List.of("~(?!(?:" + kept + ")(?:\\$.*)?$).*"));
        }
        patterns.add(PitRun.SCOPE_MARK);
        properties.put(targeted ? PitRun.EXCLUDED : PitRun.TARGETS, String.join(",", patterns));
        properties.put("failWhenNoMutations", "false");
        if (scope.targets().isEmpty()) {
            properties.put("skipPitest", "true");
        }
    }

    private static List<String> classes(Scope scope) {
        return scope.targets().stream().filter(name -> !name.endsWith("*")).toList();
    }

    private static boolean isSet(List<Build.Goal> runs, String key) {
        return runs.stream().anyMatch(run -> !run.parameter(key).isEmpty());
    }
}
