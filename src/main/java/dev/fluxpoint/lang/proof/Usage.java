package dev.fluxpoint.lang.proof;

import dev.fluxpoint.lang.Revision;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds, across the files of the new revision, the declarations that use another. Names are resolved by their text. */
final class Usage {
    private record User(Entry entry, Set<String> words) {}

    private final String language;
    private final Revision revision;
    private final Set<String> changed;
    private final Lineage lineage;
    private final String[] kinds;
    private final Optional<Function<String, List<String>>> modules;
    private final Map<String, Set<String>> visible = new HashMap<>();
    private final Map<String, List<String>> importers = new HashMap<>();
    private final Map<String, Set<String>> members = new HashMap<>();
    private final Map<String, List<User>> files = new HashMap<>();

    /** @param kinds the parts in which a use counts */
    Usage(ProofLanguage language, Revision revision, Set<String> changed, Lineage lineage, String... kinds) {
        this.language = language.id();
        this.modules = language.modules(revision);
        this.revision = revision;
        this.changed = changed;
        this.lineage = lineage;
        this.kinds = kinds.clone();
    }

    boolean isOld(Entry entry) {
        return !changed.contains(entry.path()) || lineage.hasPast(entry);
    }

    /** An old theorem that uses it, directly or through the declarations that {@code through} allows. */
    Optional<Entry> theorem(Entry used, Predicate<Entry> through, Predicate<Entry> wanted) {
        Set<String> seen = new HashSet<>(Set.of(used.id()));
        Deque<Entry> open = new ArrayDeque<>(List.of(used));
        while (!open.isEmpty()) {
            Entry next = open.remove();
            for (boolean near : List.of(true, false)) {
                for (Entry user : near ? usersIn(next.path(), next) : users(next)) {
                    if (user.isTheorem() && isOld(user) && wanted.test(user)) {
                        return Optional.of(user);
                    }
                    if (through.test(user) && seen.add(user.id())) {
                        open.add(user);
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** The names that a namespace declares. */
    Set<String> members(String namespace) {
        return members.computeIfAbsent(
                namespace,
                name -> name.isEmpty()
                        ? Set.of()
                        : Entry.in(revision, language, revision.mentioning(language, Set.of(name))).stream()
                                .filter(entry -> ("." + entry.namespace()).endsWith("." + name + "."))
                                .map(Entry::simpleName)
                                .collect(Collectors.toCollection(TreeSet::new)));
    }

    /** The files that import a module with the name of this one. */
    List<String> importers(String path) {
        return importers.computeIfAbsent(path, key -> {
            String module = path.substring(path.lastIndexOf('/') + 1).replaceFirst("\\.\\w+$", "");
            String stem = "/" + Imports.folder(path) + module;
            Set<String> candidates = revision.mentioning(language, Set.of(module));
            revision.prefetch(language, candidates);
            return candidates.stream()
                    .filter(other -> revision.facts(language, other).stream()
                            .anyMatch(fact -> fact.kind().equals(Imports.IMPORT)
                                    && stem.endsWith("/" + fact.text().replace('.', '/'))))
                    .toList();
        });
    }

    List<Entry> users(Entry used) {

        // A symbol may be written in other ways, so a search for it would miss files.
        Set<String> paths = used.one(Entry.REACHED_BY).isEmpty()
                ? revision.mentioning(language, Set.of(used.simpleName()))
                : revision.paths(language);
        revision.prefetch(language, paths);
        return paths.stream()
                .flatMap(path -> usersIn(path, used).stream())
                .filter(user -> sees(user.path(), used.path()))
                .toList();
    }

    private boolean sees(String user, String used) {
        return modules.isEmpty()
                || user.equals(used)
                || visible.computeIfAbsent(
                                user, path -> Imports.closure(revision, language, Set.of(path), modules.get()))
                        .contains(used);
    }

    List<Entry> usersIn(String path, Entry used) {
        List<User> all = files.computeIfAbsent(path, this::read);
        if (!used.one(Entry.REACHED_BY).isEmpty()) {
            return all.stream()
                    .filter(user -> user.words.containsAll(used.triggers()) || user.entry.states(used.triggers()))
                    .map(User::entry)
                    .filter(user -> !user.id().equals(used.id()))
                    .toList();
        }
        String simple = used.simpleName();
        List<Entry> namesakes = all.stream()
                .map(User::entry)
                .filter(other -> other.name().endsWith(simple)
                        && other.simpleName().equals(simple)
                        && !other.id().equals(used.id()))
                .toList();
        return all.stream()
                .filter(user -> user.words.contains(simple) && !user.entry.id().equals(used.id()))
                .filter(user -> namesakes.isEmpty() || means(user, used, namesakes))
                .map(User::entry)
                .toList();
    }

    /** False when each use is qualified as, or stands closer to, a namesake in the user's own file. */
    private static boolean means(User user, Entry used, List<Entry> namesakes) {
        String simple = used.simpleName();
        if (user.words.stream().anyMatch(word -> word.contains(".") && ("." + used.name()).endsWith("." + word))) {
            return true;
        }
        boolean field = user.words.stream().anyMatch(word -> word.matches("[$%].*") && word.contains("." + simple));
        int own = closeness(user.entry, used);
        return field
                || (user.entry.opens(used)
                        && user.entry.states(List.of(simple))
                        && namesakes.stream()
                                .noneMatch(other -> !other.namespace().isEmpty() && closeness(user.entry, other) > 0))
                || namesakes.stream().noneMatch(other -> closeness(user.entry, other) > own);
    }

    private static int closeness(Entry user, Entry used) {
        boolean visible = user.name().startsWith(used.namespace());
        return visible ? 2 * used.namespace().length() + (user.path().equals(used.path()) ? 1 : 0) : -1;
    }

    private List<User> read(String path) {
        List<Entry> entries =
                changed.contains(path) ? lineage.afterIn(path) : Entry.in(revision, language, Set.of(path));
        return entries.stream()
                .map(entry -> new User(entry, entry.words(kinds)))
                .toList();
    }
}
