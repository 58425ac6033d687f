package dev.fluxpoint.repo;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds paths by their last part. They are indexed at the first question, and must not change after it. */
public final class FileNames {
    private final Set<String> paths;
    private final Map<String, List<String>> byName = new HashMap<>();

    public FileNames(Set<String> paths) {
        this.paths = paths;
    }

    public Set<String> paths() {
        return paths;
    }

    /** The paths of the files of that name, in no order. */
    public synchronized List<String> named(String fileName) {
        if (byName.isEmpty()) {
            paths.forEach(this::add);
        }
        return List.copyOf(byName.getOrDefault(fileName, List.of()));
    }

    private void add(String path) {
        byName.computeIfAbsent(path.substring(path.lastIndexOf('/') + 1), name -> new ArrayList<>(1))
                .add(path);
    }
}
