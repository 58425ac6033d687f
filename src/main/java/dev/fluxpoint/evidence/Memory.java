package dev.fluxpoint.evidence;

import dev.fluxpoint.lang.Revision;
import java.util.List;
import java.util.function.Function;

/** Spares a gauge working out from the sources what an earlier run did. */
public interface Memory {
    /**
     * What the work gives for today's sources. It is done again unless {@code given} and every file that it read are
     * as they were, so it must depend on nothing else, and do nothing but answer.
     *
     * @param topic one answer is kept for each
     */
    List<List<String>> recall(String topic, String given, Function<Revision, List<List<String>>> work);
}
