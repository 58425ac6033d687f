/** Verus, Kani and Prusti. */
@NullMarked
package dev.fluxpoint.lang.verus;

import org.jspecify.annotations.NullMarked;
