/** Workflows written in JavaScript, and those that are saved under a name. */
@NullMarked
package dev.fluxpoint.workflow.script;

import org.jspecify.annotations.NullMarked;
