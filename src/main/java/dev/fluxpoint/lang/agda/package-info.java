/** Agda modules and libraries. */
@NullMarked
package dev.fluxpoint.lang.agda;

import org.jspecify.annotations.NullMarked;
