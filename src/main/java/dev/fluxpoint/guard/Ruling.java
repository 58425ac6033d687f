package dev.fluxpoint.guard;

import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Severity;

/**
 * A finding, and what it does to this run.
 *
 * @param severity after the policy and {@code strict}; {@code OFF} for a gain and for an accepted loss
 * @param reason why it was accepted, or empty
 * @param excusable false for what is wrong today whatever was before, which no decision covers
 */
public record Ruling(Finding finding, Severity severity, String reason, boolean excusable) {
    public Ruling(Finding finding, Severity severity, String reason) {
        this(finding, severity, reason, true);
    }

    public boolean fails() {
        return severity == Severity.FAIL;
    }
}
