package dev.fluxpoint.lang.fstar;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.ratchet.Fact;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Reads the options of a configuration file and the modules that a Makefile names. */
final class Project {
    private static final String ROOT = "root";
    private static final Pattern NAMED = Pattern.compile("(?<![\\w.])([A-Z][\\w.]*?)\\.fsti?\\b");

    private Project() {}

    static boolean isSource(String path) {
        return path.endsWith(".fst") || path.endsWith(".fsti");
    }

    /** In lower case, since F* finds a module's file whatever its case. */
    static String module(String path) {
        return Imports.fileName(path).replaceFirst("\\.fsti?$", "").toLowerCase(Locale.ROOT);
    }

    static List<Fact> read(Source source) {
        String text = source.text();
        if (source.path().endsWith(".json")) {
            Declaration file = new Declaration(Role.FILE, "", 1);
            Options.NONE.with(text).admitting().forEach(option -> file.hatch(ProofRules.BYPASSED, option, option, 1));
            return file.isEmpty() ? List.of() : List.of(file.fact());
        }
        String live = text.contains(".fst") ? text.replaceAll("#.*", "") : "";
        // With a pattern or an included file, the Makefile may build anything.
        return Pattern.compile("\\*\\.fst|\\)\\.fst|(?m)^-?include\\s+(?!\\S*depend)")
                        .matcher(live)
                        .find()
                ? List.of()
                : NAMED.matcher(live)
                        .results()
                        .map(name -> name.group(1).toLowerCase(Locale.ROOT))
                        .distinct()
                        .sorted()
                        .map(module -> new Fact(ROOT, module, 1))
                        .toList();
    }

    /** The files that each name may mean; with a namespace open, a module goes by the end of its name. */
    static Map<String, List<String>> modules(Revision revision) {
        return Imports.byEnding(revision.paths(FStar.ID).stream().filter(Project::isSource), Project::module);
    }

    /** The sources below a Makefile that lists its modules, which no listed module uses. */
    static Set<String> unbuilt(Revision revision) {
        Map<String, List<String>> modules = modules(revision);
        Set<String> roots = new HashSet<>();
        Set<String> outside = new TreeSet<>();
        for (String path : revision.paths(FStar.ID)) {
            List<Fact> listed = path.endsWith("Makefile") ? revision.facts(FStar.ID, path) : List.of();
            listed.forEach(root -> roots.addAll(modules.getOrDefault(root.text(), List.of())));
            if (!listed.isEmpty()) {
                modules.values().stream()
                        .flatMap(List::stream)
                        .filter(source -> source.startsWith(Imports.folder(path)))
                        .forEach(outside::add);
            }
        }
        outside.removeAll(Imports.closure(
                revision, FStar.ID, roots, name -> modules.getOrDefault(name.toLowerCase(Locale.ROOT), List.of())));
        return outside;
    }
}
