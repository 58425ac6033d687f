package dev.fluxpoint.evidence.mutation;

import com.fasterxml.jackson.databind.JsonNode;

/** Mutants that a tool places by the start and end of the text that it replaces, both counted from 1. */
final class Spans {
    private static final int WIDEST_LINE = 1 << 10;

    private Spans() {}

    static Sighting sighting(
            Report report,
            JsonNode span,
            String member,
            String kind,
            String replacement,
            String description,
            State state) {
        JsonNode start = span.path("start");
        JsonNode end = span.path("end");
        if (!start.path("line").isInt() || kind.isBlank()) {
            throw report.refused("has a mutant without a place or a kind");
        }
        return new Sighting(
                report.shared(member),
                true,
                start.path("line").asInt(),
                Math.max(0, start.path("column").asInt() - 1),
                replacement.replaceAll("\\s", "").hashCode(),
                end.path("line").asInt() * WIDEST_LINE + end.path("column").asInt(),
                report.shared(kind),
                report.described(state, description),
                state);
    }
}
