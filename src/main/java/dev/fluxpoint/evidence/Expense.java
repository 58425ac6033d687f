package dev.fluxpoint.evidence;

import org.jspecify.annotations.Nullable;

/**
 * What one script, test or transaction costs today, in one unit.
 *
 * @param limit the chain's
 * @param ceiling the repository's own, if it sets one
 * @param best the lowest on record, if there is one
 * @param over whether it breaks the limit or the ceiling
 */
public record Expense(
        String path,
        String subject,
        String unit,
        long amount,
        long limit,
        @Nullable Long ceiling,
        @Nullable Long best,
        boolean over) {}
