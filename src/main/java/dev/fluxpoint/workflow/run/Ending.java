package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.agent.Session;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.workflow.record.Status;
import org.jspecify.annotations.Nullable;

/**
 * How a worker or a step ended.
 *
 * @param entry as in the record
 * @param session the conversation that it kept
 */
record Ending(ObjectNode entry, @Nullable Session session) {
    static Ending of(ObjectNode entry) {
        return new Ending(entry, null);
    }

    static ObjectNode completed(JsonNode value) {
        return Json.object().put("status", Status.COMPLETED.id()).set("value", value);
    }

    static ObjectNode failed(String error) {
        return Json.object().put("status", Status.FAILED.id()).put("error", error);
    }

    static ObjectNode cancelled() {
        return Json.object().put("status", Status.CANCELLED.id()).put("error", "The run was cancelled.");
    }

    boolean is(Status status) {
        return status.describes(entry);
    }

    JsonNode value() {
        return is(Status.COMPLETED) ? entry.path("value") : entry.nullNode();
    }
}
