package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What one project's mutation tool has to run on.
 *
 * @param tool {@code pit}, {@code stryker} or {@code cargo-mutants}
 * @param whole whether nothing is recorded, so that all must be mutated
 * @param files from the root
 * @param targets as the tool takes them: class patterns for PIT, and otherwise paths from the project's folder
 */
public record Scope(String tool, String folder, boolean whole, List<String> files, List<String> targets) {
    /** Of every recorded project; under Maven, of those in the module. */
    public static List<Scope> of(Bench bench, Map<String, List<Fact>> recorded) {
        Places places = new Places(bench);
        Projects projects = new Projects(places, recorded);
        List<Scope> scopes = new ArrayList<>();
        for (Project project : projects.known) {
            Survey survey = new Survey(places, project, recorded, Set.of(), projects.moved.contains(project));
            List<String> files = List.copyOf(survey.scope());
            List<String> targets = files.stream()
                    .flatMap(path -> project.tool() == Tool.PIT
                            ? patterns(places.outline(path).classes(path))
                            : Stream.of(project.local(path)))
                    .toList();
            boolean whole = !survey.armed || survey.reach.settings();
            scopes.add(new Scope(project.tool().id, project.folder(), whole, files, targets));
        }
        return scopes;
    }

    private static Stream<String> patterns(List<String> classes) {
        Set<String> all = Set.copyOf(classes);
        return classes.stream()
                .filter(name -> !all.contains(name.replaceFirst("\\$[^$]*$", "")) || !name.contains("$"))
                .flatMap(name -> Stream.of(name, name + "$*"));
    }
}
