/** Runs agent workers, alone, in panels and in graphs, within one budget. */
@NullMarked
package dev.fluxpoint.workflow.run;

import org.jspecify.annotations.NullMarked;
