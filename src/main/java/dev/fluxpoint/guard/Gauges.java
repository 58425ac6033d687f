package dev.fluxpoint.guard;

import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.evidence.cex.Counterexamples;
import dev.fluxpoint.evidence.cex.PinRuns;
import dev.fluxpoint.evidence.claims.Claims;
import dev.fluxpoint.evidence.mutation.Mutants;
import dev.fluxpoint.evidence.plutus.Budgets;
import dev.fluxpoint.evidence.prover.Axioms;
import dev.fluxpoint.evidence.runs.TestRuns;
import dev.fluxpoint.readiness.Readiness;
import java.util.List;

/** The one place where a gauge is registered. */
public final class Gauges {
    public static final List<Gauge> ALL = List.of(
            new Axioms(),
            new Claims(Languages.ALL),
            new TestRuns(),
            new Mutants(),
            new Counterexamples(),
            new PinRuns(),
            new Budgets(),
            new Readiness());

    private Gauges() {}
}
