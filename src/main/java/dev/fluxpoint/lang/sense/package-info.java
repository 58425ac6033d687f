/** Tells that a statement in other words says no less, for the languages whose clauses a {@code Grammar} can read. */
@NullMarked
package dev.fluxpoint.lang.sense;

import org.jspecify.annotations.NullMarked;
