package dev.fluxpoint.readiness.drill;

import dev.fluxpoint.readiness.files.Text;

/** What can be drilled, in running order. */
public enum Guardrail {
    GATE,
    BREAKER,
    VERIFIER,
    INJECTION,
    RATCHET;

    public String id() {
        return Text.id(this);
    }
}
