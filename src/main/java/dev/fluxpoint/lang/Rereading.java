package dev.fluxpoint.lang;

import dev.fluxpoint.ratchet.Comparison;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A second look at a change in which names may have changed hands. Two declarations that trade names look just like two
 * that trade bodies, and only what uses them can tell which happened.
 */
public final class Rereading {
    private Rereading() {}

    /** The comparison under the new names, if the one by name shows losses, and in no fewer declarations. */
    public static Comparison orElse(Comparison byName, Supplier<Comparison> renamed) {
        long losses = losses(byName);
        if (losses == 0) {
            return byName;
        }
        Comparison other = renamed.get();
        return losses(other) <= losses ? other : byName;
    }

    /**
     * Drops each rename that would make one name stand for two things. Nor may a new declaration take the old name of one
     * that lives on: the checks would follow a copy, and leave the code that is called unchecked.
     */
    public static void keepOneToOne(Map<String, String> renames, Set<String> oldNames, Set<String> newNames) {
        for (int size = 0; size != renames.size(); ) {
            size = renames.size();
            Set<String> freed = Set.copyOf(renames.keySet());
            Set<String> inherited = Set.copyOf(renames.values());
            renames.entrySet()
                    .removeIf(name -> (oldNames.contains(name.getValue()) && !freed.contains(name.getValue()))
                            || (newNames.contains(name.getKey()) && !inherited.contains(name.getKey())));
        }
    }

    private static long losses(Comparison comparison) {
        return comparison.findings().stream()
                .filter(finding -> finding.change().isLoss())
                .map(finding -> finding.site().subject())
                .distinct()
                .count();
    }
}
