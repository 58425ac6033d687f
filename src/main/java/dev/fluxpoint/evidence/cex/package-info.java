/** Counterexamples, and the tests that pin them. */
@NullMarked
package dev.fluxpoint.evidence.cex;

import org.jspecify.annotations.NullMarked;
