/** Drills, which show that a guardrail catches a planted fault and lets harmless input through, and their record. */
@NullMarked
package dev.fluxpoint.readiness.drill;

import org.jspecify.annotations.NullMarked;
