/** F* modules and interfaces. */
@NullMarked
package dev.fluxpoint.lang.fstar;

import org.jspecify.annotations.NullMarked;
