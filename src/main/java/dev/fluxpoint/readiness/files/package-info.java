/** Reads and writes a loop's files as the JavaScript tools that share them do. */
@NullMarked
package dev.fluxpoint.readiness.files;

import org.jspecify.annotations.NullMarked;
