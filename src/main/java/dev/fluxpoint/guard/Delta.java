package dev.fluxpoint.guard;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.repo.FileNames;
import dev.fluxpoint.store.Sheet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** Two revisions, held as the sheets that differ on top of the files that they share. */
final class Delta {
    private final Shared shared;
    private final Map<String, Sheet> before = new ConcurrentHashMap<>();
    private final Map<String, Sheet> after = new ConcurrentHashMap<>();

    Delta(Shared shared) {
        this.shared = shared;
    }

    /** Notes both sheets of a file, and says whether they differ. */
    boolean put(String path, Sheet old, Sheet now) {
        if (old.sameAs(now)) {
            return false;
        }
        before.put(path, old);
        after.put(path, now);
        return true;
    }

    Revision today() {
        return new Side(after);
    }

    Set<String> changed() {
        return Collections.unmodifiableSet(new TreeSet<>(after.keySet()));
    }

    List<Finding> findings(List<Language> languages, Journal journal) {
        List<Finding> findings = new ArrayList<>();
        comparisons(languages, journal).forEach(family -> findings.addAll(family.findings()));
        return findings;
    }

    /** One for each family. A language that cannot link is an error in the journal; the others still have their say. */
    Collection<Comparison> comparisons(List<Language> languages, Journal journal) {
        Set<String> changed = changed();
        if (changed.isEmpty()) {
            return List.of();
        }
        Revision old = new Side(before);
        Revision now = new Side(after);
        Map<String, Comparison> families = new LinkedHashMap<>();
        for (Language language : languages) {
            try {
                families.merge(language.family(), language.link(old, now, changed), Comparison::and);
            } catch (CannotCheck e) {
                journal.error(e);
            }
        }
        return families.values();
    }

    private final class Side implements Revision {
        private final Map<String, Sheet> own;
        private final FileNames ownNames;
        private final Map<String, Set<String>> paths = new ConcurrentHashMap<>();

        Side(Map<String, Sheet> own) {
            this.own = own;
            this.ownNames = new FileNames(own.keySet());
        }

        @Override
        public Set<String> paths(String language) {
            return paths.computeIfAbsent(language, id -> withOwn(id, shared.paths(id), own.keySet()));
        }

        @Override
        public List<String> named(String language, String fileName) {
            return List.copyOf(withOwn(language, shared.named(language, fileName), ownNames.named(fileName)));
        }

        @Override
        public List<Fact> facts(String language, String path) {
            Sheet sheet = own.get(path);
            return (sheet == null ? shared.sheet(path) : sheet).facts(language);
        }

        @Override
        public Set<String> mentioning(String language, Set<String> words) {
            return withOwn(language, shared.mentioning(language, words), own.keySet());
        }

        @Override
        public void prefetch(String language, Set<String> wanted) {
            shared.prefetch(
                    wanted.stream().filter(path -> !own.containsKey(path)).toList());
        }

        /** Sorted as a list, which costs little since git's order is nearly the same. */
        private Set<String> withOwn(String language, Set<String> sharedPaths, Collection<String> ownPaths) {
            List<String> all = new ArrayList<>(sharedPaths);
            all.removeIf(own::containsKey);
            for (String path : ownPaths) {
                if (!facts(language, path).isEmpty()) {
                    all.add(path);
                }
            }
            Collections.sort(all);
            return Collections.unmodifiableSet(new LinkedHashSet<>(all));
        }
    }
}
