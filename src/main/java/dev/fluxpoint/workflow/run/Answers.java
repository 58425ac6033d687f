package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.readiness.files.Json;

/** The JSON Schemas that workers answer in unless told otherwise. */
public final class Answers {
    public static final JsonNode WORKER = Json.attempt("""
            {"type": "object", "additionalProperties": false,
             "required": ["summary", "findings", "recommended_actions", "risks", "verification", "confidence"],
             "properties": {
               "summary": {"type": "string"},
               "findings": {"type": "array", "items": {"type": "string"}},
               "recommended_actions": {"type": "array", "items": {"type": "string"}},
               "risks": {"type": "array", "items": {"type": "string"}},
               "verification": {"type": "array", "items": {"type": "string"}},
               "confidence": {"type": ["string", "number"], "description": "low, medium or high"}}}
            """);

    public static final JsonNode VERDICT = Json.attempt("""
            {"type": "object", "additionalProperties": false, "required": ["refuted", "reason"],
             "properties": {"refuted": {"type": "boolean"}, "reason": {"type": "string"}}}
            """);

    private Answers() {}
}
