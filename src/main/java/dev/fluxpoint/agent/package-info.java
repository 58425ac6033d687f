/** The four ways to run a coding agent, and the machine that judges its work. */
@NullMarked
package dev.fluxpoint.agent;

import org.jspecify.annotations.NullMarked;
