package dev.fluxpoint.ratchet;

/** The check could not run. The message names the cause and the cure; the outcome is never a pass. */
public class CannotCheck extends RuntimeException {
    public CannotCheck(String message) {
        super(message);
    }

    public CannotCheck(String message, Throwable cause) {
        super(message, cause);
    }
}
