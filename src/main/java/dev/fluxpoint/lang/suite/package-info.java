/** Tests and suppressions in the languages that tree-sitter reads: one recorded form, and one linker. */
@NullMarked
package dev.fluxpoint.lang.suite;

import org.jspecify.annotations.NullMarked;
