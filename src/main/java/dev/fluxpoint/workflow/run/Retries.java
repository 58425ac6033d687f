package dev.fluxpoint.workflow.run;

import java.util.concurrent.ThreadLocalRandom;

/**
 * How often a worker is tried again.
 *
 * @param passing after an error that may pass
 * @param misfits after an answer that does not fit its schema
 */
record Retries(int passing, int misfits, long baseMillis, long maxMillis, boolean jitter) {
    static final Retries DEFAULT = new Retries(0, 1, 500, 30_000, true);

    Retries with(Fields fields) {
        return new Retries(
                fields.count("max_retries", 0, passing),
                fields.count("schema_retries", 0, misfits),
                fields.number("base_delay_ms", 0, baseMillis),
                fields.number("max_delay_ms", 0, maxMillis),
                fields.flag("retry_jitter", jitter));
    }

    /** The pause after that many earlier retries. */
    long delayMillis(int earlier) {
        long delay = (long) Math.min((double) maxMillis, baseMillis * Math.pow(2, Math.min(earlier, Long.SIZE)));
        return jitter ? (long) (ThreadLocalRandom.current().nextDouble() * delay) : delay;
    }
}
