/** Python tests and suppressions. */
@NullMarked
package dev.fluxpoint.lang.python;

import org.jspecify.annotations.NullMarked;
