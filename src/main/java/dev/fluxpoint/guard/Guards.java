package dev.fluxpoint.guard;

import dev.fluxpoint.evidence.cex.Counterexamples;
import dev.fluxpoint.evidence.mutation.Mutants;
import dev.fluxpoint.evidence.plutus.Budgets;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.readiness.Readiness;
import java.util.ArrayList;
import java.util.List;

/** The guards by name, in the order that reports give them. */
public final class Guards {
    public static final List<String> ALL = List.of(
            Rule.PROOF_GUARD, Rule.SPEC_GUARD, Mutants.GUARD, Counterexamples.GUARD, Budgets.GUARD, Readiness.GUARD);

    /** Those that judge the reports of each module of a Maven build. */
    public static final List<String> PER_MODULE = List.of(Rule.SPEC_GUARD, Mutants.GUARD, Counterexamples.GUARD);

    /** Those that have not run until the sources are compared, whatever their gauges read. */
    public static final List<String> OF_SOURCES = List.of(Rule.PROOF_GUARD, Rule.SPEC_GUARD);

    private Guards() {}

    static List<String> askedBy(Request request) {
        List<String> asked = new ArrayList<>(request.until() == null ? ALL : OF_SOURCES);
        if (!request.only().isEmpty()) {
            asked.retainAll(request.only());
        }
        return asked;
    }
}
