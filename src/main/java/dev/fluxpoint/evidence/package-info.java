/** What a guard that reads tools' reports must supply, and what it is given. */
@NullMarked
package dev.fluxpoint.evidence;

import org.jspecify.annotations.NullMarked;
