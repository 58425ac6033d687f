package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;

/** Surviving mutants. It reads nothing yet. */
public final class Mutants implements Gauge {
    @Override
    public String id() {
        return "mutants";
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
