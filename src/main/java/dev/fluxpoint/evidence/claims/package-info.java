/** What a repository says that it has proved. */
@NullMarked
package dev.fluxpoint.evidence.claims;

import org.jspecify.annotations.NullMarked;
