/** The circuit breaker, which stops a loop that fails in circles or overspends. All but {@code DailySpend} is pure. */
@NullMarked
package dev.fluxpoint.readiness.breaker;

import org.jspecify.annotations.NullMarked;
