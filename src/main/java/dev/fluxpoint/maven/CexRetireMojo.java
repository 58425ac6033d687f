package dev.fluxpoint.maven;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.Clerk;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Releases a counterexample from its pin, and names it in a new file under {@code .fluxpoint/decisions}. */
@Mojo(name = "cex-retire", aggregator = true, requiresProject = false, threadSafe = true)
public final class CexRetireMojo extends CexMojo {
    /** The counterexample's id. */
    @Parameter(property = ID, required = true)
    private String id;

    /** Why it no longer applies, in at least 20 characters. */
    @Parameter(property = REASON, required = true)
    private String reason;

    @Override
    void work(Bench bench) {
        new Clerk(bench).retire(id.strip(), reason);
    }
}
