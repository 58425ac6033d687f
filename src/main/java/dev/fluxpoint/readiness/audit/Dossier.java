package dev.fluxpoint.readiness.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.drill.DrillRecord;
import dev.fluxpoint.readiness.drill.Proof;
import dev.fluxpoint.readiness.drill.Proof.Status;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.readiness.gate.GatePolicy;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/**
 * A folder's drill record, held against its gate policy and the clock.
 *
 * @param error why the record is unusable; then there are no proofs
 * @param policy the bytes of {@code gate.yaml}
 */
public record Dossier(
        boolean present, Optional<CannotCheck> error, List<Proof> proofs, Optional<byte[]> policy, Clock clock) {
    static Dossier of(Folder folder, Clock clock) {
        Optional<byte[]> policy = folder.read(GatePolicy.FILE);
        Optional<byte[]> content = folder.read(DrillRecord.FILE);
        try {
            return new Dossier(
                    content.isPresent(),
                    Optional.empty(),
                    content.map(DrillRecord::parse).orElse(List.of()),
                    policy,
                    clock);
        } catch (CannotCheck e) {
            return new Dossier(true, Optional.of(e), List.of(), policy, clock);
        }
    }

    public Optional<String> staleness(Proof proof) {
        return proof.staleness(policy, clock);
    }

    /** Why there is a {@code gate.yaml} and no policy. */
    public Optional<String> policyFault() {
        try {
            policy.ifPresent(bytes -> GatePolicy.parse(GatePolicy.FILE, bytes));
            return Optional.empty();
        } catch (CannotCheck e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    Status status(Proof proof) {
        return staleness(proof).isPresent() ? Status.STALE : proof.shown();
    }

    List<Proof> with(Status status) {
        return proofs.stream().filter(proof -> status(proof) == status).toList();
    }

    JsonNode json() {
        ObjectNode json = Json.object().put("present", present);
        error.ifPresent(cause -> json.put("error", cause.getMessage()));
        for (Status status : Status.values()) {
            json.set(
                    Text.id(status),
                    Json.array(with(status).stream().map(Proof::name).toList()));
        }
        json.set(
                "failures",
                Json.array(with(Status.FAILED).stream()
                        .flatMap(proof -> proof.failures().stream())
                        .toList()));
        ObjectNode reasons = json.putObject("skipReasons");
        with(Status.UNTESTED)
                .forEach(proof -> proof.skipReason().ifPresent(reason -> reasons.put(proof.name(), reason)));
        return json;
    }
}
