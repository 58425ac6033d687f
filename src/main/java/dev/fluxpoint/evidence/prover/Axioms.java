package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;

/** Provers, and the axioms that headline theorems rest on. It reads nothing yet. */
public final class Axioms implements Gauge {
    @Override
    public String id() {
        return "axioms";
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
