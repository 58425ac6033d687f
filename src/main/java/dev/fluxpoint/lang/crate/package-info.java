/** Rust source as its verifiers see it: items, attributes, conditions and formulas. */
@NullMarked
package dev.fluxpoint.lang.crate;

import org.jspecify.annotations.NullMarked;
