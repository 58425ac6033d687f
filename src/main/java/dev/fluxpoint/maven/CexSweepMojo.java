package dev.fluxpoint.maven;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.Sweep;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Runs the properties under seeds that no earlier sweep used, as {@code .fluxpoint-fuzz.json} says, and records what fails. */
@Mojo(name = "cex-sweep", aggregator = true, requiresProject = false, threadSafe = true)
public final class CexSweepMojo extends CexMojo {
    /** How many seeds to try. By default the file's number, or 25. */
    @Parameter(property = "fluxpoint.seeds")
    private @Nullable Integer seeds;

    /** How many inputs each property must pass. By default the file's number, or 1000. */
    @Parameter(property = "fluxpoint.maxSuccess")
    private @Nullable Integer maxSuccess;

    @Override
    void work(Bench bench) {
        new Sweep(bench).run(seeds, maxSuccess, getLog()::info);
    }
}
