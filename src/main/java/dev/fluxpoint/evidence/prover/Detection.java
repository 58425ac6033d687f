package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Imports;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds the provers that a repository's files call for, as entries for the policy's {@code provers}. */
public final class Detection {
    public static final String KEY = Provers.KEY;

    private static final Pattern SAMPLE = Pattern.compile(
            "(^|/)(src/it|src/test/resources|fixtures|testdata|node_modules|vendor|lake-packages|_build|_opam|\\.[^/]+|[^/]*\\.toolbox)/");
    private static final Pattern APALACHE = Pattern.compile("(?m)^\\s*EXTENDS[\\w\\s,]*\\bApalache\\b");

    private final Bench bench;
    private final List<String> paths;
    private final List<Object> entries = new ArrayList<>();

    private Detection(Bench bench) {
        this.bench = bench;
        this.paths = bench.tree().paths().stream()
                .filter(path -> !bench.policy().isExcluded(path))
                .toList();
    }

    /** Those that the policy lacks: each the name of a tool, or a mapping of settings. */
    public static List<Object> unlisted(Bench bench) {
        Detection detection = new Detection(bench);
        detection.findAll();
        return detection.entries;
    }

    public static boolean listsAny(Bench bench) {
        return !Provers.of(bench.policy()).isEmpty();
    }

    private void findAll() {
        outermost(projects(Lake.PROJECT)).forEach(folder -> add(Tool.LEAN, folder));
        for (String folder : outermost(projects(CoqProject.NAMES))) {
            add(bench.tree().paths().contains(folder + "dune-project") ? Tool.COMMAND : Tool.COQ, folder);
        }
        homes(path -> path.endsWith(".dfy")).forEach(folder -> add(Tool.DAFNY, folder));
        projects(List.of(Aiken.PROJECT)).forEach(folder -> add(Tool.AIKEN, folder));
        kaniCrates().forEach(folder -> add(Tool.KANI, folder));
        for (String folder : homes(path -> Model.isConfig(bench, path))) {
            boolean symbolic = own(path -> path.startsWith(folder) && path.endsWith(".tla")).stream()
                    .anyMatch(path -> APALACHE.matcher(
                                    new Source(path, bench.tree().read(path)).text())
                            .find());
            add(symbolic ? Tool.APALACHE : Tool.TLC, folder);
        }
    }

    private void add(Tool tool, String folder) {
        if (Prove.folders(bench.policy(), tool).stream()
                .anyMatch(listed -> listed.startsWith(folder) || folder.startsWith(listed))) {
            return;
        }
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put(tool == Tool.COMMAND ? "run" : "tool", tool == Tool.COMMAND ? "dune build" : tool.id());
        if (!folder.isEmpty()) {
            settings.put(Prover.DIR, folder.substring(0, folder.length() - 1));
        }
        entries.add(folder.isEmpty() && tool != Tool.COMMAND ? tool.id() : settings);
    }

    private List<String> own(Predicate<String> wanted) {
        return paths.stream()
                .filter(path -> wanted.test(path) && !SAMPLE.matcher(path).find())
                .toList();
    }

    private Set<String> projects(List<String> markers) {
        return folders(own(path -> markers.contains(path.substring(path.lastIndexOf('/') + 1))));
    }

    /** The root, which also takes in files that come later, unless that would take in samples. */
    private List<String> homes(Predicate<String> wanted) {
        List<String> own = own(wanted);
        boolean alone =
                !own.isEmpty() && own.size() == paths.stream().filter(wanted).count();
        return alone ? List.of("") : outermost(folders(own));
    }

    private Set<String> kaniCrates() {
        Set<String> crates = projects(List.of("Cargo.toml"));
        Set<String> found = new TreeSet<>();
        Set<String> sources = Set.copyOf(own(path -> !crates.isEmpty() && path.endsWith(".rs")));
        for (String path : bench.tree().search(sources, Set.of("kani::proof"))) {
            if (new Source(path, bench.tree().read(path)).text().contains("kani::proof")) {
                crates.stream()
                        .filter(path::startsWith)
                        .max(Comparator.comparingInt(String::length))
                        .ifPresent(found::add);
            }
        }
        return found;
    }

    private static Set<String> folders(List<String> files) {
        return new TreeSet<>(files.stream().map(Imports::folder).toList());
    }

    /** Of folders in sorted order. */
    private static List<String> outermost(Collection<String> folders) {
        List<String> outer = new ArrayList<>();
        for (String folder : folders) {
            if (outer.isEmpty() || !folder.startsWith(outer.get(outer.size() - 1))) {
                outer.add(folder);
            }
        }
        return outer;
    }
}
