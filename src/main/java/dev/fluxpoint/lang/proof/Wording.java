package dev.fluxpoint.lang.proof;

/** Tells, by a language's own laws, that a declaration in other words has lost nothing. */
@FunctionalInterface
public interface Wording {
    /** Whether a theorem says at least what it said, or a definition means what it meant. */
    boolean keeps(Stated old, Stated now);
}
