/** Isabelle theories and sessions. */
@NullMarked
package dev.fluxpoint.lang.isabelle;

import org.jspecify.annotations.NullMarked;
