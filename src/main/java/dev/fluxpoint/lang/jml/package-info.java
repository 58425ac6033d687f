/** JML specifications in and beside Java sources. */
@NullMarked
package dev.fluxpoint.lang.jml;

import org.jspecify.annotations.NullMarked;
