package dev.fluxpoint.agent;

/**
 * A conversation that a backend keeps.
 *
 * @param id empty for one that is to begin
 * @param spent what it has used so far, since the backends report some figures as running totals
 */
public record Session(String id, Usage spent) {
    public static final Session NEW = new Session("", Usage.NONE);
}
