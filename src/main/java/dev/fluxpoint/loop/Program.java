package dev.fluxpoint.loop;

import dev.fluxpoint.store.Glob;
import java.util.List;

/**
 * What a program and its restrictions ask for.
 *
 * @param name the goal's first line
 * @param brief the program's sections but the criteria
 * @param items the criteria and then the restrictions
 * @param files the program and the restrictions, from the root
 * @param verify empty for the default
 */
record Program(
        String name,
        String brief,
        Kind kind,
        int iterations,
        int threshold,
        String output,
        List<String> scope,
        List<String> mayChange,
        List<String> tools,
        String verify,
        List<Item> items,
        List<String> files,
        List<String> warnings) {
    /** One thing that the evaluator judges. */
    record Item(String text, boolean hard, boolean outOfScope) {}

    static List<Glob> globs(List<String> paths) {
        return paths.stream()
                .map(path -> new Glob(path.equals(".") ? "**" : path))
                .toList();
    }
}
