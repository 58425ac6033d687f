package dev.fluxpoint.workflow;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.workflow.record.Runs;
import dev.fluxpoint.workflow.script.SavedWorkflows;
import dev.fluxpoint.workflow.script.Script;
import java.util.stream.Stream;

/** The verbs on saved workflows. */
final class Shelf {
    private final Order order;
    private final SavedWorkflows saved;

    Shelf(Order order) {
        this.order = order;
        this.saved = new SavedWorkflows(order.path(Flag.CWD), order.environment());
    }

    JsonNode answer(String verb, String operand) {
        if (verb.equals("list")) {
            return JsonNodeFactory.instance.objectNode().set("workflows", saved.list());
        }
        String name = Stream.of(operand, order.text(Flag.NAME), order.text(Flag.WORKFLOW))
                .filter(given -> !given.isEmpty())
                .findFirst()
                .orElseThrow(() -> new CannotCheck("Name the workflow, as in `fluxpoint workflow " + verb + " NAME`."));
        String scope = order.text(Flag.SCOPE);
        return switch (verb) {
            case "show" -> saved.show(name, scope);
            case "save" -> saved.save(name, scope, script());
            case "update" -> saved.update(name, scope, script());
            default -> saved.delete(name, scope);
        };
    }

    private Script script() {
        if (order.has(Flag.SOURCE)) {
            return Script.ofSource(order.text(Flag.SOURCE));
        }
        if (order.has(Flag.SOURCE_PATH) || order.has(Flag.PATH)) {
            return Script.ofFile(order.path(order.has(Flag.SOURCE_PATH) ? Flag.SOURCE_PATH : Flag.PATH));
        }
        if (!order.has(Flag.WORKFLOW_ID)) {
            throw new CannotCheck("Give the script with --source, --source-path or --workflow-id.");
        }
        String id = order.text(Flag.WORKFLOW_ID);
        JsonNode run = new Runs(order.environment())
                .read(id)
                .orElseThrow(() -> new CannotCheck("There is no run " + id + "."));
        return run.has("plan")
                ? Script.ofSource("return " + (run.has("steps") ? "dag(" : "fanout(")
                        + run.path("plan").toPrettyString() + ");\n")
                : Script.ofRecord(run);
    }
}
