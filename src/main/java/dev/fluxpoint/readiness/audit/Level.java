package dev.fluxpoint.readiness.audit;

/** How much a loop may be left alone, from not at all to wholly. */
public enum Level {
    L0,
    L1,
    L2,
    L3
}
