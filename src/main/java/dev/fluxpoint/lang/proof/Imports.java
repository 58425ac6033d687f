package dev.fluxpoint.lang.proof;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Follows the imports of a build from its roots. */
public final class Imports {
    /** The kind of the facts that name an imported module. */
    public static final String IMPORT = "import";

    private Imports() {}

    /** The roots and all that they reach; {@code files} gives the files that a module's name may mean. */
    public static Set<String> closure(
            Revision revision, String language, Set<String> roots, Function<String, List<String>> files) {
        Set<String> reached = new HashSet<>(roots);
        Set<String> level = roots;
        while (!level.isEmpty()) {
            revision.prefetch(language, level);
            Set<String> next = new HashSet<>();
            for (String path : level) {
                for (Fact fact : revision.facts(language, path)) {
                    if (fact.kind().equals(IMPORT)) {
                        files.apply(fact.text()).stream().filter(reached::add).forEach(next::add);
                    }
                }
            }
            level = next;
        }
        return reached;
    }

    /** Each file under its dotted name, and under every shorter ending of that. */
    public static Map<String, List<String>> byEnding(Stream<String> paths, UnaryOperator<String> dotted) {
        Map<String, List<String>> files = new HashMap<>();
        paths.forEach(path -> {
            String name = dotted.apply(path);
            int dot = -1;
            do {
                files.computeIfAbsent(name.substring(dot + 1), key -> new ArrayList<>())
                        .add(path);
                dot = name.indexOf('.', dot + 1);
            } while (dot >= 0);
        });
        return files;
    }

    /** The folder of a file, with its last slash. */
    public static String folder(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** The name of a file, without its folder. */
    public static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Joins a folder and a relative path, resolving dots; the result has no last slash. */
    public static String resolve(String folder, String relative) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : (folder + "/" + relative).split("/", -1)) {
            if (part.equals("..")) {
                parts.pollLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    /** The modules that a file imports. */
    static List<String> of(Revision revision, String language, String path) {
        return revision.facts(language, path).stream()
                .filter(fact -> fact.kind().equals(IMPORT))
                .map(Fact::text)
                .toList();
    }

    /** A path without its extension, and with dots for its slashes. */
    public static String dotted(String path) {
        return path.replaceFirst("\\.\\w+$", "").replace('/', '.');
    }
}
