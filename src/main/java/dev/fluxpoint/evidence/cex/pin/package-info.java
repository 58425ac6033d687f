/** The tests that hold counterexamples: finding, judging and writing them. */
@NullMarked
package dev.fluxpoint.evidence.cex.pin;

import org.jspecify.annotations.NullMarked;
