package dev.fluxpoint.agent;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Holds answers to JSON Schemas, and words schemas as each backend takes them. */
final class Schemas {
    static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private static final Pattern FENCED = Pattern.compile("(?s)```(?:json)?\\s*([\\[{].*?)```");
    private static final Map<JsonNode, Validator> COMPILED = new ConcurrentHashMap<>();
    private static final int MOST_COMPILED = 100;
    private static final int MOST_ERRORS = 10;
    private static final int LINES_SEARCHED = 50;
    private static final List<String> BOUNDS = List.of(
            "minimum",
            "maximum",
            "exclusiveMinimum",
            "exclusiveMaximum",
            "multipleOf",
            "minLength",
            "maxLength",
            "minItems",
            "maxItems",
            "uniqueItems");

    private Schemas() {}

    /** One schema, compiled. */
    record Validator(JsonNode source, Schema schema) {
        Reply judge(Reply reply) {
            JsonNode value = reply.value().isMissingNode() ? find(reply.text()) : reply.value();
            if (value.isMissingNode()) {
                return reply.failing(new Failure(
                        Failure.Kind.NOT_JSON,
                        "The answer is not JSON: " + reply.text().strip()));
            }
            dropNulls(source, value);
            List<String> errors = schema.validate(value).stream()
                    .limit(MOST_ERRORS)
                    .map(Object::toString)
                    .toList();
            return errors.isEmpty()
                    ? reply.holding(value)
                    : reply.holding(value)
                            .failing(new Failure(
                                    Failure.Kind.MISMATCH,
                                    "The answer does not fit its schema: " + String.join("; ", errors)));
        }
    }

    /** A workflow asks for the same few schemas thousands of times. */
    static Validator validator(JsonNode schema) {
        if (COMPILED.size() > MOST_COMPILED) {
            COMPILED.clear();
        }
        return COMPILED.computeIfAbsent(schema.deepCopy(), Schemas::compile);
    }

    /** Nothing is fetched for a {@code $ref}. */
    private static Validator compile(JsonNode schema) {
        try {
            Schema compiled = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                    .getSchema(schema);
            compiled.initializeValidators();
            return new Validator(schema, compiled);
        } catch (RuntimeException e) {
            throw new IllegalArgumentException("The schema cannot be used: " + e.getMessage(), e);
        }
    }

    /** The whole text, or else its last code block, its last line that is JSON, or what its outermost braces hold. */
    static JsonNode find(String text) {
        String whole = text.replaceFirst("^\\uFEFF", "").strip();
        List<String> parts = new ArrayList<>(List.of(whole.substring(
                Math.max(0, whole.indexOf('{')),
                Math.max(Math.max(0, whole.indexOf('{')), whole.lastIndexOf('}') + 1))));
        List<String> lines = whole.lines().filter(line -> line.startsWith("{")).toList();
        parts.addAll(lines.subList(Math.max(0, lines.size() - LINES_SEARCHED), lines.size()));
        FENCED.matcher(whole).results().limit(LINES_SEARCHED).forEach(block -> parts.add(block.group(1)));
        parts.add(whole);
        Collections.reverse(parts);
        return parts.stream()
                .map(Schemas::parse)
                .filter(value -> !value.isMissingNode())
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    /** A missing node when the text is not JSON. */
    static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException notJson) {
            return MissingNode.getInstance();
        }
    }

    /** Claude Code reads draft 7, and refuses a schema that names another. */
    static JsonNode forClaude(JsonNode schema) {
        return rewritten(schema, node -> node.remove("$schema"));
    }

    /** OpenAI's strict mode wants every object closed and every key required, so an optional one may be null. */
    static JsonNode forCodex(JsonNode schema) {
        return rewritten(schema, node -> {
            node.remove("$schema");
            if (node.get("properties") instanceof ObjectNode properties) {
                ArrayNode all = JSON.createArrayNode();
                for (Map.Entry<String, JsonNode> property : properties.properties()) {
                    all.add(property.getKey());
                    if (!isRequired(node, property.getKey())) {
                        ObjectNode either = JSON.createObjectNode();
                        either.putArray("anyOf")
                                .add(property.getValue())
                                .addObject()
                                .put("type", "null");
                        property.setValue(either);
                    }
                }
                node.put("additionalProperties", false).set("required", all);
            }
        });
    }

    /** The Messages API wants every object closed, and refuses bounds; they are checked here afterwards. */
    static JsonNode forApi(JsonNode schema) {
        return rewritten(schema, node -> {
            node.remove("$schema");
            node.remove(BOUNDS);
            if (node.path("type").asText().equals("object")) {
                node.put("additionalProperties", false);
            }
        });
    }

    private static JsonNode rewritten(JsonNode schema, Consumer<ObjectNode> edit) {
        JsonNode copy = schema.deepCopy();
        visit(copy, edit);
        return copy;
    }

    private static void visit(JsonNode schema, Consumer<ObjectNode> edit) {
        if (schema instanceof ObjectNode node) {
            for (String many : List.of("properties", "$defs", "definitions", "anyOf", "allOf", "oneOf")) {
                node.path(many).forEach(inner -> visit(inner, edit));
            }
            visit(node.path("items"), edit);
            edit.accept(node);
        }
    }

    /** An optional key that is null was left out. */
    private static void dropNulls(JsonNode schema, JsonNode value) {
        if (value instanceof ObjectNode object) {
            schema.path("properties").properties().forEach(property -> {
                if (object.path(property.getKey()).isNull()
                        && !isRequired(schema, property.getKey())
                        && !property.getValue().toString().contains("null")) {
                    object.remove(property.getKey());
                }
                dropNulls(property.getValue(), object.path(property.getKey()));
            });
        } else if (schema.has("items")) {
            value.forEach(item -> dropNulls(schema.path("items"), item));
        }
    }

    private static boolean isRequired(JsonNode schema, String key) {
        return schema.path("required")
                .valueStream()
                .anyMatch(name -> name.asText().equals(key));
    }
}
