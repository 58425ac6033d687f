package dev.fluxpoint.store;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.repo.Tree;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** The recorded facts in one tree, read a file at a time. */
public final class Baseline {
    public static final String FOLDER = Tree.STORE + "baseline/";
    public static final String MANIFEST = FOLDER + "fluxpoint.manifest";

    /** Where the old baseline is for the instant in which a new one takes its place. */
    static final String SET_ASIDE = Tree.STORE + "baseline.old/";

    static final String FACTS = ".facts";
    static final String MEASURES = ".measures";
    static final String PENDING = ".pending";

    private final Tree tree;
    private final String folder;
    private final Manifest manifest;
    private final Map<String, Set<String>> bySuffix = new ConcurrentHashMap<>();

    private Baseline(Tree tree, String folder) {
        this.tree = tree;
        this.folder = folder;
        this.manifest = Manifest.read(manifestIn(folder), tree.read(manifestIn(folder)));
    }

    public static Optional<Baseline> open(Tree tree) {
        String folder = tree.paths().contains(MANIFEST) ? FOLDER : SET_ASIDE;
        return tree.paths().contains(manifestIn(folder)) ? Optional.of(new Baseline(tree, folder)) : Optional.empty();
    }

    static String manifestIn(String folder) {
        return folder + MANIFEST.substring(FOLDER.length());
    }

    public Manifest manifest() {
        return manifest;
    }

    /** Whether it holds the facts of sources; under a policy that names a ref it holds measures only. */
    public boolean holdsSources() {
        return manifest.policy().since().isEmpty();
    }

    /** The files that have facts, in no order. */
    public Set<String> paths() {
        return named(FACTS);
    }

    /** The names of the decisions whose losses are not recorded yet, and which excuse them until they are. */
    public Set<String> pending() {
        return named(PENDING);
    }

    public Sheet sheet(String path) {
        return sheet(path, record(path));
    }

    /** The bytes of a file's facts; none when it has no facts. */
    public byte[] record(String path) {
        String file = file(path);
        if (!tree.paths().contains(file)) {
            return new byte[0];
        }
        byte[] bytes = tree.read(file);
        // An emptied file is damaged, and must not pass for an absent one.
        return bytes.length == 0 ? new byte[] {'\n'} : bytes;
    }

    /** The facts in a {@link #record}. */
    public Sheet sheet(String path, byte[] record) {
        return record.length == 0 ? Sheet.EMPTY : SheetText.read(file(path), record);
    }

    /** What one gauge recorded, by the names that it gave. */
    public Map<String, List<Fact>> measures(String gauge) {
        String own = gauge + "/";
        Map<String, List<Fact>> measures = new TreeMap<>();
        for (String name : named(MEASURES)) {
            if (name.startsWith(own)) {
                String file = folder + name + MEASURES;
                measures.put(
                        name.substring(own.length()),
                        SheetText.read(file, tree.read(file)).facts(gauge));
            }
        }
        return measures;
    }

    /** Where the facts of a file are kept. */
    public String file(String path) {
        return folder + path + FACTS;
    }

    /** The files whose records are not certainly those of {@code committed}. */
    public Set<String> differing(Baseline committed) {
        Set<String> differing = new TreeSet<>();
        if (!folder.equals(committed.folder)) {
            differing.addAll(paths());
            differing.addAll(committed.paths());
            return differing;
        }
        for (String file : tree.differing(committed.tree, file -> is(file, FACTS))) {
            differing.add(name(file, FACTS));
        }
        return differing;
    }

    /** At least those of the candidates whose facts hold one of the words. */
    public Set<String> search(Set<String> candidates, Set<String> words) {
        Set<String> files = new HashSet<>();
        candidates.stream().filter(paths()::contains).forEach(path -> files.add(file(path)));
        Set<String> written = new HashSet<>();
        words.forEach(word -> written.add(Escapes.escape(word.strip(), "")));
        Set<String> hits = tree.search(files, written);
        Set<String> found = new HashSet<>(candidates);
        found.removeIf(path -> !hits.contains(file(path)));
        return found;
    }

    private Set<String> named(String suffix) {
        return bySuffix.computeIfAbsent(suffix, this::list);
    }

    private Set<String> list(String suffix) {
        Set<String> names = new LinkedHashSet<>();
        for (String file : tree.paths()) {
            if (is(file, suffix)) {
                names.add(name(file, suffix));
            }
        }
        return Collections.unmodifiableSet(names);
    }

    private boolean is(String file, String suffix) {
        return file.endsWith(suffix) && file.startsWith(folder);
    }

    private String name(String file, String suffix) {
        return file.substring(folder.length(), file.length() - suffix.length());
    }
}
