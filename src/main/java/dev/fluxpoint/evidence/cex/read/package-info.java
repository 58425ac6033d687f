/** Tools' output to counterexamples. */
@NullMarked
package dev.fluxpoint.evidence.cex.read;

import org.jspecify.annotations.NullMarked;
