package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.Glob;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.settings.Setting;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which files Cargo compiles, and under what conditions: the way from a crate's root through {@code mod} lines. */
final class Modules {
    static final String MOD = "mod";
    static final String NEEDS = "needs";
    static final String FOR_TESTS = "for-tests";
    /** The fact of every {@code lib.rs} and {@code main.rs}, so that a baseline lists them even when they are empty. */
    static final String ROOT = "root";
    /** Starts a path from the folder of the file that names it. */
    static final String FILE = "./";
    /** Starts a folder of modules, from the package's own. */
    static final String FOLDER = "automod ";

    private static final String USUAL_ROOTS =
            "build\\.rs|src/(lib|main)\\.rs|(src/bin|tests|examples|benches)/[^/]+(\\.rs|/main\\.rs)";

    private final Revision revision;
    private final Map<String, Optional<Route>> routes = new HashMap<>();

    /** @param needs what must hold for the file to be compiled */
    record Route(List<String> needs, boolean forTests) {}

    Modules(Revision revision) {
        this.revision = revision;
    }

    private List<Fact> facts(String path) {
        return revision.facts(Rust.ID, path);
    }

    /** The folder of the nearest manifest, or else the one that holds {@code src} or {@code tests}. */
    String home(String path) {
        for (String place = path; !place.isEmpty(); place = Paths.folder(place)) {
            if (!facts(Paths.resolve(Paths.folder(place), Manifests.MANIFEST)).isEmpty()) {
                return Paths.folder(place);
            }
        }
        return Paths.resolve("", ("/" + path).replaceFirst("/(src|tests|examples|benches)/.*|/[^/]*$", ""));
    }

    private List<String> declaredRoots(String home) {
        return CargoTools.manifest(revision, home).stream()
                .filter(setting -> setting.is("cargo", "path"))
                .map(setting -> Paths.resolve(home, setting.value()))
                .toList();
    }

    boolean isRoot(String path) {
        String home = home(path);
        String inside = Paths.within(home, path);
        List<Setting> manifest = inside.startsWith("tests/") ? CargoTools.manifest(revision, home) : List.of();
        String target = "test " + inside.replaceAll("^tests/|(/main)?\\.rs$", "");
        boolean found = manifest.stream()
                        .noneMatch(setting -> setting.key().equals("autotests")
                                && setting.value().equals("false"))
                || manifest.stream().anyMatch(setting -> setting.section().equals(target));
        return (found && Names.fits(inside, USUAL_ROOTS)) || declaredRoots(home).contains(path);
    }

    /** The folder in which the file's own modules lie. */
    String folderOf(String path) {
        return Paths.name(path).equals("mod.rs") || isRoot(path) ? Paths.folder(path) : path.replaceFirst("\\.rs$", "");
    }

    /** The patterns of the files that one {@code mod} fact may stand for. */
    private List<String> targets(String from, String name) {
        if (name.startsWith(FOLDER)) {
            return List.of(Paths.resolve(home(from), name.substring(FOLDER.length()) + "/*.rs"));
        }
        if (name.startsWith(FILE)) {
            return List.of(Paths.resolve(Paths.folder(from), name));
        }
        String base = Paths.resolve(folderOf(from), name);
        return base.endsWith(".rs") ? List.of(base) : List.of(base + ".rs", base + "/mod.rs");
    }

    /** The files that some of a file's {@code mod} facts lead to, however indirectly. */
    void descend(String from, List<Fact> lines, Set<String> found) {
        for (Fact line : lines) {
            for (String pattern : line.kind().equals(MOD) ? targets(from, line.text()) : List.<String>of()) {
                List<String> files = pattern.contains("*")
                        ? revision.paths(Rust.ID).stream()
                                .filter(path -> Glob.matches(pattern, path))
                                .toList()
                        : List.of(pattern);
                files.stream()
                        .filter(file -> !facts(file).isEmpty() && found.add(file))
                        .toList()
                        .forEach(file -> descend(file, facts(file), found));
            }
        }
    }

    /** Empty when nothing compiles the file. */
    Optional<Route> route(String path) {
        Optional<Route> known = routes.get(path);
        if (known == null) {
            routes.put(path, Optional.empty());
            known = search(path);
            routes.put(path, known);
        }
        return known;
    }

    private Optional<Route> search(String path) {
        String home = home(path);
        Route direct = new Route(List.of(), Layout.isTestCode(path));
        boolean packaged = !facts(Paths.resolve(home, Manifests.MANIFEST)).isEmpty();
        boolean rooted = !declaredRoots(home).isEmpty()
                || Stream.of("src/lib.rs", "src/main.rs")
                        .anyMatch(root -> !facts(Paths.resolve(home, root)).isEmpty());
        // Where the repository holds only a part of a crate, its root is not known.
        if (isRoot(path) || !(rooted || (packaged && Paths.within(home, path).startsWith("tests/")))) {
            return Optional.of(direct);
        }
        List<String> parents = new ArrayList<>(declaredRoots(home));
        for (String folder = Paths.folder(path); !folder.equals(home); folder = Paths.folder(folder)) {
            String around = folder;
            Stream.of(".rs", "/mod.rs", "/lib.rs", "/main.rs").forEach(ending -> parents.add(around + ending));
        }
        return through(path, parents)
                .or(() -> through(path, revision.mentioning(Rust.ID, Set.of(stem(path), "automod"))));
    }

    private Optional<Route> through(String path, Collection<String> parents) {
        List<Route> found = new ArrayList<>();
        for (String parent : parents) {
            for (Fact line : parent.equals(path) ? List.<Fact>of() : facts(parent)) {
                if (line.kind().equals(MOD)
                        && targets(parent, line.text()).stream().anyMatch(pattern -> Glob.matches(pattern, path))) {
                    route(parent)
                            .ifPresent(outer -> found.add(new Route(
                                    Stream.concat(
                                                    outer.needs.stream(),
                                                    line.parts(NEEDS).stream().map(Fact::text))
                                            .toList(),
                                    outer.forTests || line.part(FOR_TESTS).isPresent())));
                }
            }
        }
        return found.stream()
                .min(Comparator.comparing((Route route) -> route.needs.contains("false"))
                        .thenComparing(route -> route.needs.size()));
    }

    /** The name by which a {@code mod} line knows the file. */
    static String stem(String path) {
        return Paths.name(path.replaceFirst("(/mod)?\\.rs$", ""));
    }

    /** The files that a path of modules may end in; its last names may be inline modules. */
    List<String> resolve(String from, String module) {
        List<String> names = new ArrayList<>(List.of(module.split("::")));
        if (names.isEmpty() || module.startsWith(FILE)) {
            return names.isEmpty() ? names : List.of(Paths.resolve(Paths.folder(from), names.get(0)));
        }
        String folder = folderOf(from);
        if (names.get(0).equals("crate")) {
            while (!isRoot(from)
                    && !folder.isEmpty()
                    && Stream.of("/lib.rs", "/main.rs").noneMatch(has(folder))
                    && !Paths.name(folder).matches("src|tests")) {
                folder = Paths.folder(folder);
            }
        } else if (!names.get(0).matches("self|super")) {
            return List.of();
        }
        for (String name : names) {
            folder = name.equals("super")
                    ? Paths.folder(folder)
                    : name.matches("self|crate") ? folder : Paths.resolve(folder, name);
        }
        return List.of(folder + ".rs", folder + "/mod.rs", folder + "/lib.rs", folder + "/main.rs");
    }

    private Predicate<String> has(String folder) {
        return ending -> !facts(folder + ending).isEmpty();
    }
}
