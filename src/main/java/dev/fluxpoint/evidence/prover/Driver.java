package dev.fluxpoint.evidence.prover;

import java.io.IOException;

/** Knows how one prover is started, and how to read what it says. */
interface Driver {
    /** Runs it, and tells the job of each proof that failed. */
    Tally prove(Job job) throws IOException;

    /** How much was proved. Nothing is no pass. */
    record Tally(long count, String noun) {
        @Override
        public String toString() {
            return count + " " + noun + (count == 1 ? "" : noun.endsWith("s") ? "es" : "s");
        }
    }
}
