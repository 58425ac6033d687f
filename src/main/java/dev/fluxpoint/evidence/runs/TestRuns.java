package dev.fluxpoint.evidence.runs;

import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;

/** Which tests ran, by Surefire's and Failsafe's reports. It reads nothing yet. */
public final class TestRuns implements Gauge {
    @Override
    public String id() {
        return "test-runs";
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
