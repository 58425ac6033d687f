/** The producer and evaluator loop, in which code judges each round before any model does. */
@NullMarked
package dev.fluxpoint.loop;

import org.jspecify.annotations.NullMarked;
