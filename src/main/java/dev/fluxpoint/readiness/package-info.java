/** Readiness for unattended agent loops. */
@NullMarked
package dev.fluxpoint.readiness;

import org.jspecify.annotations.NullMarked;
