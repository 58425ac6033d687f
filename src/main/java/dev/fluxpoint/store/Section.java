package dev.fluxpoint.store;

import dev.fluxpoint.ratchet.Fact;
import java.util.List;

/** One top-level key of the policy that belongs to a guard. Its settings are facts, and the baseline records them. */
public interface Section {
    String key();

    /**
     * The settings, in an order that does not depend on how they were written unless order matters.
     *
     * @throws dev.fluxpoint.ratchet.CannotCheck from {@link Yaml#wrong}, for an unknown key or a bad value
     */
    List<Fact> read(Yaml value);

    /** How the new settings let more through. A policy without the key has no settings. */
    List<Loosening> compare(List<Fact> before, List<Fact> after);

    /**
     * One setting that lets more through.
     *
     * @param setting its name within the section, or empty for the section itself
     * @param certain false when it is different and no tool can tell the direction
     */
    record Loosening(String setting, String before, String after, boolean certain) {}
}
