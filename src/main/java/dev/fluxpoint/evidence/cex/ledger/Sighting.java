package dev.fluxpoint.evidence.cex.ledger;

/**
 * A counterexample as one run showed it.
 *
 * @param seen when that run wrote its report, in milliseconds since the epoch
 */
public record Sighting(Row row, long seen) {}
