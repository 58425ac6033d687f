package dev.fluxpoint.evidence.claims;

import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;

/** What a repository says that it has proved. It reads nothing yet. */
public final class Claims implements Gauge {
    @Override
    public String id() {
        return "claims";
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
