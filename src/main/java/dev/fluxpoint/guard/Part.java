package dev.fluxpoint.guard;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.evidence.Build;
import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.util.Optional;

/**
 * How much of the repository one run judges. Maven judges the sources once, and reports as each module is built.
 *
 * @param sources whether it takes the sources, and the gauges that read the repository as a whole
 * @param measures whether gauges read anything, beyond having their recorded figures compared
 * @param reports whether it takes the gauges that read module by module
 */
public record Part(boolean sources, boolean reports, boolean recording, Optional<Build> module, boolean measures) {
    public static final Part WHOLE = new Part(true, true, false, Optional.empty(), true);
    public static final Part SOURCES = new Part(true, false, false, Optional.empty(), true);
    /** What the files alone show: no gauge reads a report or runs a tool. */
    public static final Part FILES = new Part(true, true, false, Optional.empty(), false);

    static final Part RECORDING = new Part(true, true, true, Optional.empty(), true);

    public static Part reportsOf(Build module) {
        return new Part(false, true, false, Optional.of(module), true);
    }

    /** For a run in another process. */
    public String toJson() {
        return new ObjectMapper().valueToTree(module.orElse(null)).toString();
    }

    /** The sources for {@code null}, and otherwise the reports of the module. */
    public static Part fromJson(String json) {
        try {
            return Optional.ofNullable(new ObjectMapper().readValue(json, Build.class))
                    .map(Part::reportsOf)
                    .orElse(SOURCES);
        } catch (IOException e) {
            throw new CannotCheck("The part to check cannot be read: " + e.getMessage(), e);
        }
    }

    boolean takes(Gauge gauge) {
        return gauge.perModule() ? reports : sources;
    }
}
