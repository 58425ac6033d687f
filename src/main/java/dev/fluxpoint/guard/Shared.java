package dev.fluxpoint.guard;

import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.FileNames;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Sheet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** The files that are the same before and after. Each is read when a language asks for it, once for both sides. */
final class Shared {
    private final Catalogue catalogue;
    private final Policy policy;
    private final FileNames files;
    private final Function<String, Sheet> reader;
    private final BinaryOperator<Set<String>> search;
    private final Map<String, Set<String>> paths = new HashMap<>();
    private final Map<List<Object>, Set<String>> mentions = new HashMap<>();
    private final Map<String, Sheet> sheets = new ConcurrentHashMap<>();

    /** {@code search} takes candidates and words, and gives at least the candidates that hold one. */
    Shared(
            Catalogue catalogue,
            Policy policy,
            FileNames files,
            Function<String, Sheet> reader,
            BinaryOperator<Set<String>> search) {
        this.catalogue = catalogue;
        this.policy = policy;
        this.files = files;
        this.reader = reader;
        this.search = search;
    }

    synchronized Set<String> paths(String language) {
        return paths.computeIfAbsent(language, id -> guarded(id, files.paths()));
    }

    Set<String> named(String language, String fileName) {
        return guarded(language, files.named(fileName));
    }

    private Set<String> guarded(String language, Collection<String> among) {
        Set<String> read = catalogue.readBy(language, among);
        read.removeIf(policy::isExcluded);
        return read;
    }

    synchronized Set<String> mentioning(String language, Set<String> words) {
        if (words.isEmpty()) {
            return Set.of();
        }
        return mentions.computeIfAbsent(
                List.of(language, Set.copyOf(words)), key -> search.apply(paths(language), words));
    }

    Sheet sheet(String path) {
        Sheet sheet = sheets.get(path);
        if (sheet == null) {
            sheet = files.paths().contains(path) && !policy.isExcluded(path) ? reader.apply(path) : Sheet.EMPTY;
            sheets.put(path, sheet);
        }
        return sheet;
    }

    /** Spares a second reading of a file whose sheet is at hand. */
    void keep(String path, Sheet sheet) {
        sheets.put(path, sheet);
    }

    void prefetch(Collection<String> wanted) {
        Workers.forEach(
                wanted.stream().filter(path -> !sheets.containsKey(path)).toList(), this::tryToRead);
    }

    /** A failure is met again by whoever really asks for the file. */
    private void tryToRead(String path) {
        try {
            sheet(path);
        } catch (CannotCheck unreadable) {
            sheets.remove(path);
        }
    }
}
