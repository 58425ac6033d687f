/** Kotlin tests and suppressions. */
@NullMarked
package dev.fluxpoint.lang.kotlin;

import org.jspecify.annotations.NullMarked;
