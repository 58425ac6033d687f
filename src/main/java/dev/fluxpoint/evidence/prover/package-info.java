/** Provers, and the axioms that headline theorems rest on. */
@NullMarked
package dev.fluxpoint.evidence.prover;

import org.jspecify.annotations.NullMarked;
