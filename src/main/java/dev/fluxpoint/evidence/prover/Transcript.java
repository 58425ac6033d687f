package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.evidence.Bench;
import java.nio.file.Path;
import java.util.List;

/**
 * One run of a prover, as {@code prove} kept it.
 *
 * @param place the folder that holds its output, and what the prover wrote beside it, such as Apalache's traces
 */
public record Transcript(Path place, Run run) {
    /**
     * What was run, and how it ended.
     *
     * @param step {@code check} or {@code build} for Aiken; else the model, project or file that was checked, from the
     *     root, or empty for the whole folder
     * @param folder where it ran, from the root: empty, or ending in a slash
     * @param whole false when it ran out of time, or its output was cut
     * @param version the first line that the tool gives for its version; empty for a command
     * @param seed Aiken's; empty for the others
     * @param sources a fingerprint of the sources as they were when it started
     * @param ended in milliseconds since the epoch
     */
    public record Run(
            Tool tool,
            String step,
            String folder,
            List<String> command,
            int exit,
            boolean whole,
            String version,
            String seed,
            String sources,
            long ended) {
        public Run {
            command = List.copyOf(command);
        }
    }

    /** In UTF-8. TLC's is in its {@code -tool} form, and that of {@code aiken check} is the JSON report. */
    public Path stdout() {
        return place.resolve("stdout");
    }

    public Path stderr() {
        return place.resolve("stderr");
    }

    /** Whether the sources are still those that it ran on. It reads them. */
    public boolean isFresh(Bench bench) {
        return run.sources().equals(Fingerprint.ofSources(bench, run.tool(), run.folder()));
    }
}
