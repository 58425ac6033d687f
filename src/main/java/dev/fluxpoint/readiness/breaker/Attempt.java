package dev.fluxpoint.readiness.breaker;

/**
 * One turn of a loop.
 *
 * @param outcome {@link #SUCCESS}, {@link #FAILURE} or {@link #NOOP}; the breaker takes any other word as no failure
 * @param error empty when there was none
 */
public record Attempt(String action, String outcome, String error, long tokensUsed) {
    public static final String SUCCESS = "success";
    public static final String FAILURE = "failure";
    public static final String NOOP = "noop";

    public boolean failed() {
        return outcome.equals(FAILURE);
    }
}
