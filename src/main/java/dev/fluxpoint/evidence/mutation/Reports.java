package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.evidence.Notes;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.store.Glob;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the reports, in their tools' default places and those of the policy, and gives each to its project. */
final class Reports {
    private static final Pattern USUAL_NAME = Pattern.compile("mutations?\\b.*\\.(xml|json)|outcomes\\b.*\\.json");
    private static final Pattern TIMESTAMP = Pattern.compile("\\d{12,}");
    private static final Set<String> NEVER = Set.of(".git", "node_modules", ".fluxpoint");

    private final Places places;
    private final Notes notes;
    private final Map<Path, Project> found = new TreeMap<>();
    /** Those that may speak of any module. */
    private final Set<Path> shared = new HashSet<>();

    private final Map<Project, List<Report>> read = new TreeMap<>();

    private Reports(Places places) {
        this.places = places;
        this.notes = places.bench.notes();
    }

    /** Their entries and killers are named from the root. */
    static Map<Project, List<Report>> of(Places places, Optional<ToolConfig> config) {
        Reports reports = new Reports(places);
        try {
            for (Tool tool : Tool.values()) {
                Set<String> folders = new TreeSet<>(places.folders(tool));
                folders.add("");
                places.bench.build().ifPresent(build -> folders.add(build.folder()));
                for (String folder : folders) {
                    reports.findUsual(new Project(tool, folder), folder);
                }
            }
            if (config.isPresent()) {
                reports.findUsual(config.get().project(), config.get().output());
            }
            for (String pattern : MutationPolicy.reports(places.bench.policy())) {
                reports.findNamed(pattern);
            }
            for (Map.Entry<Path, Project> each : reports.found.entrySet()) {
                reports.read(each.getKey(), each.getValue());
            }
        } catch (IOException e) {
            throw new CannotCheck("A mutation report cannot be read (" + e + "). Make it readable, or delete it.", e);
        }
        return reports.read;
    }

    private void findUsual(Project project, String folder) throws IOException {
        if (!places.isJudgedNow(project)
                || (!folder.isEmpty() && places.bench.policy().isExcluded(folder))) {
            return;
        }
        Path home = places.disk.file(folder);
        List<Path> folders = switch (project.tool()) {
            case PIT -> pitFolders(project, home);
            case STRYKER -> List.of(home.resolve("reports/mutation"));
            case CARGO -> List.of(home.resolve("mutants.out"));
        };
        String ending = project.tool() == Tool.PIT ? ".xml" : ".json";
        for (Path each : folders) {
            for (Path file : filesUnder(each)) {
                String name = String.valueOf(file.getFileName());
                if (USUAL_NAME.matcher(name).matches() && name.endsWith(ending)) {
                    found.put(file, project);
                }
            }
        }
    }

    /** Outside a build, the last one's receipt knows where the POM has PIT write. */
    private List<Path> pitFolders(Project project, Path home) {
        List<Path> folders =
                new ArrayList<>(List.of(home.resolve("target/pit-reports"), home.resolve("build/reports/pitest")));
        places.bench.build().ifPresent(build -> folders.addAll(new PitRun(build).reportFolders()));
        Receipt.read(places, project)
                .ifPresent(last -> last.folders().stream()
                        .map(Path::of)
                        .filter(folder -> folder.startsWith(places.bench.root()))
                        .forEach(folders::add));
        return folders;
    }

    private void findNamed(String pattern) throws IOException {
        Glob glob = new Glob(pattern);
        String fixed = pattern.split("[*?]", 2)[0];
        boolean files = pattern.matches(".*\\.(xml|json)");
        for (Path file : filesUnder(places.disk.file(fixed.equals(pattern) ? fixed : parent(fixed)))) {
            String path = nameOf(file);
            if (!glob.matches(path)
                    || !(files || USUAL_NAME.matcher(Places.name(path)).matches())) {
                continue;
            }
            if (path.endsWith(".xml")) {
                shared.add(file);
                found.put(file, new Project(Tool.PIT, places.owner(Tool.PIT, path)));
            } else if (!found.containsKey(file)) {
                Set<String> keys = new HashSet<>();
                Report.requireSmall(path, file);
                JsonStream.read(path, file, json -> json.fields(keys::add));
                Tool tool = keys.contains("outcomes") ? Tool.CARGO : Tool.STRYKER;
                found.put(file, new Project(tool, places.owner(tool, path)));
            }
        }
    }

    private static String parent(String start) {
        return start.substring(0, start.lastIndexOf('/') + 1);
    }

    /** Of PIT's timestamped folders, only the latest counts. */
    private List<Path> filesUnder(Path start) throws IOException {
        if (!Files.exists(start)) {
            return List.of();
        }
        Path place = start.toRealPath();
        boolean built = places.bench
                .build()
                .filter(build -> start.startsWith(build.output()))
                .isPresent();
        if (!place.startsWith(places.disk.root()) && !built) {
            notes.notice(nameOf(start) + " was not read: it lies outside the root, or links there.");
            return List.of();
        }
        if (!Files.isDirectory(place)) {
            return List.of(place);
        }
        List<Path> files = new ArrayList<>();
        List<Path> dated = new ArrayList<>();
        try (Stream<Path> listing = Files.list(place)) {
            for (Path child : listing.sorted().toList()) {
                String name = String.valueOf(child.getFileName());
                if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)) {
                    files.add(child);
                } else if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)
                        && TIMESTAMP.matcher(name).matches()) {
                    dated = filesUnder(child);
                } else if (!NEVER.contains(name) && !(Files.isSymbolicLink(child) && Files.isDirectory(child))) {
                    files.addAll(filesUnder(child));
                }
            }
        }
        files.addAll(dated);
        return files;
    }

    private String nameOf(Path file) {
        Path root = places.disk.root();
        return (file.startsWith(root) ? root.relativize(file) : file).toString().replace(File.separatorChar, '/');
    }

    private void read(Path file, Project home) throws IOException {
        if (!shared.contains(file) && !places.isJudgedNow(home)) {
            return;
        }
        Report written = new Report(nameOf(file), file, home.tool());
        try {
            switch (home.tool()) {
                case PIT -> PitReport.read(written);
                case STRYKER -> StrykerReport.read(written);
                case CARGO -> CargoReport.read(written);
            }
        } catch (IOException e) {
            throw written.refused("cannot be read (" + e + ")");
        }
        Map<Project, Report> parts = new TreeMap<>();
        if (!shared.contains(file)) {
            parts.put(home, written.emptied());
        }
        for (Map.Entry<String, Report.Entry> each : written.entries.entrySet()) {
            String key = Places.relative(each.getKey())
                    .filter(path -> !path.isEmpty())
                    .orElseThrow(() -> written.refused("names `" + each.getKey() + "`, which is outside its project"));
            String path = home.tool() == Tool.PIT ? sourceOf(key, home) : home.folder() + key;
            Project owner = home.tool() == Tool.PIT && !places.holds(home, path)
                    ? new Project(Tool.PIT, places.owner(Tool.PIT, path))
                    : home;
            if (owner.equals(home) || shared.contains(file)) {
                parts.computeIfAbsent(owner, project -> written.emptied())
                        .entries
                        .put(path, each.getValue());
            } else {
                notes.notice(written.name + " holds classes of other modules, which were left out. To have them"
                        + " judged, name it under `mutation.reports` in the policy.");
            }
        }
        parts.forEach((project, part) -> {
            if (places.isJudgedNow(project)) {
                read.computeIfAbsent(project, key -> new ArrayList<>()).add(part);
            }
        });
    }

    /** The file that a class was compiled from, or where it would lie. Kotlin's need not lie in its package's folder. */
    private String sourceOf(String packaged, Project home) {
        String name = Places.name(packaged);
        List<String> candidates = places.named(Places.stem(name)).stream()
                .filter(path -> Places.name(path).equals(name) && Tool.PIT.isCode(path))
                .filter(path -> !Tool.PIT.isTestSide(
                        path.substring(places.owner(Tool.PIT, path).length())))
                .filter(path -> ("/" + path).endsWith("/" + packaged) || !name.endsWith(".java"))
                .filter(path -> places.outline(path).packageFolder().equals(parent(packaged))
                        || path.endsWith("/java/" + packaged))
                .toList();
        return candidates.stream()
                .filter(path -> places.holds(home, path))
                .findFirst()
                .or(() -> candidates.stream().findFirst())
                .orElse(home.folder() + "src/main/java/" + packaged);
    }
}
