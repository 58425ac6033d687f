package dev.fluxpoint.loop;

/** Whatever may change files while the loop looks on. */
enum Actor {
    PRODUCER("The producer", true),
    VERIFY("The verify command", true),
    EVALUATOR("The evaluator", false),
    /** All that was done since the last good state. */
    ROLLBACK("The abandoned work", false);

    final String subject;
    final boolean mayWrite;

    Actor(String subject, boolean mayWrite) {
        this.subject = subject;
        this.mayWrite = mayWrite;
    }
}
