package dev.fluxpoint.evidence.mutation;

import java.util.Comparator;
import java.util.List;

/**
 * One mutant as a report gives it.
 *
 * @param member the method that the tool names, or empty when only the place can tell
 * @param nested whether it lies in a part that the compiler split off, where {@code index} starts again
 * @param column from 0, or -1 when the tool gives none
 * @param variant with {@code index}, tells it from other mutants of its kind in the same place
 */
record Sighting(
        String member,
        boolean nested,
        int line,
        int column,
        int variant,
        int index,
        String kind,
        String description,
        State state) {
    /** An order that the layout of the code does not change. */
    static final Comparator<Sighting> ORDER = Comparator.comparing(Sighting::kind)
            .thenComparing(Sighting::nested)
            .thenComparingInt(each -> each.nested ? each.line : 0)
            .thenComparingInt(Sighting::column)
            .thenComparingInt(Sighting::variant)
            .thenComparingInt(Sighting::index)
            .thenComparingInt(Sighting::line);

    /** The same in every report of the same sources. */
    List<Object> identity() {
        return List.of(member, line, column, variant, index, kind);
    }
}
