package dev.fluxpoint.ratchet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The facts of one revision, with their references resolved. */
public record Evidence(List<Hatch> hatches, List<Obligation> obligations, List<Measure> measures) {
    public static final Evidence NONE = new Evidence(List.of(), List.of(), List.of());

    public Evidence {
        hatches = List.copyOf(hatches);
        obligations = List.copyOf(obligations);
        measures = List.copyOf(measures);
    }

    /** Every way around a check that it holds, once each, as the finding that adding it would be. */
    public List<Finding> openings() {
        List<Finding> openings = new ArrayList<>();
        hatches.forEach(hatch -> openings.add(hatch.opened()));
        Map<List<Object>, Finding> shared = new LinkedHashMap<>();
        Consumer<Finding> once = found -> shared.putIfAbsent(
                List.of(found.rule().id(), found.site().path(), found.site().line(), found.after()), found);
        for (Obligation obligation : obligations) {
            obligation.hatches().forEach(hatch -> once.accept(hatch.opened()));
            for (Claim claim : obligation.claims()) {
                Claim.Inert inert = claim.inert();
                if (inert != null && inert.evident()) {
                    once.accept(Finding.loss(
                            inert.rule(),
                            claim.origin().site(),
                            "",
                            "",
                            claim.origin().text()));
                }
            }
        }
        openings.addAll(shared.values());
        return openings;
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
