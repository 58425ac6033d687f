/** Rust tests and suppressions. */
@NullMarked
package dev.fluxpoint.lang.rust;

import org.jspecify.annotations.NullMarked;
