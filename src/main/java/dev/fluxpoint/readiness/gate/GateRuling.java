package dev.fluxpoint.readiness.gate;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.readiness.files.Text;
import java.util.List;

/**
 * What the gate says of one change.
 *
 * @param matchedPaths those that tripped it, as they were given
 */
public record GateRuling(Trigger trigger, String reason, List<String> matchedPaths) {
    /** In the order in which they are tried. */
    public enum Trigger {
        DENYLIST,
        FILE_COUNT,
        NOT_ALLOWLISTED,
        OK
    }

    public GateRuling {
        matchedPaths = List.copyOf(matchedPaths);
    }

    public boolean allowed() {
        return trigger == Trigger.OK;
    }

    public JsonNode json() {
        return Json.object()
                .put("allowed", allowed())
                .put("trigger", Text.id(trigger))
                .put("reason", reason)
                .set("matchedPaths", Json.array(matchedPaths));
    }

    public String line() {
        return (allowed() ? "ALLOWED [" : "ESCALATE [") + Text.id(trigger) + "] — " + reason;
    }
}
