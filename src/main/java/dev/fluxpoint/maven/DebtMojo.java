package dev.fluxpoint.maven;

import dev.fluxpoint.guard.Request;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Mojo;

/** Lists today's hatches, what the policy relaxes, and the decisions. It compares nothing, and needs no baseline. */
@Mojo(name = "debt", aggregator = true, requiresProject = false, threadSafe = true)
public final class DebtMojo extends FluxpointMojo {
    @Override
    void run(Path root, Invocation invocation) throws MojoExecutionException {
        if (!engine().debt(Request.of(root, System.getenv()), this::log)) {
            throw new MojoExecutionException("The list is not complete. The lines above say why.");
        }
    }
}
