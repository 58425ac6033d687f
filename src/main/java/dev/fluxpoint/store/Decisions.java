package dev.fluxpoint.store;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Disk;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The decisions in a folder on disk, newest first.
 *
 * @param read by name
 * @param unreadable why each of the others cannot be read
 * @param older how many were left unopened
 */
public record Decisions(Map<String, Decision> read, List<String> unreadable, int older) {
    public static final Decisions NONE = new Decisions(Map.of(), List.of(), 0);

    /** A name starts with its day. */
    public static Decisions latest(Path root, int most) {
        String[] files = root.resolve(Decision.FOLDER).toFile().list();
        if (files == null) {
            return NONE;
        }
        Disk disk = new Disk(root);
        List<String> names = Stream.of(files)
                .filter(file -> file.endsWith(Decision.SUFFIX) && disk.isInside(Decision.FOLDER + file))
                .map(file -> file.substring(0, file.length() - Decision.SUFFIX.length()))
                .sorted(Comparator.reverseOrder())
                .toList();
        Map<String, Decision> read = new LinkedHashMap<>();
        List<String> unreadable = new ArrayList<>();
        for (String name : names.subList(0, Math.min(most, names.size()))) {
            try {
                read.put(name, Decision.read(name, disk.read(Decision.file(name))));
            } catch (CannotCheck e) {
                unreadable.add(String.valueOf(e.getMessage()));
            }
        }
        return new Decisions(
                Collections.unmodifiableMap(read), List.copyOf(unreadable), Math.max(0, names.size() - most));
    }
}
