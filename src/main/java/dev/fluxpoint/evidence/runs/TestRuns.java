package dev.fluxpoint.evidence.runs;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Severity;
import dev.fluxpoint.store.Section;
import java.util.List;
import java.util.Map;

/** Holds a module's tests to the reports that Surefire and Failsafe wrote in this build. It records nothing. */
public final class TestRuns implements Gauge {
    static final Rule NOT_RUN = Rule.weakened(
            "test-not-run",
            Rule.SPEC_GUARD,
            "The test did not run in this build, and nothing in the repository says why.",
            "A parent POM, a setting or an extension can keep a test from running where no file shows it.",
            "Find what leaves it out; if that is meant, name the test under `may-not-run` in the policy.");
    static final Absentees ABSENTEES = new Absentees();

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
        return List.of(NOT_RUN);
    }

    @Override
    public List<Section> sections() {
        return List.of(ABSENTEES);
    }

    @Override
    public boolean perModule() {
        return true;
    }

    @Override
    public Map<String, List<Fact>> read(Bench bench, Map<String, List<Fact>> recorded) {
        if (bench.build().isPresent() && bench.policy().severity(NOT_RUN) != Severity.OFF) {
            new RollCall(bench, bench.build().get()).take();
        }
        return Map.of();
    }
}
