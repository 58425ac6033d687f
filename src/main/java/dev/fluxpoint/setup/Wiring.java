package dev.fluxpoint.setup;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The fewest edits after which every module of a build runs the gate, also when it is built alone. */
final class Wiring {
    private Wiring() {}

    /** The edited POMs, not yet written. */
    static List<Pom> plan(Path root, Pom top, Set<Binding> goals, String version) {
        Map<Path, Pom> edited = new LinkedHashMap<>();
        List<List<Pom>> lineages = new Reactor(root, top).lineages();
        for (Binding goal : goals) {
            for (List<Pom> original : lineages) {
                List<Pom> lineage = original.stream()
                        .map(pom -> edited.getOrDefault(pom.file(), pom))
                        .toList();
                if (!goal.holds(lineage)) {
                    Pom host = goal.add(lineage.subList(Binding.host(lineage), lineage.size()), version);
                    edited.put(host.file(), host);
                }
            }
        }
        for (List<Pom> lineage : lineages) {
            for (Pom pom : lineage) {
                Binding.extended(edited.getOrDefault(pom.file(), pom)).ifPresent(host -> edited.put(host.file(), host));
            }
        }
        return List.copyOf(edited.values());
    }
}
