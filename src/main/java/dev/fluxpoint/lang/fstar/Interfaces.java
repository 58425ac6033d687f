package dev.fluxpoint.lang.fstar;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Site;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** An interface states what its implementation must prove; with no implementation, all of it is assumed. */
final class Interfaces {
    /** The kind of the facts that name what an interface declares and does not define. */
    static final String OWES = "owes";

    private Interfaces() {}

    /** Whether the module's interface has the same theorem, so that the implementation need not repeat its type. */
    static boolean states(Revision revision, Stated theorem) {
        return theorem.path().endsWith(".fst")
                && Stated.in(revision, FStar.ID, Set.of(theorem.path() + "i")).stream()
                        .anyMatch(other -> other.isTheorem() && other.name().equals(theorem.name()));
    }

    static void unimplemented(Revision before, Revision after, Set<String> changed, Verdicts verdicts) {
        Set<String> modules = changed.stream().map(Project::module).collect(Collectors.toSet());
        Map<String, Set<String>> assumed = assumed(before, modules);
        Set<String> known = new HashSet<>();
        assumed.values().forEach(known::addAll);
        assumed(after, modules).forEach((path, names) -> {
            names.removeAll(known);
            String blamed = changed.stream()
                    .filter(other ->
                            other.endsWith(".fst") && Project.module(other).equals(Project.module(path)))
                    .findFirst()
                    .orElse(path);
            if (!names.isEmpty()) {
                String is =
                        Imports.fileName(path) + " has no implementation, so it assumes " + String.join(", ", names);
                verdicts.loss(ProofRules.AXIOM, new Site(blamed, 1, path), "", is);
            }
        });
    }

    /** The names that each interface without an implementation declares. */
    private static Map<String, Set<String>> assumed(Revision revision, Set<String> modules) {
        List<String> files = revision.paths(FStar.ID).stream()
                .filter(path -> modules.contains(Project.module(path))
                        && !revision.facts(FStar.ID, path).isEmpty())
                .toList();
        Set<String> implemented = files.stream()
                .filter(path -> path.endsWith(".fst"))
                .map(Project::module)
                .collect(Collectors.toSet());
        Map<String, Set<String>> assumed = new TreeMap<>();
        for (String path : files) {
            for (Fact fact : revision.facts(FStar.ID, path)) {
                if (fact.kind().equals(OWES) && !implemented.contains(Project.module(path))) {
                    assumed.computeIfAbsent(path, key -> new TreeSet<>()).add(fact.text());
                }
            }
        }
        return assumed;
    }
}
