/** The readiness score: what each file earns, and what that adds up to. */
@NullMarked
package dev.fluxpoint.readiness.audit;

import org.jspecify.annotations.NullMarked;
