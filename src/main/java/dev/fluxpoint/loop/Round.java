package dev.fluxpoint.loop;

import java.util.List;
import java.util.Locale;

/**
 * A round that has been judged.
 *
 * @param checkpoint the snapshot of what it left, before any rollback
 * @param trouble why it failed, in words by which the breaker knows the same failure again
 * @param decision what a person must decide if the loop ends here; empty unless the ratchet objected
 */
record Round(
        Status status,
        int score,
        String summary,
        List<Remark> remarks,
        String next,
        String checkpoint,
        String trouble,
        String decision) {
    enum Status {
        PASSED,
        NEEDS_IMPROVEMENT,
        FAILED;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
