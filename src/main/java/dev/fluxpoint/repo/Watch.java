package dev.fluxpoint.repo;

import dev.fluxpoint.process.Exit;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Snapshots of a folder in which something untrusted works. What is watched is settled beforehand, so that editing a
 * {@code .gitignore}, the index or a build file neither hides a file nor makes an old one look new.
 */
public final class Watch {
    private static final String IGNORE = ".gitignore";

    private final Disk disk;
    private final Snapshots snapshots;
    private final Path rules;
    private final Path excludes;

    /**
     * What was settled.
     *
     * @param prefix the root's place in its repository
     * @param blind folders that are never entered: build output, virtual environments and other repositories
     * @param modes the permissions of the files that not everyone may read, which git would not keep
     */
    public record Terms(String prefix, Set<String> blind, Map<String, String> modes) {}

    /** {@code folder} is outside the root, and holds the ignore rules. */
    public Watch(Path root, Snapshots snapshots, Path folder) {
        this.disk = new Disk(root);
        this.snapshots = snapshots;
        this.rules = folder.resolve("tree");
        this.excludes = folder.resolve("excludes");
    }

    /** Copies today's ignore rules, by which all later snapshots go. */
    public Terms settle(Map<String, String> environment) {
        Git git = new Git(disk.root(), environment);
        Exit place = git.attempt("rev-parse", "--show-prefix", "--git-path", "info/exclude");
        // A folder that the repository around it ignores stands alone.
        List<String> lines = place.out().text().lines().toList();
        boolean inGit = place.succeeded()
                && (lines.get(0).isEmpty()
                        || !git.attempt("check-ignore", "-q", ".").succeeded());
        String prefix = inGit ? lines.get(0) : "";
        try {
            Disk shadow = new Disk(Files.createDirectories(rules));
            String outer = inGit ? text(personal(git, environment)) + text(disk.file(lines.get(1))) : "";
            Files.writeString(excludes, outer, StandardCharsets.ISO_8859_1);
            String up = "";
            for (String folder = prefix; !folder.isEmpty(); ) {
                folder = Layout.parent(folder);
                up += "../";
                copyRules(shadow, folder, up);
            }
            for (String path : files(Set.of(), new HashSet<>())) {
                if (path.equals(Layout.parent(path) + IGNORE)) {
                    copyRules(shadow, prefix + Layout.parent(path), Layout.parent(path));
                }
            }
        } catch (IOException e) {
            throw new CannotCheck("Cannot copy the ignore rules to " + rules + ": " + e, e);
        }
        return new Terms(prefix, Set.of(), Map.of());
    }

    /** Adds what is there today. For when only a person has been at work. */
    public Terms survey(Terms terms) {
        Set<String> entered = new HashSet<>();
        Set<String> blind = new TreeSet<>(terms.blind());
        Map<String, String> modes = new TreeMap<>();
        try {
            for (String path : files(terms.blind(), entered)) {
                Path file = disk.file(path);
                PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
                if (view != null && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                    Set<PosixFilePermission> mode = view.readAttributes().permissions();
                    if (!mode.contains(PosixFilePermission.OTHERS_READ)) {
                        modes.put(path, PosixFilePermissions.toString(mode));
                    }
                }
            }
            for (String folder : entered) {
                try (Stream<Path> entries = Files.list(disk.file(folder))) {
                    entries.filter(entry -> Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS))
                            .map(entry -> folder + Disk.name(entry) + "/")
                            .filter(inner -> !entered.contains(inner))
                            .forEach(blind::add);
                }
            }
        } catch (IOException e) {
            throw new CannotCheck(disk.root() + " cannot be listed (" + e + "). Make it readable.", e);
        }
        return new Terms(terms.prefix(), blind, modes);
    }

    /**
     * Keeps the watched files, and gives the snapshot's id.
     *
     * @param known paths to keep wherever they lie
     * @param spokenOf whether a file is kept although it is ignored
     * @param apart files that are never kept
     */
    public String take(Terms terms, Collection<String> known, Predicate<String> spokenOf, Set<String> apart) {
        List<String> files = files(terms.blind(), new HashSet<>());
        Set<String> ignored = ignored(terms, files);
        Set<String> paths = new HashSet<>(known);
        files.stream()
                .filter(path -> !ignored.contains(path) || spokenOf.test(path))
                .forEach(paths::add);
        paths.removeAll(apart);
        return snapshots.keep(paths);
    }

    public Set<String> ignored(Terms terms, Collection<String> paths) {
        List<String> fromTop = paths.stream().map(terms.prefix()::concat).toList();
        return snapshots.ignored(rules, excludes, fromTop).stream()
                .map(path -> path.substring(terms.prefix().length()))
                .collect(Collectors.toSet());
    }

    /** As {@link Snapshots#restore}, and a private file stays private. */
    public void restore(Terms terms, String snapshot, Collection<String> paths) {
        snapshots.restore(snapshot, paths);
        for (String path : paths) {
            String mode = terms.modes().get(path);
            if (mode != null && disk.hasFile(path) && !Files.isSymbolicLink(disk.file(path))) {
                try {
                    Set<PosixFilePermission> wanted = new HashSet<>(PosixFilePermissions.fromString(mode));
                    // The snapshot knows whether it was a program.
                    wanted.remove(PosixFilePermission.OWNER_EXECUTE);
                    Files.getPosixFilePermissions(disk.file(path)).stream()
                            .filter(PosixFilePermission.OWNER_EXECUTE::equals)
                            .forEach(wanted::add);
                    Files.setPosixFilePermissions(disk.file(path), wanted);
                } catch (IOException e) {
                    throw new CannotCheck("Cannot give " + path + " its permissions " + mode + " again: " + e, e);
                }
            }
        }
    }

    private List<String> files(Set<String> blind, Set<String> entered) {
        return Walk.from(
                disk,
                "",
                folder -> !blind.contains(folder)
                        && !folder.equals(WorkTree.SCRATCH)
                        && (folder.isEmpty() || !disk.hasFile(folder + "pyvenv.cfg"))
                        && entered.add(folder));
    }

    private void copyRules(Disk shadow, String to, String from) throws IOException {
        Files.createDirectories(shadow.file(to));
        Files.writeString(shadow.file(to + IGNORE), text(disk.file(from + IGNORE)), StandardCharsets.ISO_8859_1);
    }

    private Path personal(Git git, Map<String, String> environment) {
        String named = git.attempt("config", "--path", "core.excludesFile")
                .out()
                .text()
                .strip();
        String settings = environment.getOrDefault("XDG_CONFIG_HOME", "");
        String usual =
                (settings.isEmpty() ? environment.getOrDefault("HOME", "") + "/.config" : settings) + "/git/ignore";
        return disk.root().resolve(named.isEmpty() ? usual : named);
    }

    /** Byte for byte. */
    private static String text(Path file) throws IOException {
        return Files.isRegularFile(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) + "\n" : "";
    }
}
