package dev.fluxpoint.guard;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.ratchet.Fact;
import java.util.List;
import java.util.Map;

/** The work of a command that belongs to a gauge and is no check, such as running provers. It speaks through notes. A ref is consulted only for a gauge that reads by module, so that provers run without one. */
@FunctionalInterface
public interface Consultation {
    void run(Bench bench, Map<String, List<Fact>> recorded);
}
