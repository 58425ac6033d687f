package dev.fluxpoint.maven;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.report.Line;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The gate, in Maven's JVM or in another. */
interface Engine {
    Outcome check(Request request);

    Outcome baseline(Request request, @Nullable String reason);

    Outcome accept(Request request, String reason, Set<String> only);

    /** Gives the listener the list, and says whether it is complete. */
    boolean debt(Request request, Consumer<List<Line>> listener);
}
