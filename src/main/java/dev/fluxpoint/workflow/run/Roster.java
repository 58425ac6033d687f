package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.workflow.record.Journal;
import dev.fluxpoint.workflow.record.Status;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The workers of a run as they are recorded, and those of an earlier try whose answers can be used again. */
final class Roster {
    private static final List<String> OUTCOME = List.of(
            "value",
            "error",
            "diff",
            "ratchet",
            "schema_valid",
            "schema_error",
            "thread_id",
            "partial",
            "skipped",
            "cached",
            "imported",
            "started_at",
            "completed_at",
            "duration_ms");

    private final Journal journal;
    private final Map<String, JsonNode> finished = new HashMap<>();
    private final Map<String, Queue<String>> foreignCalls = new HashMap<>();
    private final Set<String> enrolled = ConcurrentHashMap.newKeySet();

    /** {@code earlier} is this run's record so far, or another run's. The {@code forced} are run again. */
    Roster(Journal journal, JsonNode earlier, List<String> forced) {
        this.journal = journal;
        earlier.path("workers").forEach(worker -> recall(worker, forced, false));
        if (earlier.path("kind").asText().equals("script")) {
            earlier.path("workers").forEach(this::recallForeign);
        }
    }

    static boolean isNamed(JsonNode worker, String name) {
        return Stream.of("id", "step_id", "label")
                .anyMatch(key -> worker.path(key).asText().equals(name));
    }

    /** Lists a worker as pending, unless it has finished before: a second crash must not lose that. */
    void enrol(String id, ObjectNode fields) {
        enrolled.add(id);
        if (!Status.COMPLETED.describes(journal.worker(id))) {
            journal.set(id, afresh(id, fields));
        }
    }

    /** The answer that it gave before to the same question. */
    Optional<Ending> reuse(String id, String fingerprint) {
        return reuseImported(id)
                .or(() ->
                        reuseIf(id, entry -> entry.path("fingerprint").asText().equals(fingerprint)));
    }

    /** Ultracode's record does not say what was asked, so its answers are taken as they are. */
    Optional<Ending> reuseImported(String id) {
        return reuseIf(id, entry -> entry.has("imported"));
    }

    /** The id of a finished call with that prompt in the record of one of Ultracode's scripts. Each is given out once. */
    Optional<String> claim(String prompt) {
        return Optional.ofNullable(foreignCalls.get(prompt)).map(Queue::poll);
    }

    private Optional<Ending> reuseIf(String id, Predicate<JsonNode> fits) {
        if (!(finished.get(id) instanceof ObjectNode entry) || !fits.test(entry)) {
            return Optional.empty();
        }
        ObjectNode fields = Status.COMPLETED.describes(journal.worker(id))
                ? Json.object()
                : entry.deepCopy().remove(List.of("usage", "attempts", "result", "calls"));
        journal.set(id, fields.put("cached", true));
        return Optional.of(Ending.of(journal.worker(id)));
    }

    /** Forgets how it ended before. */
    void reset(String id, ObjectNode fields) {
        journal.set(id, afresh(id, fields));
    }

    void start(String id) {
        journal.set(id, Json.object().put("status", Status.RUNNING.id()).put("started_at", Journal.now()));
    }

    ObjectNode end(String id, ObjectNode outcome) {
        String now = Journal.now();
        Instant start = Instant.parse(journal.worker(id).path("started_at").asText(now));
        journal.set(
                id,
                outcome.put("completed_at", now)
                        .put(
                                "duration_ms",
                                Duration.between(start, Instant.parse(now)).toMillis()));
        return journal.worker(id);
    }

    /** Ends one that is not run. What it finished before stays in the record, for the next try. */
    Ending pass(String id, ObjectNode outcome) {
        ObjectNode entry = journal.worker(id);
        return Ending.of(Status.COMPLETED.describes(entry) ? entry.setAll(outcome) : end(id, outcome));
    }

    void event(String type, String id, ObjectNode more) {
        ObjectNode worker = journal.worker(id);
        ObjectNode fields = Json.object().put("id", id);
        Stream.of("label", "phase", "status", "error")
                .filter(worker::hasNonNull)
                .forEach(key -> fields.set(key, worker.get(key)));
        journal.event(type, fields.setAll(more));
    }

    /** Of the workers of this try. A step that lost some of its workers is not whole. */
    Status standing() {
        List<ObjectNode> top = enrolled.stream()
                .map(journal::worker)
                .filter(worker -> !worker.has("parent"))
                .toList();
        if (top.stream()
                .allMatch(worker -> Status.COMPLETED.describes(worker)
                        && !worker.path("partial").asBoolean())) {
            return Status.COMPLETED;
        }
        return top.stream().anyMatch(Status.COMPLETED::describes) ? Status.PARTIAL : Status.FAILED;
    }

    /** Drops what an earlier try left unfinished and this one had no need of. */
    void prune() {
        journal.ids().stream()
                .filter(id -> !enrolled.contains(id) && !Status.COMPLETED.describes(journal.worker(id)))
                .forEach(journal::drop);
    }

    private ObjectNode afresh(String id, ObjectNode fields) {
        ObjectNode before = journal.worker(id);
        ObjectNode all = fields.deepCopy().put("status", Status.PENDING.id());
        OUTCOME.stream().filter(before::hasNonNull).forEach(all::putNull);
        return all;
    }

    private void recallForeign(JsonNode worker) {
        String id = worker.path("id").asText();
        if (!worker.has("fingerprint") && finished.get(id) instanceof ObjectNode call) {
            finished.put(id, call.deepCopy().put("imported", true));
            foreignCalls
                    .computeIfAbsent(call.at("/spec/prompt").asText(), prompt -> new ConcurrentLinkedQueue<>())
                    .add(id);
        }
    }

    private void recall(JsonNode worker, List<String> forced, boolean stepIsForced) {
        String id = worker.path("id").asText();
        boolean again = stepIsForced || forced.stream().anyMatch(name -> isNamed(worker, name));
        if (!again && Status.COMPLETED.describes(worker)) {
            finished.put(id, worker);
        } else if (!journal.worker(id).isEmpty() && (again || !Status.FAILED.describes(worker))) {
            journal.set(id, Json.object().put("status", Status.ABANDONED.id()));
        }
        worker.path("calls").forEach(call -> recall(call, forced, again));
    }
}
