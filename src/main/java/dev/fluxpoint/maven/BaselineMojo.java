package dev.fluxpoint.maven;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Records today's facts under {@code .fluxpoint/baseline}, which is to be committed. Gains are recorded freely; a loss
 * that would fail the build is refused unless a reason is given.
 */
@Mojo(name = "baseline", aggregator = true, requiresProject = false, threadSafe = true)
public final class BaselineMojo extends FluxpointMojo {
    /** Why the losses are meant. With it they are recorded, and named in a new file under {@code .fluxpoint/decisions}. */
    @Parameter(property = REASON)
    private @Nullable String reason;

    @Override
    void run(Path root, Invocation invocation) throws MojoExecutionException, MojoFailureException {
        Outcome outcome = engine().baseline(
                        Request.of(root, System.getenv()),
                        invocation.typed(REASON).orElse(reason));
        log(root, outcome, null);
        conclude(root, outcome);
    }
}
