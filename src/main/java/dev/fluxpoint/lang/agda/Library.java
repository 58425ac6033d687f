package dev.fluxpoint.lang.agda;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code .agda-lib} files, and works out which modules are checked. */
final class Library {
    private static final String INCLUDE = "include";
    private static final Pattern FIELD = Pattern.compile("(?m)^(flags|include)\\s*:(.*(?:\\n(?:[ \\t].*)?)*+)");
    private static final Pattern INDEX = Pattern.compile("(Everything\\w*|[iI]ndex|All|AllModules)\\..*");

    private Library() {}

    static boolean isOne(String path) {
        return path.endsWith(".agda-lib");
    }

    static List<Fact> read(Source source) {
        List<Fact> facts = new ArrayList<>();
        Declaration file = new Declaration(Role.FILE, "", 1);
        Matcher field = FIELD.matcher(source.text().replaceAll("(?m)(^|[ \\t])--([ \\t].*)?$", ""));
        while (field.find()) {
            List<String> words = List.of(field.group(2).strip().split("\\s+", -1));
            if (field.group(1).equals(INCLUDE)) {
                words.forEach(folder -> facts.add(new Fact(INCLUDE, folder, 1)));
            } else {
                Options.read(words, 1, file, facts);
            }
        }
        facts.add(file.fact());
        return facts;
    }

    static List<String> all(Revision revision) {
        return revision.paths(Agda.ID).stream().filter(Library::isOne).toList();
    }

    /** The nearest library file above a module; empty when there is none. */
    static String of(String path, List<String> libraries) {
        return libraries.stream()
                .filter(library -> path.startsWith(Imports.folder(library)))
                .max(Comparator.comparingInt(library -> Imports.folder(library).length()))
                .orElse("");
    }

    /** The files that each name of a module may mean. */
    static Map<String, List<String>> modules(Revision revision) {
        return Imports.byEnding(
                revision.paths(Agda.ID).stream().filter(path -> !isOne(path)),
                path -> path.replaceFirst("\\.l?agda(\\.\\w+)?$", "").replace('/', '.'));
    }

    /** What lies outside its library's include folders, and what an index beside or above it does not import. */
    static Set<String> unbuilt(Revision revision) {
        List<String> libraries = all(revision);
        Set<String> outside = new TreeSet<>();
        Set<String> indexes = new TreeSet<>();
        Map<String, List<String>> modules = modules(revision);
        for (String path : revision.paths(Agda.ID)) {
            if (isOne(path)) {
                continue;
            }
            if (!isIncluded(revision, path, of(path, libraries))) {
                outside.add(path);
            } else if (INDEX.matcher(Imports.fileName(path)).matches() && isIndex(revision, path)) {
                indexes.add(path);
            }
        }
        Set<String> reached =
                Imports.closure(revision, Agda.ID, indexes, name -> modules.getOrDefault(name, List.of()));
        revision.paths(Agda.ID).stream()
                .filter(path -> !isOne(path) && !reached.contains(path))
                .filter(path -> indexes.stream().anyMatch(index -> covers(index, path)))
                .forEach(outside::add);
        return outside;
    }

    private static boolean covers(String index, String path) {
        return Imports.fileName(index).startsWith("Everything") || path.startsWith(Imports.folder(index));
    }

    private static boolean isIndex(Revision revision, String path) {
        return Stated.in(revision, Agda.ID, Set.of(path)).stream()
                .allMatch(stated -> stated.name().isEmpty());
    }

    private static boolean isIncluded(Revision revision, String path, String library) {
        List<String> folders = (library.isEmpty() ? List.<Fact>of() : revision.facts(Agda.ID, library))
                .stream()
                        .filter(fact -> fact.kind().equals(INCLUDE))
                        .map(fact -> Imports.resolve(Imports.folder(library), fact.text()))
                        .toList();
        return folders.isEmpty()
                || folders.stream().anyMatch(folder -> folder.isEmpty() || path.startsWith(folder + "/"));
    }
}
