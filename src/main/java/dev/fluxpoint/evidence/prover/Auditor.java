package dev.fluxpoint.evidence.prover;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A prover that can say what a theorem rests on. */
interface Auditor {
    /**
     * The first line that it gives for its version.
     *
     * @throws dev.fluxpoint.ratchet.CannotCheck when it is not installed
     */
    String version(Job job);

    /** Builds what is needed, and asks. */
    Audit audit(Job job, List<Headline> headlines) throws IOException;

    /**
     * What a prover answered.
     *
     * @param axioms sorted, by the headline's id; a headline that the prover does not know is left out
     * @param inputs the absolute folders from which it read, those of dependencies too
     */
    record Audit(Map<String, List<String>> axioms, List<String> inputs) {}
}
