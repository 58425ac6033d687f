package dev.fluxpoint.evidence.cex;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.ledger.Ledger;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Git;
import java.util.Optional;

/** What git knows, where there is a repository. The ledger works without one. */
final class History {
    private History() {}

    /** Empty outside a repository. */
    static String head(Bench bench) {
        return ask(bench, "rev-parse", "--verify", "--quiet", "HEAD").orElse("");
    }

    /** Whether another branch recorded it, so that it is not lost. What this one recorded and lacks now was dropped. */
    static boolean hasRecorded(Bench bench, Row row) {
        return ask(
                        bench,
                        "log",
                        "-1",
                        "--format=%H",
                        "-S" + row.id(),
                        "--branches",
                        "--remotes",
                        "--not",
                        "HEAD",
                        "--",
                        Ledger.FILE)
                .isPresent();
    }

    /** Absent when git has nothing to say, or is not installed. */
    static Optional<String> ask(Bench bench, String... arguments) {
        try {
            Exit exit = new Git(bench.root(), bench.environment()).attempt(arguments);
            return Optional.of(exit.out().text().strip()).filter(answer -> exit.succeeded() && !answer.isEmpty());
        } catch (CannotCheck noGit) {
            return Optional.empty();
        }
    }
}
