package dev.fluxpoint.lang;

import dev.fluxpoint.ratchet.Fact;
import java.util.List;
import java.util.Set;

/** One state of the repository, as facts: a baseline, a commit or the working tree. Files are read on demand. */
public interface Revision {
    /**
     * The files of one language, by its id, sorted, found without reading them. A baseline keeps no file that has no
     * facts, so such a file must mean the same whether it is listed or not.
     */
    Set<String> paths(String language);

    /** Those of its {@link #paths} that have this file name, sorted. */
    default List<String> named(String language, String fileName) {
        String ending = "/" + fileName;
        return paths(language).stream()
                .filter(path -> path.endsWith(ending) || path.equals(fileName))
                .toList();
    }

    /** Empty when the file is absent or excluded. Asking twice reads once. */
    List<Fact> facts(String language, String path);

    /** At least those files of the language whose facts hold one of the words. It may search every file. */
    Set<String> mentioning(String language, Set<String> words);

    /** Says that these files will be asked for, so that they can be read together. */
    default void prefetch(String language, Set<String> paths) {}
}
