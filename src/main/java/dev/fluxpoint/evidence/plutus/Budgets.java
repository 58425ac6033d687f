package dev.fluxpoint.evidence.plutus;

import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;

/** Script sizes and execution units. It reads nothing yet. */
public final class Budgets implements Gauge {
    @Override
    public String id() {
        return "budgets";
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
