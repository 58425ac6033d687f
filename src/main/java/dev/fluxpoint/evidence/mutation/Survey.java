package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.ratchet.Fact;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One project's sources and tests today, beside what was recorded of them: which files need a report. */
final class Survey {
    final Project project;
    final Watch watch;
    /** By path. Where the tree's baseline has lost a file, the ref's stands in. */
    final Map<String, Measured> recorded = new TreeMap<>();
    /** The files that only the ref's baseline holds. */
    final Set<String> unrecorded = new TreeSet<>();
    /** Those in the tree that are, or may be, mutated. */
    final Set<String> sources = new TreeSet<>();
    /** Those whose code or killing tests changed since the tree's baseline. */
    final Set<String> due = new TreeSet<>();
    /** Those that are not due, but changed since the ref's baseline. */
    final Set<String> unconfirmed = new TreeSet<>();
    /** Those with survivors that a changed test may now kill. */
    final Set<String> hopeful = new TreeSet<>();

    final Watch.Reach reach;
    final boolean armed;

    private final Places places;

    /**
     * Reads the project's sources and tests.
     *
     * @param reported the files that its reports name
     * @param moved whether it was recorded under another folder
     */
    Survey(Places places, Project project, Map<String, List<Fact>> groups, Set<String> reported, boolean moved) {
        this.places = places;
        this.project = project;
        List<String> files = places.filesOf(project);
        this.watch = new Watch(places, project, files);
        Map<String, List<Fact>> heldGroups = places.bench.held();
        Map<String, Measured> held = filesIn(heldGroups);
        recorded.putAll(filesIn(groups));
        this.reach = watch.since(Watch.recorded(project, recorded.isEmpty() ? heldGroups : groups));
        held.forEach((path, file) -> {
            if (!recorded.containsKey(path)
                    && places.has(path)
                    && places.outline(path).logic()) {
                recorded.put(path, file);
                unrecorded.add(path);
            }
        });
        this.armed = moved || !recorded.isEmpty() || !held.isEmpty();
        findSources(files, reported);
        Watch.Reach heldReach = watch.since(Watch.recorded(project, heldGroups));
        for (String path : sources) {
            Measured file = recorded.get(path);
            if (needsReport(path, file, reach)) {
                due.add(path);
            } else if (!held.isEmpty() && needsReport(path, held.get(path), heldReach)) {
                unconfirmed.add(path);
            } else if (file != null && file.hasSurvivors() && watch.isNamedIn(reach.files(), Places.stem(path))) {
                hopeful.add(path);
            }
        }
    }

    /** What a scoped run should mutate. */
    Set<String> scope() {
        Set<String> scope = new TreeSet<>(due);
        scope.addAll(unconfirmed);
        scope.addAll(hopeful);
        return scope;
    }

    boolean hadMutants(String path) {
        Measured file = recorded.get(path);
        return file != null && file.hasMutants();
    }

    boolean isEdited(String path) {
        Measured file = recorded.get(path);
        return file == null || !file.code().equals(places.outline(path).code());
    }

    private boolean needsReport(String path, @Nullable Measured file, Watch.Reach changes) {
        Outline outline = places.outline(path);
        if (file == null) {
            return outline.logic();
        }
        boolean edited = !file.code().equals(outline.code());
        // PIT's scope costs little; the other tools would run in full for a file that they are told to leave alone.
        boolean leftAlone = project.tool() != Tool.PIT && file.isLeftAlone();
        return (edited && !leftAlone) || file.isDue() || changes.hits(file);
    }

    private Map<String, Measured> filesIn(Map<String, List<Fact>> groups) {
        Map<String, Measured> files = new HashMap<>();
        groups.forEach((name, group) -> Measured.of(name, group)
                .filter(file -> file.project().equals(project))
                .ifPresent(file -> files.put(file.path(), file)));
        return files;
    }

    private void findSources(List<String> files, Set<String> reported) {
        Stream.concat(recorded.keySet().stream(), reported.stream())
                .filter(places::has)
                .forEach(sources::add);
        Set<String> roots = sources.stream().map(this::rootOf).collect(Collectors.toCollection(HashSet::new));
        if (project.tool() == Tool.PIT || roots.isEmpty()) {
            boolean standard = files.stream().anyMatch(path -> rootOf(path).equals("src/main/"));
            roots.add(standard ? "src/main/" : "src/");
        }
        roots.remove("");
        files.stream()
                .filter(path -> project.tool().isCode(path) && !project.tool().isTestSide(project.local(path)))
                .filter(path -> roots.contains(rootOf(path)))
                .forEach(sources::add);
    }

    /** The folder, from the project's, in which the tool would also find the file's neighbours. */
    private String rootOf(String path) {
        String local = project.local(path);
        if (local.startsWith("src/main/")) {
            return "src/main/";
        }
        return ("/" + local).contains("/src/") && project.tool() == Tool.CARGO
                ? "src/"
                : local.substring(0, local.indexOf('/') + 1);
    }
}
