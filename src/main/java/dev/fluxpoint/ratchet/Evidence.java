package dev.fluxpoint.ratchet;

import java.util.ArrayList;
import java.util.List;

/** The facts of one revision, with their references resolved. */
public record Evidence(List<Hatch> hatches, List<Obligation> obligations, List<Measure> measures) {
    public static final Evidence NONE = new Evidence(List.of(), List.of(), List.of());

    public Evidence {
        hatches = List.copyOf(hatches);
        obligations = List.copyOf(obligations);
        measures = List.copyOf(measures);
    }

    Evidence and(Evidence other) {
        return new Evidence(
                both(hatches, other.hatches), both(obligations, other.obligations), both(measures, other.measures));
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
