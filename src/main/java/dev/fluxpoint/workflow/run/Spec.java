package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.agent.Agents;
import dev.fluxpoint.readiness.files.Json;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What one worker is asked.
 *
 * @param schema null for plain text
 * @param own those of its own options that bear on its answer
 */
record Spec(
        String prompt, String label, String phase, @Nullable JsonNode schema, Terms terms, String own) {
    private static final List<String> BEARING = List.of("sandbox", "model", "reasoning_effort", "cwd", "isolation");

    static Spec read(Fields fields, String prompt, String label, String phase, Terms inherited) {
        JsonNode schema = fields.get("schema");
        if (fields.has("schema")) {
            if (!schema.isObject()) {
                throw fields.wrong("schema must be a JSON Schema object, or null for plain text.");
            }
            Agents.flawOf(schema).ifPresent(flaw -> {
                throw fields.wrong(flaw);
            });
        }
        return new Spec(
                prompt,
                fields.text("label", label),
                fields.text("phase", phase),
                schema.isMissingNode() ? Answers.WORKER : schema.isNull() ? null : schema,
                inherited.with(fields),
                BEARING.stream().map(key -> fields.text(key, "")).toList().toString());
    }

    static String digest(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8))
                .toString()
                .replace("-", "");
    }

    Spec asking(String question, String name) {
        return new Spec(question, name, phase, schema, terms, own);
    }

    Spec answering(JsonNode shape) {
        return new Spec(prompt, label, phase, shape, terms, own);
    }

    /** Leaves out the run's flags, so that resuming with another model or more time keeps finished work. */
    String fingerprint() {
        return digest(own + (Answers.WORKER.equals(schema) ? "" : schema) + "\n" + prompt);
    }

    /** The fields of its entry in the record. */
    ObjectNode entry() {
        ObjectNode spec = Json.object().put("prompt", prompt).put("label", label);
        if (!Answers.WORKER.equals(schema)) {
            spec.set("schema", schema);
        }
        return Json.object()
                .put("label", label)
                .put("title", label)
                .put("phase", phase.isEmpty() ? null : phase)
                .put("model", terms.model().isEmpty() ? null : terms.model())
                .set("spec", spec.setAll(terms.json()));
    }
}
