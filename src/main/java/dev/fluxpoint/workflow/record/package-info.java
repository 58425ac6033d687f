/** What a workflow did, kept so that it survives a crash. */
@NullMarked
package dev.fluxpoint.workflow.record;

import org.jspecify.annotations.NullMarked;
