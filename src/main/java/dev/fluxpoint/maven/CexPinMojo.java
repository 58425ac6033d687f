package dev.fluxpoint.maven;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.Clerk;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Ties a counterexample to the regression test that has its id in its name. For jqwik and Aiken the test is written
 * first, where the value can be written as source.
 */
@Mojo(name = "cex-pin", aggregator = true, requiresProject = false, threadSafe = true)
public final class CexPinMojo extends CexMojo {
    /** The counterexample's id. By default, each that is caught or open. */
    @Parameter(property = ID)
    private @Nullable String id;

    /** The file that holds the test. By default it is found by the id. */
    @Parameter(property = "fluxpoint.file")
    private @Nullable String file;

    /** The test's name, which must contain the id. */
    @Parameter(property = "fluxpoint.testName")
    private @Nullable String testName;

    @Override
    void work(Bench bench) {
        String path = given(file);
        new Clerk(bench).pin(given(id), path == null ? null : located(path), given(testName));
    }
}
