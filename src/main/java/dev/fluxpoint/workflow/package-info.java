/** Starts, shows and resumes workflows, for the command line and for Maven. */
@NullMarked
package dev.fluxpoint.workflow;

import org.jspecify.annotations.NullMarked;
