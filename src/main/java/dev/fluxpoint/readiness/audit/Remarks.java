package dev.fluxpoint.readiness.audit;

import dev.fluxpoint.readiness.drill.DrillRecord;
import dev.fluxpoint.readiness.drill.Guardrail;
import dev.fluxpoint.readiness.drill.Proof;
import dev.fluxpoint.readiness.drill.Proof.Status;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.readiness.gate.GatePolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An audit's findings and recommendations. */
final class Remarks {
    final List<Remark> findings = new ArrayList<>();
    final List<String> recommendations = new ArrayList<>();

    private final Standing standing;
    private final Dossier dossier;

    enum Tone {
        OK,
        WARN,
        FAIL
    }

    record Remark(Tone tone, String message) {}

    Remarks(Audit audit) {
        this.standing = audit.standing();
        this.dossier = audit.dossier();
        List<String> placeholders = audit.inspection.placeholders();
        if (!placeholders.isEmpty()) {
            add(
                    Tone.WARN,
                    "Not counted, being empty, without `name:` and `description:` frontmatter, no policy, or no file of this folder: "
                            + String.join(", ", placeholders) + ".");
        }
        Stream.of(Signal.values()).forEach(this::signal);
        if (standing.survey().skills().size() < Standing.SKILLS_THAT_COUNT) {
            recommendations.add("Have two loop skills, such as loop-triage and minimal-fix (+7 each).");
        }
        audit.inspection.warnings().forEach(warning -> add(Tone.WARN, warning));
        audit.activity.warnings().forEach(warning -> add(Tone.WARN, warning));
        policy();
        proofs();
        standing.lack()
                .filter(lack -> standing.isCandidate())
                .ifPresent(lack -> add(Tone.WARN, "Held back from L3, which needs " + lack + "."));
    }

    private void signal(Signal signal) {
        Optional<String> source = standing.survey().source(signal).filter(path -> signal != Signal.ACTIVITY);
        if (standing.has(signal)) {
            add(Tone.OK, "Has " + signal.what + source.map(path -> ": " + path).orElse("") + ".");
        } else if (source.isEmpty()) {
            boolean thin =
                    standing.survey().holding(Clues.FILE, Signal.WORKFLOWS).anyMatch(Places.THIN_LOOP::equals);
            add(signal == Signal.STATE && !thin ? Tone.FAIL : Tone.WARN, "Lacks " + signal.what + ".");
            recommendations.add(signal.advice());
        }
    }

    private void policy() {
        dossier.policy().filter(bytes -> !Text.trim(Text.of(bytes)).isEmpty()).ifPresent(bytes -> {
            dossier.policyFault().ifPresent(fault -> add(Tone.FAIL, fault));
            GatePolicy.attempt(bytes)
                    .ifPresent(policy -> policy.warnings().forEach(warning -> add(Tone.WARN, warning)));
        });
    }

    private void proofs() {
        dossier.error().ifPresent(error -> add(Tone.WARN, String.valueOf(error.getMessage())));
        if (!dossier.present()) {
            add(Tone.WARN, "No guardrail is proven: there is no " + DrillRecord.FILE + ".");
            recommendations.add(
                    "Prove the guardrails with `fluxpoint drill --record`, and commit " + DrillRecord.FILE + ".");
        }
        List<String> proven =
                dossier.with(Status.PROVEN).stream().map(Proof::name).toList();
        if (!proven.isEmpty()) {
            add(Tone.OK, "Proven by drills: " + String.join(", ", proven) + ".");
        }
        dossier.with(Status.FAILED).forEach(proof -> renew(proof, Tone.FAIL, proof.failure()));
        for (Proof proof : dossier.with(Status.UNTESTED)) {
            boolean gate = proof.isOf(Guardrail.GATE)
                    && standing.survey().file(Signal.GATE).isPresent();
            renew(
                    proof,
                    gate ? Tone.FAIL : Tone.WARN,
                    "The " + proof.name() + " is untested. "
                            + proof.skipReason().orElse("It was not drilled in both directions."));
        }
        dossier.proofs()
                .forEach(proof -> dossier.staleness(proof)
                        .ifPresent(why ->
                                renew(proof, Tone.WARN, "The proof of the " + proof.name() + " is stale. " + why)));
    }

    private void renew(Proof proof, Tone tone, String message) {
        add(tone, message);
        recommendations.add("Prove the " + proof.name() + " with `" + proof.renewal() + "`.");
    }

    private void add(Tone tone, String message) {
        findings.add(new Remark(tone, message));
    }
}
