package dev.fluxpoint.guard;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.prover.Axioms;
import java.util.function.Consumer;

/** A run of the provers, as both front ends make it. */
public final class Proving {
    private Proving() {}

    /** No decision excuses a failed proof, so the outcome is worded as a strict one, which offers none. */
    public static Outcome run(Request request, Consumer<Bench> provers) {
        Outcome outcome = Gate.consult(request, new Axioms(), (bench, recorded) -> provers.accept(bench));
        return new Outcome(outcome.findings(), outcome.notices(), outcome.errors(), outcome.examined(), true);
    }
}
