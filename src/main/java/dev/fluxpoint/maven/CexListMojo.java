package dev.fluxpoint.maven;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.Clerk;
import org.apache.maven.plugins.annotations.Mojo;

/** Shows each counterexample and its state: caught, open, pinned or retired. */
@Mojo(name = "cex-list", aggregator = true, requiresProject = false, threadSafe = true)
public final class CexListMojo extends CexMojo {
    @Override
    void work(Bench bench) {
        new Clerk(bench).list();
    }
}
