package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Workers that run side by side and share nothing. */
final class Panel {
    private static final List<Map.Entry<String, String>> ROLES = List.of(
            Map.entry("context-scout", "Map the code that the task touches: its files, entry points and conventions."),
            Map.entry("implementation-planner", "Plan the smallest change that does the task and fits the code."),
            Map.entry("risk-reviewer", "Find the regressions and edge cases that the task invites."),
            Map.entry("test-strategist", "Say which tests and commands would show that the task is done."),
            Map.entry("api-contract-reviewer", "Check what callers, stored data and public interfaces rely on."),
            Map.entry("cleanup-reviewer", "Find the code that is dead or redundant, or would be after the task."),
            Map.entry("docs-operator", "Find the documentation that must change with the task."),
            Map.entry("final-verifier", "Say what proof is still missing before the task can be called done."));

    private Panel() {}

    /** The entries that give one task to the first few roles. */
    static ArrayNode roles(String task, Fields options) {
        if (task.isBlank()) {
            throw new CannotCheck("The task is empty. Say what the workers are to do.");
        }
        ArrayNode entries = Json.object().arrayNode();
        ROLES.stream()
                .limit(options.number("workers", 1, 3))
                .forEach(role -> entries.addObject()
                        .put("id", role.getKey())
                        .put("label", role.getKey())
                        .put(
                                "prompt",
                                "You are the " + role.getKey() + ", one of several workers who each take a side of one"
                                        + " task. " + role.getValue() + " Cite the files that you rely on.\n\nTask:\n"
                                        + task));
        return entries;
    }

    /** An entry's own keys go before the shared ones. */
    static List<Spec> read(JsonNode entries, ObjectNode shared, String phase, Terms inherited) {
        if (!entries.isArray() || entries.isEmpty()) {
            throw new CannotCheck("The workers must be a list with at least one worker.");
        }
        List<Spec> specs = new ArrayList<>();
        for (JsonNode entry : entries) {
            int number = specs.size() + 1;
            ObjectNode merged = Json.object();
            for (JsonNode keys : List.of(shared, new Fields(entry, "Worker " + number).json())) {
                keys.properties().forEach(key -> merged.set(Fields.snake(key.getKey()), key.getValue()));
            }
            Fields fields = new Fields(merged, "Worker " + number);
            specs.add(Spec.read(fields, fields.required("prompt"), "worker-" + number, phase, inherited));
        }
        return specs;
    }
}
