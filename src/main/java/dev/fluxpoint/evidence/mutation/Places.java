package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.repo.FileNames;
import dev.fluxpoint.repo.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The files of the working tree, and which project each belongs to. */
final class Places {
    final Bench bench;
    final Disk disk;

    private final Map<Tool, Set<String>> folders = new EnumMap<>(Tool.class);
    private final Map<String, Outline> outlines = new HashMap<>();
    private final Map<String, List<String>> byName = new HashMap<>();

    Places(Bench bench) {
        this.bench = bench;
        this.disk = new Disk(bench.root());
        FileNames names = bench.tree().names();
        for (Tool tool : Tool.values()) {
            for (String manifest : tool.manifests()) {
                for (String path : names.named(manifest)) {
                    if (!path.startsWith(Tree.STORE)) {
                        folders.computeIfAbsent(tool, key -> new TreeSet<>()).add(parent(path));
                    }
                }
            }
        }
    }

    static String name(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** The folder around a file or a folder: empty, or ending in a slash. */
    static String parent(String path) {
        return path.substring(0, path.lastIndexOf('/', path.length() - 2) + 1);
    }

    /** The name up to its first dot. */
    static String stem(String path) {
        return name(path).split("\\.", 2)[0];
    }

    /** Empty when the path is absolute or climbs. */
    static Optional<String> relative(String written) {
        List<String> names = Stream.of(written.split("[/\\\\]"))
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .toList();
        return names.contains("..") || written.matches("(?s)([/\\\\]|[A-Za-z]:).*|.*\\x00.*")
                ? Optional.empty()
                : Optional.of(String.join("/", names));
    }

    /** Those that hold a manifest of the tool. */
    Set<String> folders(Tool tool) {
        return folders.getOrDefault(tool, Set.of());
    }

    /** The nearest of them at or above a path, or else the root. */
    String owner(Tool tool, String path) {
        String folder = path.endsWith("/") ? path : parent(path);
        while (!folder.isEmpty() && !folders(tool).contains(folder)) {
            folder = parent(folder);
        }
        return folder;
    }

    /** Under Maven, a project is judged with the module that holds it. */
    boolean isJudgedNow(Project project) {
        return bench.build()
                .map(build -> build.folder().equals(project.folder())
                        || (project.tool() != Tool.PIT && build.folder().equals(owner(Tool.PIT, project.folder()))))
                .orElse(true);
    }

    boolean has(String path) {
        return bench.tree().paths().contains(path) && !bench.policy().isExcluded(path);
    }

    /** Sorted. A Cargo workspace takes in its crates; a module does not take in those below it. */
    List<String> filesOf(Project project) {
        return bench.tree().under(project.folder()).stream()
                .filter(path -> !path.startsWith(Tree.STORE) && has(path))
                .filter(path -> project.tool() != Tool.PIT || holds(project, path))
                .toList();
    }

    boolean holds(Project project, String path) {
        return path.startsWith(project.folder())
                && owner(project.tool(), path).length() <= project.folder().length();
    }

    /** The files whose names have that {@link #stem}, sorted. */
    List<String> named(String stem) {
        if (byName.isEmpty()) {
            bench.tree().under("").stream()
                    .filter(path -> !path.startsWith(Tree.STORE))
                    .forEach(path -> byName.computeIfAbsent(stem(path), key -> new ArrayList<>(1))
                            .add(path));
        }
        return byName.getOrDefault(stem, List.of());
    }

    String text(String path) {
        return new Source(path, bench.tree().read(path)).text();
    }

    Code code(String path) {
        return new Code(path, text(path));
    }

    Outline outline(String path) {
        return outlines.computeIfAbsent(path, key -> code(key).outline());
    }

    /** When a file or a folder last changed, or 0 when it is not there. */
    long time(String path) {
        try {
            return Files.getLastModifiedTime(disk.file(path)).toMillis();
        } catch (IOException absent) {
            return 0;
        }
    }
}
