package dev.fluxpoint.loop;

/** Ends a run in the middle of a round, which {@code continue} takes up again. */
final class Halt extends RuntimeException {
    final Ending.Cause cause;

    Halt(Ending.Cause cause, String message) {
        super(message);
        this.cause = cause;
    }
}
