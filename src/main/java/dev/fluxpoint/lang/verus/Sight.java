package dev.fluxpoint.lang.verus;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.crate.Attribute;
import dev.fluxpoint.lang.crate.Configuration;
import dev.fluxpoint.lang.crate.Item;
import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** How the {@code mod} lines of one revision lead to a file. */
final class Sight {
    private static final String MODULE = "mod";
    private static final String NEEDS = "needs";

    /** The language that reads every Rust file, and so knows the {@code mod} lines of those without a verifier's marks. */
    static final String RUST = "rust";

    private static final Pattern ROOT = Pattern.compile(
            "(.*/)?(lib|main|src/bin/[^/]+)\\.rs|(?!(.*/)?src/)(.*/)?(tests|examples|benches)/[^/]+\\.rs");

    /**
     * The way up from a file.
     *
     * @param top the last file on it, which no other declares
     * @param conditions what must hold for all its {@code mod} lines to count
     */
    record Chain(String top, Set<String> conditions) {
        boolean isRooted() {
            return ROOT.matcher(top).matches();
        }
    }

    private final Revision revision;
    private final String language;
    private final Map<String, Chain> chains = new HashMap<>();

    Sight(Revision revision, String language) {
        this.revision = revision;
        this.language = language;
    }

    /** In the shape of the facts of {@link #RUST}: a module's name, or the path of its file. */
    static Fact fact(Item module) {
        List<Attribute> attributes = new ArrayList<>(module.allAttributes());
        attributes.removeIf(attribute -> !attribute.is("cfg"));
        List<Fact> needs = Configuration.ANY.conditions(attributes).stream()
                .map(condition -> new Fact(NEEDS, condition, module.line()))
                .toList();
        String name = module.attributes(Configuration.ANY, "path").stream()
                .map(path -> Tokens.key(path.arguments()).replace("\"", ""))
                .findFirst()
                .orElse(module.simpleName());
        return new Fact(MODULE, module.scope().prefix().replace('.', '/') + name, module.line(), needs);
    }

    /** The files that this one may declare, each with its conditions. */
    Map<String, Set<String>> declared(String path) {
        List<Fact> own = revision.facts(language, path);
        Map<String, Set<String>> files = new TreeMap<>();
        for (Fact module : own.isEmpty() ? revision.facts(RUST, path) : own) {
            Set<String> conditions = new TreeSet<>();
            module.parts(NEEDS).forEach(need -> conditions.add(need.text().replaceAll("[ \"]", "")));
            if (!module.kind().equals(MODULE) || conditions.contains(Configuration.NEVER)) {
                continue;
            }
            String name = module.text();
            // Whether a file is a crate's root, and so owns its folder, is not written in it.
            for (String base : List.of(Imports.folder(path), path.replaceFirst("\\.rs$", "/"))) {
                for (String file : name.endsWith(".rs") ? List.of(name) : List.of(name + ".rs", name + "/mod.rs")) {
                    files.put(Imports.resolve(base, file), conditions);
                }
            }
        }
        return files;
    }

    Chain chain(String path) {
        Chain known = chains.putIfAbsent(path, new Chain(path, Set.of()));
        if (known != null) {
            return known;
        }
        Chain chain = new Chain(path, Set.of());
        if (!chain.isRooted()) {
            String module = path.replaceFirst("(/mod)?\\.rs$", "");
            String folder = Imports.folder(module);
            List<String> usual =
                    List.of(folder + "lib.rs", folder + "main.rs", folder + "mod.rs", folder.replaceFirst("/$", ".rs"));
            Set<String> name = Set.of(module.substring(folder.length()));
            chain = through(usual, path)
                    .or(() -> through(revision.mentioning(language, name), path))
                    .or(() -> through(revision.mentioning(RUST, name), path))
                    .orElse(chain);
        }
        chains.put(path, chain);
        return chain;
    }

    private Optional<Chain> through(Collection<String> parents, String path) {
        for (String parent : parents) {
            Set<String> conditions =
                    parent.equals(path) ? null : declared(parent).get(path);
            if (conditions != null) {
                Chain above = chain(parent);
                Set<String> all = new TreeSet<>(conditions);
                all.addAll(above.conditions);
                return Optional.of(new Chain(above.top, all));
            }
        }
        return Optional.empty();
    }
}
