package dev.fluxpoint.readiness;

import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;

/** Readiness for unattended agent loops. It reads nothing yet. */
public final class Readiness implements Gauge {
    @Override
    public String id() {
        return "readiness";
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
