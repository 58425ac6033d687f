package dev.fluxpoint.workflow.record;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;

/** Of a run or a worker. */
public enum Status {
    PENDING,
    RUNNING,
    COMPLETED,
    /** Of a run only. */
    PARTIAL,
    FAILED,
    CANCELLED,
    /** The process that ran it died. */
    ABANDONED;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean describes(JsonNode entry) {
        return entry.path("status").asText().equals(id());
    }
}
