package dev.fluxpoint.guard;

import dev.fluxpoint.store.Policy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Proof languages that fluxpoint does not read. Their files are named, so that silence is not taken for a pass. */
final class Uncovered {
    private static final Map<String, String> BY_SUFFIX = Map.ofEntries(
            Map.entry("als", "Alloy"),
            Map.entry("bpl", "Boogie"),
            Map.entry("compact", "Compact"),
            Map.entry("eca", "EasyCrypt"),
            Map.entry("idr", "Idris"),
            Map.entry("lidr", "Idris"),
            Map.entry("ivy", "Ivy"),
            Map.entry("miz", "Mizar"),
            Map.entry("mlw", "Why3"),
            Map.entry("why", "Why3"),
            Map.entry("nash", "Nash"),
            Map.entry("pebble", "Pebble"),
            Map.entry("pml", "Promela"),
            Map.entry("pvs", "PVS"),
            Map.entry("qnt", "Quint"),
            Map.entry("spthy", "Tamarin"),
            Map.entry("vpr", "Viper"));

    private Uncovered() {}

    static List<String> notices(Set<String> paths, Policy policy) {
        Map<String, Set<String>> files = new TreeMap<>();
        for (String path : paths) {
            String language = BY_SUFFIX.get(path.substring(path.lastIndexOf('.') + 1));
            // Pebble is also a template language for Java.
            if (language != null
                    && path.indexOf('.') >= 0
                    && !path.contains("resources/")
                    && !policy.isExcluded(path)) {
                files.computeIfAbsent(language, key -> new TreeSet<>()).add(path);
            }
        }
        List<String> notices = new ArrayList<>();
        files.forEach((language, own) -> notices.add(language + " is not covered, so nothing guards "
                + String.join(", ", own.stream().limit(3).toList())
                + (own.size() > 3 ? " and " + (own.size() - 3) + " more." : ".")));
        return notices;
    }
}
