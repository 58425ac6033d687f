package dev.fluxpoint.evidence;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Section;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Turns a tool's reports into facts. These cannot be recomputed at a ref, so "before" is always a baseline. Constructing
 * one is cheap, and one with nothing to guard returns at once.
 */
public interface Gauge {
    /** The name under which the baseline keeps its facts. */
    String id();

    /** Raised whenever {@link #read} gives other facts for the same reports. */
    int version();

    /** The rules that its evidence and its breaches can name. A guard exists when a rule names it. */
    List<Rule> rules();

    /** Those of its rules whose severity no policy can set. */
    default List<Rule> fixed() {
        return List.of();
    }

    /** The keys of the policy that it owns. */
    default List<Section> sections() {
        return List.of();
    }

    /** Readers of its own committed files, which are compared as any source is, at a ref too. */
    default List<Language> languages() {
        return List.of();
    }

    /** Takes over another tool's settings before a baseline is recorded, and says what it wrote. */
    default List<String> adopt(Path root) {
        return List.of();
    }

    /** Whether Maven has it read once for each module, as that is built, and not once with the sources. */
    default boolean perModule() {
        return false;
    }

    /**
     * The facts that have a fresh report, in groups named like relative paths. A recorded group that is left out
     * stays as it is, and an empty one is dropped.
     *
     * @throws dev.fluxpoint.ratchet.CannotCheck when a report that is needed is missing, stale or unreadable
     */
    default Map<String, List<Fact>> read(Bench bench, Map<String, List<Fact>> recorded) {
        return Map.of();
    }

    /** The losses and gains. A gauge whose comparison depends on the policy in force overrides this, not {@link #link}. */
    default List<Finding> compare(Map<String, List<Fact>> before, Map<String, List<Fact>> after, Policy policy) {
        return link(before, after).findings();
    }

    /** Both sides hold every group, whether or not it was read in this run. */
    default Comparison link(Map<String, List<Fact>> before, Map<String, List<Fact>> after) {
        return Comparison.NONE;
    }
}
