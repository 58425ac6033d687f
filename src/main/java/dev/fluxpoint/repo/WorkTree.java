package dev.fluxpoint.repo;

import dev.fluxpoint.process.Exit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** The files on disk. Git, where there is one, says what is ignored and what need not be read. */
public final class WorkTree implements Tree {
    /** Where fluxpoint keeps what is never committed. */
    public static final String SCRATCH = STORE + "local/";

    /** Git searches for each word in turn; beyond these few, one pass of our own is quicker. */
    private static final int FEW_WORDS = 4;

    private static final int FEW_FILES = 200;

    private final Disk disk;
    private final Git git;
    private final Blobs blobs;
    private final Map<String, String> ids = new LinkedHashMap<>();
    private final Set<String> paths = Collections.unmodifiableSet(ids.keySet());
    private final FileNames names = new FileNames(paths);
    private final Map<String, String> sparse = new HashMap<>();
    private final Map<String, String> editedFrom = new HashMap<>();
    private final Set<String> ignored = new TreeSet<>();
    private final Set<String> unfollowed = new TreeSet<>();
    private final Map<List<String>, Set<String>> searches = new ConcurrentHashMap<>();

    WorkTree(Disk disk, Git git, Blobs blobs) {
        this.disk = disk;
        this.git = git;
        this.blobs = blobs;
    }

    /** Adds a file that git has found to be that blob. */
    void addUnchanged(String path, String id) {
        ids.put(path, id);
    }

    /** Notes that git has found a file to be no longer that blob, which spares hashing it. */
    void noteEdited(String path, String id) {
        editedFrom.put(path, id);
    }

    /** Adds a file that a sparse checkout left out. */
    void addSparse(String path, String id) {
        ids.put(path, id);
        sparse.put(path, id);
    }

    /** Adds a file if it is really there, and says whether it was. */
    boolean addFromDisk(String path) {
        if (disk.hasFile(path) && !path.startsWith(SCRATCH)) {
            ids.put(path, "");
            return true;
        }
        Path file = disk.file(path);
        if (Files.exists(file) && !disk.isInside(path)) {
            unfollowed.add(Files.isDirectory(file) ? path + "/" : path);
        } else if (Layout.isFollowed(path) && Files.isDirectory(file)) {
            Walk.from(disk, path + "/", folder -> true).stream()
                    .filter(disk::hasFile)
                    .forEach(inner -> ids.put(inner, ""));
        }
        return false;
    }

    void addIgnored(String path) {
        if (addFromDisk(path)) {
            ignored.add(path);
        }
    }

    /** The files that are here although git ignores them, and that a fresh clone therefore lacks. */
    public Set<String> ignored() {
        return Collections.unmodifiableSet(ignored);
    }

    WorkTree withoutOutput() {
        Layout.removeOutput(ids.keySet());
        return this;
    }

    /** The links to somewhere outside the root; those to a folder end with a slash. */
    public Set<String> unfollowed() {
        return Collections.unmodifiableSet(unfollowed);
    }

    /** How many files a sparse checkout left out; they are read from git. */
    public int leftOut() {
        return sparse.size();
    }

    @Override
    public Set<String> paths() {
        return paths;
    }

    @Override
    public FileNames names() {
        return names;
    }

    @Override
    public byte[] read(String path) {
        String id = sparse.get(path);
        return id == null ? disk.read(path) : blobs.read(id, path);
    }

    @Override
    public String id(String path) {
        return ids.getOrDefault(path, "");
    }

    @Override
    public boolean holds(String path, String blob) {
        return !blob.equals(editedFrom.get(path)) && Tree.super.holds(path, blob);
    }

    @Override
    public Set<String> search(Set<String> candidates, Set<String> words) {
        Set<String> unknown = new HashSet<>();
        Set<String> patterns = new TreeSet<>();
        for (String path : candidates) {
            if (id(path).isEmpty() || sparse.containsKey(path)) {
                unknown.add(path);
            } else {
                patterns.add(pattern(path));
            }
        }
        boolean plain = words.stream().noneMatch(word -> word.isEmpty() || word.contains("\n"));
        if (words.isEmpty() || words.size() > FEW_WORDS || !plain || candidates.size() - unknown.size() < FEW_FILES) {
            return Tree.super.search(candidates, words);
        }
        Set<String> found = new HashSet<>(grep(patterns.size() > FEW_FILES ? Set.of(".") : patterns, words));
        found.retainAll(candidates);
        found.addAll(Tree.super.search(unknown, words));
        return found;
    }

    private Set<String> grep(Set<String> patterns, Set<String> words) {
        List<String> arguments = new ArrayList<>(
                List.of("grep", "-l", "-z", "-F", "--no-color", "--no-recurse-submodules", "-f", "-", "--"));
        arguments.addAll(patterns);
        String input = String.join("\n", new TreeSet<>(words));
        return searches.computeIfAbsent(List.of(patterns.toString(), input), key -> {
            Exit exit = git.attempt(arguments, input);
            return exit.code() > 1
                    ? paths
                    : new HashSet<>(Git.entries(exit.out().text()));
        });
    }

    /** A pathspec that takes in the file. */
    private static String pattern(String path) {
        int start = path.length();
        while (start > 0 && path.charAt(start - 1) >= 'a' && path.charAt(start - 1) <= 'z') {
            start--;
        }
        return "*" + path.substring(start);
    }
}
