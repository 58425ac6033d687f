/** TypeScript and JavaScript tests and suppressions. */
@NullMarked
package dev.fluxpoint.lang.typescript;

import org.jspecify.annotations.NullMarked;
