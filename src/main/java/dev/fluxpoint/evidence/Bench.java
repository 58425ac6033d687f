package dev.fluxpoint.evidence;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.repo.Tree;
import dev.fluxpoint.store.Policy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a gauge works with in one run.
 *
 * @param tree the working tree, without build output; reports are read from under {@code root}
 * @param sources today's facts of every language, read on demand
 * @param policy the one in force
 * @param build the module being built, when Maven asks a gauge that reads {@link Gauge#perModule}; otherwise the whole
 *     repository is meant
 * @param recording whether the figures are being written to the baseline, which keeps those that have no fresh report
 * @param held the gauge's figures in the baseline that the run is held to, which under {@code since} is the ref's
 */
public record Bench(
        Path root,
        Tree tree,
        Revision sources,
        Memory memory,
        Policy policy,
        Optional<Build> build,
        boolean strict,
        boolean recording,
        Map<String, String> environment,
        Map<String, List<Fact>> held,
        Notes notes) {
    /** A path from the root, whatever letters it has and whatever the locale. */
    public Path file(String path) {
        return new Disk(root).file(path);
    }
}
