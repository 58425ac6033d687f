package dev.fluxpoint.readiness;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.readiness.audit.Audit;
import dev.fluxpoint.readiness.audit.Demands;
import dev.fluxpoint.readiness.audit.Dossier;
import dev.fluxpoint.readiness.audit.Signal;
import dev.fluxpoint.readiness.audit.Standing;
import dev.fluxpoint.readiness.drill.Guardrail;
import dev.fluxpoint.readiness.drill.Proof;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.store.Baseline;
import dev.fluxpoint.store.Policy;
import java.time.Clock;
import java.util.Optional;

/** What is wrong with a loop today, whatever was before: its record, and what the clock has taken from it. */
final class Checkup {
    private final Bench bench;
    private final Demands demands;
    private final Standing standing;
    private final Dossier dossier;

    Checkup(Bench bench, Demands demands, Clock clock) {
        Audit audit = new Audit(new Folder(bench.root()), demands, bench.environment(), clock);
        this.bench = bench;
        this.demands = demands;
        this.standing = audit.standing();
        this.dossier = audit.dossier();
    }

    void run() {
        dossier.error().ifPresentOrElse(bench.notes()::error, this::requireRecord);
        dossier.proofs().forEach(this::examine);
        dossier.policyFault().ifPresent(bench.notes()::notice);
        if (!standing.active()) {
            standing.survey()
                    .source(Signal.ACTIVITY)
                    .ifPresent(path -> breach(
                            LoopRules.LAPSED,
                            new Site(path, 0, Signal.ACTIVITY.key()),
                            "No run is dated within the last 14 days."));
        }
        if (standing.level().compareTo(demands.minimum()) < 0) {
            String detail = "It is " + standing.level() + ", and the policy asks for " + demands.minimum() + ".";
            breach(LoopRules.BELOW_MINIMUM, new Site(Policy.FILE, 0, "level"), detail);
        }
        bench.notes().examined("Loop readiness is " + standing.level() + ", at " + standing.score() + " of 100.");
    }

    /** With no baseline and no demand, the policy may be older than this guard, and an upgrade must not fail. */
    private void requireRecord() {
        if (!hasGate() || dossier.proofs().stream().anyMatch(proof -> proof.isOf(Guardrail.GATE))) {
            return;
        }
        if (bench.tree().paths().contains(Baseline.MANIFEST)
                || !bench.policy().settings(Demands.SECTION).isEmpty()) {
            breach(LoopRules.RECORD_MISSING, LoopChange.record(Guardrail.GATE.id()), "");
        } else {
            bench.notes().notice("The gate's proof is not yet recorded. " + LoopRules.RECORD_MISSING.restore());
        }
    }

    private void examine(Proof proof) {
        Site site = LoopChange.record(proof.name());
        String renewal = " Record it again with `" + proof.renewal() + "`.";
        Optional<String> staleness = dossier.staleness(proof);
        boolean gate = proof.isOf(Guardrail.GATE);
        if (gate && !hasGate() && proof.shown() == Proof.Status.UNTESTED) {
            return;
        }
        if (gate && staleness.isPresent()) {
            breach(LoopRules.RECORD_STALE, site, staleness.get() + renewal);
            return;
        }
        proof.overclaims(dossier.policy())
                .forEach((id, truth) -> breach(
                        LoopRules.OVERCLAIMS, LoopChange.record(id), "Run again, " + id + " " + truth + renewal));
        if (proof.shown() == Proof.Status.FAILED) {
            breach(LoopRules.DRILL_FAILED, site, proof.failure() + renewal);
        } else if (proof.shown() == Proof.Status.PROVEN) {
            staleness.ifPresent(why -> breach(LoopRules.LAPSED, site, why + renewal));
        } else if (gate) {
            breach(
                    LoopRules.RECORD_MISSING,
                    site,
                    "Its record does not show both a fault caught and a harmless change allowed.");
        }
    }

    private boolean hasGate() {
        return standing.survey().file(Signal.GATE).isPresent();
    }

    private void breach(Rule rule, Site site, String detail) {
        bench.notes().breach(Finding.loss(rule, site, detail, "", ""));
    }
}
