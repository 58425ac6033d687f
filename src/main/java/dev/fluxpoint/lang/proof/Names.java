package dev.fluxpoint.lang.proof;

import dev.fluxpoint.lang.Revision;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the names in the statements of one revision can stand for. */
public final class Names {
    private final String language;
    private final Revision revision;
    private final ImportGraph imports;
    private final Map<String, List<Stated>> declared = new HashMap<>();
    private final Map<String, Map<String, List<Stated>>> files = new HashMap<>();

    public Names(String language, Revision revision) {
        this.language = language;
        this.revision = revision;
        imports = new ImportGraph(language, revision);
    }

    /** The declarations whose name ends as this one does. */
    public List<Stated> declared(String name) {
        return declared.computeIfAbsent(name.substring(name.lastIndexOf('.') + 1), simple -> {
            Set<String> paths = revision.mentioning(language, Set.of(simple));
            revision.prefetch(language, paths);
            return paths.stream()
                    .flatMap(path -> in(path).getOrDefault(simple, List.of()).stream())
                    .toList();
        });
    }

    boolean isDeclaredFor(Stated user, String name) {
        return declared(name).stream()
                .anyMatch(other ->
                        isOpen(user, qualifier(other.name(), name)) && imports.mayUse(user.path(), other.path()));
    }

    /** Whether the user, by writing {@code brief}, can only mean {@code full}. */
    public boolean abbreviates(Stated user, String brief, String full) {
        if (!full.endsWith("." + brief)) {
            return false;
        }
        List<Stated> namesakes = declared(brief).stream()
                .filter(other -> endsWith(other.name(), brief))
                .toList();
        List<Stated> visible = namesakes.stream()
                .filter(other -> isOpen(user, qualifier(other.name(), brief)))
                .toList();
        if (namesakes.isEmpty()) {
            return isOpen(user, qualifier(full, brief));
        }
        return (visible.isEmpty() && isOpen(user, qualifier(full, brief)))
                || (visible.isEmpty() ? namesakes : visible)
                        .stream().allMatch(other -> endsWith(Imports.dotted(other.path()) + "." + other.name(), full));
    }

    private Map<String, List<Stated>> in(String path) {
        return files.computeIfAbsent(
                path,
                key -> Stated.in(revision, language, Set.of(path)).stream()
                        .collect(Collectors.groupingBy(Stated::simpleName)));
    }

    private boolean isOpen(Stated user, String namespace) {
        return namespace.isEmpty()
                || ("." + user.name()).contains("." + namespace + ".")
                || Stream.concat(user.noted(Entry.OPENS).stream(), Imports.of(revision, language, user.path()).stream())
                        .anyMatch(opened -> endsWith(namespace, opened) || endsWith(opened, namespace));
    }

    private static String qualifier(String name, String ending) {
        return name.substring(0, Math.max(0, name.length() - ending.length() - 1));
    }

    private static boolean endsWith(String name, String ending) {
        return ("." + name).endsWith("." + ending);
    }
}
