package dev.fluxpoint.repo;

import dev.fluxpoint.ratchet.CannotCheck;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** The files under the root in one state of the repository, without build output. Safe for use by many threads. */
public interface Tree {
    /** The folder that holds the baseline, decisions and the policy. */
    String STORE = ".fluxpoint/";

    /** Relative to the root, with forward slashes, in no order. */
    Set<String> paths();

    /**
     * The content of one of its {@link #paths}.
     *
     * @throws CannotCheck when it is unreadable or too large
     */
    byte[] read(String path);

    /** The file's blob id where that is known without reading it, or else empty. */
    String id(String path);

    /** At least those of the candidates that hold one of the words. */
    default Set<String> search(Set<String> candidates, Set<String> words) {
        return new Words(words).scan(this, candidates);
    }

    /** Whether the file is certainly that blob, as git would check it out. */
    default boolean holds(String path, String blob) {
        if (blob.isEmpty() || !paths().contains(path)) {
            return false;
        }
        try {
            return id(path).isEmpty() ? BlobId.names(blob, read(path)) : id(path).equals(blob);
        } catch (CannotCheck unreadable) {
            return false;
        }
    }

    /** Its paths, to be found by name. */
    default FileNames names() {
        return new FileNames(paths());
    }

    /** The files under a folder, sorted. */
    default Set<String> under(String folder) {
        Set<String> found = new TreeSet<>();
        for (String path : paths()) {
            if (path.startsWith(folder)) {
                found.add(path);
            }
        }
        return found;
    }

    /** The wanted paths that differ from {@code commit}, or that one side lacks. */
    default Set<String> differing(Tree commit, Predicate<String> wanted) {
        return Difference.between(commit, this, wanted);
    }
}
