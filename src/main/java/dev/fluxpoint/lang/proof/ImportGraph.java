package dev.fluxpoint.lang.proof;

import dev.fluxpoint.lang.Revision;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which files import which, in a language whose modules are named after their paths. */
final class ImportGraph {
    private final String language;
    private final Revision revision;
    private final Map<String, Set<String>> reached = new HashMap<>();
    private @Nullable Map<String, List<String>> modules;

    ImportGraph(String language, Revision revision) {
        this.language = language;
        this.revision = revision;
    }

    /** False only when the file has imports, and none of them leads to the other. */
    boolean mayUse(String user, String used) {
        return user.equals(used)
                || Imports.of(revision, language, user).isEmpty()
                || reached.computeIfAbsent(user, path -> Imports.closure(revision, language, Set.of(path), this::files))
                        .contains(used);
    }

    /** The files that it imports itself. */
    Set<String> imported(String path) {
        return Imports.of(revision, language, path).stream()
                .flatMap(module -> files(module).stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    List<Entry> declarations(Set<String> paths) {
        return Entry.in(revision, language, paths);
    }

    private List<String> files(String module) {
        if (modules == null) {
            modules = Imports.byEnding(
                    revision.paths(language).stream(),
                    path -> Imports.dotted(path).replaceFirst("\\.default$", ""));
        }
        return Stream.of(module, module.replaceFirst("\\.default$", ""))
                .distinct()
                .flatMap(name -> Objects.requireNonNull(modules).getOrDefault(name, List.of()).stream())
                .toList();
    }
}
