package dev.fluxpoint.workflow.record;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.readiness.files.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sum of a journal's changes. Whoever writes a run and whoever reads it arrive at it in the same way. */
final class RunRecord {
    private static final List<String> COUNTERS =
            List.of("input_tokens", "cached_input_tokens", "output_tokens", "reasoning_output_tokens", "total_tokens");
    private static final List<String> LISTS = List.of("findings", "recommended_actions", "risks", "verification");

    private final ObjectNode head = Json.object();
    private final Map<String, ObjectNode> workers = new LinkedHashMap<>();
    private final ArrayNode events = head.arrayNode();

    void apply(JsonNode change) {
        String id = change.path("worker").asText();
        if (change.has("run")) {
            merge(head, change.path("run"));
        } else if (change.has("add")) {
            head.withArrayProperty(change.path("to").asText()).add(change.path("add"));
        } else if (change.has("set")) {
            merge(workers.computeIfAbsent(id, RunRecord::blank), change.path("set"));
        } else if (change.has("spent")) {
            spend(id, change.path("spent"));
        } else if (change.has("drop")) {
            workers.remove(id);
        } else if (change.has("event")) {
            events.add(change.path("event"));
        }
    }

    Set<String> ids() {
        return Set.copyOf(workers.keySet());
    }

    /** A copy; empty when there is no such worker. */
    ObjectNode worker(String id) {
        ObjectNode worker = workers.get(id);
        if (worker == null) {
            return Json.object();
        }
        ObjectNode copy = worker.deepCopy();
        copy.set("value", copy.get("value"));
        return copy.set("result", copy.get("value"));
    }

    ObjectNode json() {
        ObjectNode record = head.deepCopy();
        count(record.withObjectProperty("aggregate_usage"), Json.object());
        ArrayNode top = record.putArray("workers");
        Map<String, ObjectNode> placed = new LinkedHashMap<>();
        for (String id : workers.keySet()) {
            ObjectNode worker = worker(id);
            ObjectNode step = placed.get(worker.path("parent").asText());
            ArrayNode list = step == null ? top : step.withArrayProperty("calls");
            list.add(worker.put("index", list.size()));
            placed.put(id, worker);
        }
        if (record.path("kind").asText().equals("dag")) {
            record.set("steps", top);
        }
        record.set("aggregate", aggregate(top));
        return record.set("events", events.deepCopy());
    }

    private static ObjectNode blank(String id) {
        ObjectNode worker = Json.object().put("index", 0).put("id", id);
        count(worker.putObject("usage"), Json.object());
        return worker;
    }

    /** A null takes the key away. */
    private static void merge(ObjectNode into, JsonNode fields) {
        fields.properties().forEach(field -> {
            if (field.getValue().isNull() && into.has(field.getKey())) {
                into.remove(field.getKey());
            } else {
                into.set(field.getKey(), field.getValue().deepCopy());
            }
        });
    }

    private void spend(String id, JsonNode usage) {
        for (@Nullable ObjectNode worker = workers.get(id);
                worker != null;
                worker = workers.get(worker.path("parent").asText())) {
            count(worker.withObjectProperty("usage"), usage);
            worker.put("attempts", worker.path("attempts").asInt() + 1);
        }
        count(head.withObjectProperty("aggregate_usage"), usage);
        ObjectNode budget = head.withObjectProperty("budget");
        budget.put(
                "spent",
                budget.path("spent").asLong() + usage.path("total_tokens").asLong());
        budget.put("agents", budget.path("agents").asLong() + 1);
    }

    private static void count(ObjectNode total, JsonNode usage) {
        COUNTERS.forEach(
                key -> total.put(key, total.path(key).asLong() + usage.path(key).asLong()));
        if (usage.has("cost_usd")) {
            total.put(
                    "cost_usd",
                    total.path("cost_usd")
                            .decimalValue()
                            .add(usage.path("cost_usd").decimalValue()));
        }
    }

    private static ObjectNode aggregate(ArrayNode top) {
        ObjectNode all = Json.object();
        all.putArray("summary");
        LISTS.forEach(all::putArray);
        all.putArray("failed_workers");
        top.forEach(worker -> gather(worker, all));
        return all;
    }

    private static void gather(JsonNode worker, ObjectNode all) {
        String label = worker.path("label").asText(worker.path("id").asText()) + ": ";
        JsonNode value = worker.path("value");
        if (Status.FAILED.describes(worker)) {
            all.withArrayProperty("failed_workers").add(label + words(worker.path("error")));
        } else if (Status.COMPLETED.describes(worker)) {
            JsonNode summary = value.isTextual() ? value : value.path("summary");
            if (summary.isTextual()) {
                all.withArrayProperty("summary").add(label + summary.asText());
            }
            boolean verified = worker.path("kind").asText().equals("verify");
            for (String key : LISTS) {
                (verified && key.equals("findings") ? value : value.path(key))
                        .forEach(item -> all.withArrayProperty(key).add(label + words(item)));
            }
            worker.path("calls").forEach(call -> gather(call, all));
        }
    }

    private static String words(JsonNode value) {
        return value.isTextual() ? value.asText() : value.toString();
    }
}
