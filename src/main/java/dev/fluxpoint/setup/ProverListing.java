package dev.fluxpoint.setup;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.prover.Axioms;
import dev.fluxpoint.evidence.prover.Detection;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.PolicyDraft;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What {@code init} does about provers. A list that the policy has already is its owners', and is left as it is.
 *
 * @param any whether the policy will list one
 * @param policy with the detected ones added, not yet written
 */
record ProverListing(boolean any, Optional<PolicyDraft> policy, List<String> told) {
    static ProverListing of(Request request, PolicyDraft policy) {
        List<ProverListing> found = new ArrayList<>();
        Outcome outcome = Gate.consult(request, new Axioms(), (bench, recorded) -> found.add(of(bench, policy)));
        if (found.isEmpty()) {
            throw new CannotCheck(String.join(" ", outcome.errors()));
        }
        return found.get(0);
    }

    private static ProverListing of(Bench bench, PolicyDraft policy) {
        boolean listed = Detection.listsAny(bench);
        boolean declined = policy.has(Detection.KEY) && !listed;
        List<Object> entries = declined ? List.of() : Detection.unlisted(bench);
        if (entries.isEmpty()) {
            return new ProverListing(listed, Optional.empty(), List.of());
        }
        Optional<PolicyDraft> longer = policy.with("What `prove` runs before the guards.", Detection.KEY, entries);
        List<String> told = new ArrayList<>();
        told.add(
                longer.isPresent()
                        ? "Listed the provers in " + Policy.FILE
                                + ". All but TLC must be installed wherever the build runs:"
                        : "The policy lacks these provers. To have them run, add them to " + Policy.FILE
                                + " and run init again:");
        PolicyDraft.spell(Detection.KEY, entries).lines().forEach(line -> told.add("    " + line));
        return new ProverListing(listed || longer.isPresent(), longer, told);
    }
}
