/** Script sizes and execution units. */
@NullMarked
package dev.fluxpoint.evidence.plutus;

import org.jspecify.annotations.NullMarked;
