package dev.fluxpoint.ratchet;

import java.util.ArrayList;
import java.util.List;

/** The one comparison that every guard uses. Both sides must cover the same part of the repository. */
public record Comparison(Evidence before, Evidence after) {
    public static final Comparison NONE = new Comparison(Evidence.NONE, Evidence.NONE);

    public Comparison and(Comparison other) {
        return new Comparison(before.and(other.before), after.and(other.after));
    }

    /** Every loss and every gain, in {@link Finding#ORDER}. */
    public List<Finding> findings() {
        List<Finding> findings = new ArrayList<>(HatchRatchet.compare(before.hatches(), after.hatches()));
        findings.addAll(MeasureRatchet.compare(before.measures(), after.measures()));
        findings.addAll(ObligationRatchet.compare(before.obligations(), after.obligations()));
        findings.sort(Finding.ORDER);
        return findings;
    }
}
