/** What the verifiers of Rust and Java share: contracts that are written beside ordinary code. */
@NullMarked
package dev.fluxpoint.lang.contract;

import org.jspecify.annotations.NullMarked;
