package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.workflow.record.Status;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The programs that are data. Each is checked whole before it is run, and kept in the record as its {@code plan}. */
public final class Plans {
    private Plans() {}

    private record Plan(ObjectNode heading, Consumer<Run> launch) implements Program {
        @Override
        public JsonNode perform(Run run) {
            launch.accept(run);
            return MissingNode.getInstance();
        }
    }

    public static Program task(String task, Settings settings) {
        return panel(heading("task", task, Panel.roles(task, settings.options)), settings);
    }

    public static Program panel(JsonNode entries, Settings settings) {
        return panel(heading("panel", entries.size() + " workers", entries), settings);
    }

    public static Program dag(JsonNode steps, Settings settings) {
        Dag dag = Dag.read(steps, "", settings.terms);
        return new Plan(heading("dag", steps.size() + " steps", steps), run -> run.start(dag));
    }

    /** The plan of a run that is not a script's. */
    public static Program of(JsonNode record, Settings settings) {
        boolean graph = record.has("steps");
        JsonNode plan = record.has("plan") ? record.path("plan") : rebuilt(record, graph);
        return graph ? dag(plan, settings) : panel(heading(record.path("kind").asText("panel"), "", plan), settings);
    }

    private static Program panel(ObjectNode heading, Settings settings) {
        JsonNode entries = heading.path("plan");
        List<Spec> specs = Panel.read(entries, Json.object(), "", settings.terms);
        List<String> ids = IntStream.range(0, specs.size())
                .mapToObj(i -> entries.path(i).path("id").asText("worker-" + (i + 1)))
                .toList();
        if (ids.stream().distinct().count() < ids.size()) {
            throw new CannotCheck("Two workers have the same id. Leave the ids out, or make them differ.");
        }
        return new Plan(heading, run -> run.start(ids, specs));
    }

    private static ObjectNode heading(String kind, String task, JsonNode plan) {
        return Json.object().put("kind", kind).put("task", task).set("plan", plan);
    }

    /** Ultracode keeps no plan, only each worker's spec. */
    private static ArrayNode rebuilt(JsonNode record, boolean graph) {
        ArrayNode plan = Json.object().arrayNode();
        for (JsonNode worker : record.path("workers")) {
            ObjectNode entry = plan.addObject();
            if (worker.path("spec") instanceof ObjectNode spec) {
                entry.setAll(spec);
            }
            for (String key : List.of("id", "label", "phase", "kind", "depends_on")) {
                if (worker.hasNonNull(key)) {
                    entry.set(key, worker.get(key));
                }
            }
            boolean listsItems = entry.has("items") || entry.has("fanout");
            boolean lacking = switch (entry.path("kind").asText()) {
                case "parallel" -> !listsItems;
                case "verify" -> !new Fields(entry, "The step").has("findings_from");
                default -> !entry.hasNonNull("prompt");
            };
            if (lacking && !Status.COMPLETED.describes(worker)) {
                throw new CannotCheck("The record does not say enough of \""
                        + entry.path("id").asText() + "\" to run it again. Start the " + (graph ? "steps" : "workers")
                        + " afresh.");
            }
            if (lacking) {
                entry.put("prompt", entry.path("prompt").asText("-")).remove("kind");
            }
        }
        return plan;
    }
}
