/** The settings files and command lines of tools outside Maven, as terms that may only get stricter. */
@NullMarked
package dev.fluxpoint.lang.settings;

import org.jspecify.annotations.NullMarked;
