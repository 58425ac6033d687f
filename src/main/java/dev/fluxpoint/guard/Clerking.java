package dev.fluxpoint.guard;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.Counterexamples;
import java.util.function.Consumer;

/** A command on the ledger of counterexamples, as both front ends make it. */
public final class Clerking {
    private Clerking() {}

    /** No decision excuses a refused pin, so the outcome is worded as a strict one, which offers none. */
    public static Outcome run(Request request, Consumer<Bench> command) {
        Outcome outcome = Gate.consult(request, new Counterexamples(), (bench, recorded) -> command.accept(bench));
        return new Outcome(outcome.findings(), outcome.notices(), outcome.errors(), outcome.examined(), true);
    }
}
