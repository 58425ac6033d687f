package dev.fluxpoint.readiness.breaker;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.readiness.files.Text;

/** Whether a loop may go on. */
public record BreakerRuling(int iterations, long tokensUsed, Trigger trigger, String reason) {
    /** In the order in which they are tried. */
    public enum Trigger {
        STAGNATION,
        FRUSTRATION,
        NO_PROGRESS,
        TOKEN_BUDGET,
        MAX_ITERATIONS,
        DAILY_BUDGET,
        OK
    }

    public boolean escalate() {
        return trigger != Trigger.OK;
    }

    public JsonNode json() {
        return Json.object()
                .put("iterations", iterations)
                .put("tokensUsed", tokensUsed)
                .put("shouldContinue", !escalate())
                .put("escalate", escalate())
                .put("trigger", Text.id(trigger))
                .put("reason", reason);
    }

    public String line() {
        return (escalate() ? "ESCALATE [" : "CONTINUE [") + Text.id(trigger) + "] — " + reason;
    }

    BreakerRuling tripped(Trigger by, String cause) {
        return new BreakerRuling(iterations, tokensUsed, by, cause + ". A person must take over.");
    }
}
