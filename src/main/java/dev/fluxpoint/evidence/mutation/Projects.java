package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The projects that a baseline knows. */
final class Projects {
    final Set<Project> known = new TreeSet<>();
    /** Those that were recorded under another folder. */
    final Set<Project> moved = new TreeSet<>();

    Projects(Places places, Map<String, List<Fact>> recorded) {
        Map<Project, List<Measured>> files = new HashMap<>();
        for (Map<String, List<Fact>> groups : List.of(recorded, places.bench.held())) {
            groups.forEach((name, group) -> {
                if (!group.isEmpty()) {
                    known.add(Project.of(group));
                }
                Measured.of(name, group)
                        .ifPresent(file -> files.computeIfAbsent(file.project(), key -> new ArrayList<>())
                                .add(file));
            });
        }
        files.forEach((project, all) -> {
            if (all.stream().noneMatch(file -> file.isSourceless() || places.has(file.path()))) {
                all.forEach(file -> follow(places, project, project.local(file.path())));
            }
        });
        moved.removeAll(known);
        known.addAll(moved);
        known.removeIf(project -> !places.isJudgedNow(project));
    }

    private void follow(Places places, Project project, String local) {
        for (String path : places.named(Places.stem(local))) {
            String owner = places.owner(project.tool(), path);
            if (path.equals(owner + local) && places.has(path)) {
                moved.add(new Project(project.tool(), owner));
            }
        }
    }
}
