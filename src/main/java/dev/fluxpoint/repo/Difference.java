package dev.fluxpoint.repo;

import dev.fluxpoint.process.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Predicate;

/** Finds the files that differ, hashing only those whose ids are unknown. */
final class Difference {
    private Difference() {}

    static Set<String> between(Tree commit, Tree now, Predicate<String> wanted) {
        Set<String> differing = new ConcurrentSkipListSet<>();
        List<String> suspects = new ArrayList<>();
        int kept = 0;
        for (String path : now.paths()) {
            String id = now.id(path);
            String old = commit.id(path);
            kept += old.isEmpty() ? 0 : 1;
            if ((id.isEmpty() || !id.equals(old)) && wanted.test(path)) {
                suspects.add(path);
            }
        }
        Workers.forEach(suspects, path -> {
            if (!now.holds(path, commit.id(path))) {
                differing.add(path);
            }
        });
        if (kept == commit.paths().size()) {
            return differing;
        }
        Set<String> present = now.paths();
        for (String path : commit.paths()) {
            if (!present.contains(path) && wanted.test(path)) {
                differing.add(path);
            }
        }
        return differing;
    }
}
