package dev.fluxpoint.loop;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.agent.Usage;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.readiness.files.Text;

/**
 * How a run of the loop ended.
 *
 * @param message why, and what a person can do next
 */
public record Ending(Cause cause, String message, int score, int iterations, int limit, Usage usage) {
    /** Only a completed loop succeeds. */
    public enum Cause {
        COMPLETED(0),
        /** Its rounds or its tokens ran out, or the breaker tripped. */
        EXHAUSTED(1),
        /** A usage limit outlasted the wait, or a person interrupted it. */
        PAUSED(1),
        /** An agent could not be used. */
        ERROR(2);

        public final int exitCode;

        Cause(int exitCode) {
            this.exitCode = exitCode;
        }
    }

    public JsonNode json() {
        return Json.object()
                .put("status", Text.id(cause))
                .put("message", message)
                .put("score", score)
                .put("iterations", iterations)
                .put("limit", limit)
                .put("tokens", usage.total())
                .put("dollars", usage.dollars());
    }
}
