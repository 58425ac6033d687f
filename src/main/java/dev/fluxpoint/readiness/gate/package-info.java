/** The path gate: which changes a loop may commit or merge without a person. It is pure. */
@NullMarked
package dev.fluxpoint.readiness.gate;

import org.jspecify.annotations.NullMarked;
