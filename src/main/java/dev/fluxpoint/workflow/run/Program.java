package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** What a run does: a panel, a graph or a script. */
public interface Program {
    /** The top of the record: {@code kind}, {@code name}, {@code task}, and whatever resuming needs. */
    ObjectNode heading();

    /**
     * Launches workers through the run, and waits for them. The thread is interrupted when the run is to be cancelled.
     *
     * @return the record's {@code result}; a missing node for none
     * @throws dev.fluxpoint.ratchet.CannotCheck whose message is the record's {@code error}
     */
    JsonNode perform(Run run) throws InterruptedException;
}
