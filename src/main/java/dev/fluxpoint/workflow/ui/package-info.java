/** The dashboard: one page, and the loopback server behind it. */
@NullMarked
package dev.fluxpoint.workflow.ui;

import org.jspecify.annotations.NullMarked;
