/** Kani's harnesses. */
@NullMarked
package dev.fluxpoint.lang.kani;

import org.jspecify.annotations.NullMarked;
