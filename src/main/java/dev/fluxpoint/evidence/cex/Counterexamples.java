package dev.fluxpoint.evidence.cex;

import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;

/** Counterexamples, and the tests that pin them. It reads nothing yet. */
public final class Counterexamples implements Gauge {
    @Override
    public String id() {
        return "counterexamples";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return List.of();
    }
}
