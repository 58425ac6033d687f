/** The committed record of counterexamples, and those that wait to be recorded. */
@NullMarked
package dev.fluxpoint.evidence.cex.ledger;

import org.jspecify.annotations.NullMarked;
