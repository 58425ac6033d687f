/** Surviving mutants. */
@NullMarked
package dev.fluxpoint.evidence.mutation;

import org.jspecify.annotations.NullMarked;
