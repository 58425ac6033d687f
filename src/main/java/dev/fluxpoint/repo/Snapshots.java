package dev.fluxpoint.repo;

import dev.fluxpoint.process.Child;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * States of a folder, kept in a git repository of our own elsewhere. The folder's own repository, if it has one, is only
 * read. Files are kept byte for byte, and no cache is trusted. Several processes may share one store.
 */
public final class Snapshots {
    private final Disk disk;
    private final Path store;
    private final Map<String, String> environment;

    public Snapshots(Path root, Path store, Map<String, String> environment) {
        this.disk = new Disk(root);
        this.store = store.toAbsolutePath();
        this.environment = Map.copyOf(environment);
    }

    /** The store, whose {@link Repository#tree} reads a snapshot. */
    public Repository open() {
        return new Repository(store, environment);
    }

    /**
     * Keeps the files that fluxpoint sees, which leaves out build output and most that git ignores.
     *
     * @param more other paths to keep, where they exist
     * @return the snapshot's id, which is equal for equal states
     */
    public String take(Collection<String> more) {
        Set<String> paths = new TreeSet<>(more);
        try (Repository repository = new Repository(disk.root(), environment)) {
            WorkTree tree = repository.workTree(false);
            paths.addAll(tree.paths());
            tree.unfollowed().forEach(link -> paths.add(link.replaceFirst("/$", "")));
        }
        return keep(paths);
    }

    /** Keeps those of the paths that exist, and no others. */
    String keep(Collection<String> paths) {
        Set<String> kept = new TreeSet<>();
        Map<String, String> links = new HashMap<>();
        for (String path : paths) {
            String own = upToLink(path, links);
            Path file = disk.file(own);
            if ((Files.isRegularFile(file) || Files.isSymbolicLink(file)) && !file.startsWith(store)) {
                kept.add(own);
            }
        }
        return withIndex(index -> {
            git(index, kept, "update-index", "--add", "--remove", "-z", "--stdin");
            return git(index, List.of(), "write-tree").strip();
        });
    }

    public Set<String> paths(String snapshot) {
        return new TreeSet<>(Git.entries(read("ls-tree", "-r", "-z", "--name-only", snapshot)));
    }

    /** The paths that differ, or that one side lacks. */
    public Set<String> changed(String before, String after) {
        return new TreeSet<>(Git.entries(read("diff-tree", "-r", "-z", "--name-only", "--no-renames", before, after)));
    }

    /** As a patch; with {@code binary}, one that {@code git apply} takes whatever the files hold. */
    public String diff(String before, String after, boolean binary) {
        return read("diff-tree", "-r", "-p", binary ? "--binary" : "--find-renames", before, after);
    }

    /** As a patch of those paths alone. */
    public String diff(String before, String after, Collection<String> paths) {
        Stream<String> arguments = Stream.concat(
                Stream.of("diff-tree", "-r", "-p", "--find-renames", before, after, "--"),
                paths.stream().map(path -> ":(literal)" + path));
        return paths.isEmpty() ? "" : read(arguments.toArray(String[]::new));
    }

    /** Gives the snapshot a name by which git finds it in the store. */
    public void name(String snapshot, String name) {
        try {
            Files.createDirectories(store.resolve("refs/tags"));
            place("refs/tags/" + name, snapshot + "\n");
        } catch (IOException e) {
            throw new CannotCheck("Cannot keep snapshots in " + store + ": " + e, e);
        }
    }

    /** Writes those of the paths that the snapshot holds under another folder. */
    public void copy(String snapshot, Collection<String> paths, Path folder) {
        List<String> held = paths.stream().filter(paths(snapshot)::contains).toList();
        checkOut(snapshot, held, "--prefix=" + folder.toAbsolutePath() + "/");
    }

    /**
     * Makes those paths as they were, and deletes those that the snapshot lacks. A folder that stands where a file was,
     * and that still holds something, is renamed.
     */
    public void restore(String snapshot, Collection<String> paths) {
        Set<String> held = paths(snapshot);
        Map<String, String> links = new HashMap<>();
        for (String path : paths) {
            if (!held.contains(path) && upToLink(path, links).equals(path)) {
                delete(disk.file(path));
            }
        }
        List<String> wanted = paths.stream().filter(held::contains).toList();
        wanted.stream().filter(path -> upToLink(path, links).equals(path)).forEach(this::clear);
        checkOut(snapshot, wanted, "--prefix=");
    }

    /** Those of the paths that git would ignore under the {@code .gitignore} files of another folder. */
    Set<String> ignored(Path rules, Path excludes, Collection<String> paths) {
        // With "./" in front, no name passes for pathspec magic.
        List<String> asked = paths.stream().map(path -> "./" + path).toList();
        String[] arguments = {"-c", "core.excludesFile=" + excludes, "check-ignore", "--no-index", "-z", "--stdin"};
        return Git.entries(withIndex(index -> git(rules, index, asked, 1, arguments))).stream()
                .map(path -> path.substring(2))
                .collect(Collectors.toSet());
    }

    private void checkOut(String snapshot, List<String> paths, String prefix) {
        withIndex(index -> {
            git(index, List.of(), "read-tree", snapshot);
            return git(index, paths, "checkout-index", "--force", prefix, "-z", "--stdin");
        });
    }

    /** Makes way for a file. Git would delete a folder of that name with all in it, also what no snapshot holds. */
    public void clear(String path) {
        Path file = disk.file(path);
        if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS) && !file.toFile().delete()) {
            try {
                Files.move(file, disk.file(path + ".displaced-" + UUID.randomUUID()));
            } catch (IOException e) {
                throw new CannotCheck("Cannot move " + file + " aside: " + e, e);
            }
        }
    }

    private void delete(Path file) {
        try {
            if (!Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS) && Files.deleteIfExists(file)) {
                Path folder = file.getParent();
                while (folder != null
                        && !folder.equals(disk.root())
                        && folder.toFile().delete()) {
                    folder = folder.getParent();
                }
            }
        } catch (IOException e) {
            throw new CannotCheck("Cannot delete " + file + ": " + e, e);
        }
    }

    /** The path, or the link to a folder through which it leads. */
    private String upToLink(String path, Map<String, String> known) {
        int slash = path.lastIndexOf('/');
        if (slash < 0) {
            return path;
        }
        String folder = path.substring(0, slash);
        String link = known.get(folder);
        if (link == null) {
            String above = upToLink(folder, known);
            link = !above.equals(folder) || Files.isSymbolicLink(disk.file(folder)) ? above : "";
            known.put(folder, link);
        }
        return link.isEmpty() ? path : link;
    }

    private String read(String... arguments) {
        return withIndex(index -> git(index, List.of(), arguments));
    }

    private String withIndex(Function<Path, String> work) {
        Path index = store.resolve("index-" + UUID.randomUUID());
        try {
            create();
            try {
                return work.apply(index);
            } finally {
                Files.deleteIfExists(index);
            }
        } catch (IOException e) {
            throw new CannotCheck("Cannot keep snapshots in " + store + ": " + e, e);
        }
    }

    /** By hand, since two runs of {@code git init} at once get in each other's way. {@code HEAD} comes last. */
    private void create() throws IOException {
        if (!Files.exists(store.resolve("HEAD"))) {
            for (String folder : List.of("objects", "refs", "info")) {
                Files.createDirectories(store.resolve(folder));
            }
            place("info/attributes", "* -text -filter -ident -working-tree-encoding !diff\n");
            place("HEAD", "ref: refs/heads/none\n");
        }
    }

    private void place(String name, String text) throws IOException {
        Files.move(
                Files.writeString(store.resolve("new-" + UUID.randomUUID()), text),
                store.resolve(name),
                StandardCopyOption.ATOMIC_MOVE);
    }

    private String git(Path index, Collection<String> paths, String... arguments) {
        return git(disk.root(), index, paths, 0, arguments);
    }

    private String git(Path tree, Path index, Collection<String> paths, int worstCode, String... arguments) {
        Command plain = new Git(tree, environment).command(List.of(arguments));
        Map<String, String> variables = new HashMap<>(plain.environment());
        variables.keySet().removeIf(name -> name.startsWith("GIT_") && !name.equals("GIT_EXEC_PATH"));
        variables.putAll(Map.of(
                "GIT_DIR", store.toString(),
                "GIT_WORK_TREE", tree.toString(),
                "GIT_FLUSH", "0",
                "GIT_INDEX_FILE", index.toString(),
                "GIT_CONFIG_NOSYSTEM", "1",
                "GIT_CONFIG_GLOBAL", store.resolve("no-config").toString()));
        byte[] input = paths.stream()
                .map(path -> path + "\0")
                .collect(Collectors.joining())
                .getBytes(StandardCharsets.UTF_8);
        try {
            Exit exit = Child.run(
                    new Command(plain.arguments(), plain.directory(), variables, plain.limit(), plain.maxOutput()),
                    input);
            if (exit.code() > worstCode || exit.timedOut() || !exit.out().isWhole()) {
                throw new CannotCheck("git " + arguments[0] + " failed on the snapshots in " + store + ": "
                        + exit.err().text().strip());
            }
            return exit.out().text();
        } catch (IOException e) {
            throw new CannotCheck("git cannot be run (" + e.getMessage() + "). Install it, on the PATH.", e);
        }
    }
}
