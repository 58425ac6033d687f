/** The review hooks for Claude Code and Codex. */
@NullMarked
package dev.fluxpoint.hook;

import org.jspecify.annotations.NullMarked;
