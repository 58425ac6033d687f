package dev.fluxpoint.evidence.mutation;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/**
 * What is kept of a source file once it has been read.
 *
 * @param code a digest of all but its comments, its layout and the tests within it
 * @param tests a digest of the tests within it, or empty
 * @param packageFolder its package, as a folder
 * @param types those that it declares, nested ones joined by {@code $}
 *
 * @param logic whether anything in it could be mutated
 * @param mutable whether something in it certainly can
 */
record Outline(String code, String tests, String packageFolder, List<String> types, boolean logic, boolean mutable) {

    /** The binary names of its classes, as far as the source tells them. */
    List<String> classes(String path) {
        Set<String> names = new TreeSet<>(types);
        String stem = Places.stem(path);
        if (path.endsWith(".kt") && !stem.isEmpty()) {
            names.add(stem.substring(0, 1).toUpperCase(Locale.ROOT) + stem.substring(1) + "Kt");
        } else if (names.isEmpty()) {
            names.add(stem);
        }
        return names.stream()
                .map(name -> packageFolder.replace('/', '.') + name)
                .toList();
    }
}
