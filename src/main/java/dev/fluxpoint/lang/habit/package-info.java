/** Hatches that are everyday code, and how they are followed through ordinary editing. */
@NullMarked
package dev.fluxpoint.lang.habit;

import org.jspecify.annotations.NullMarked;
