package dev.fluxpoint.maven;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.setup.Init;
import dev.fluxpoint.setup.Pom;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Adds the plugin to the POM, keeping its layout and comments, and arms it: with a policy that names the remote's
 * default branch where there is one, and otherwise with a baseline. It says what to put in CI and {@code CODEOWNERS}.
 * Running it again changes nothing.
 */
@Mojo(name = "init", aggregator = true, requiresProject = false, threadSafe = true)
public final class InitMojo extends FluxpointMojo {
    /**
     * What else to add, separated by commas: {@code pit} wires PIT to {@code mutation-guard}, and {@code attacks} lists
     * the eUTxO attack classes in an Aiken project.
     */
    @Parameter(property = "fluxpoint.with")
    private @Nullable String with;

    @Override
    void run(Path root, Invocation invocation) throws MojoExecutionException, MojoFailureException {
        Outcome outcome = Init.run(
                Request.of(root, System.getenv()),
                topPom(root),
                names(with),
                request -> engine().baseline(request, null));
        log(root, outcome, null);
        conclude(root, outcome);
    }

    /** The root's POM, unless the build starts from one that has another name or lies deeper. */
    private Path topPom(Path root) {
        Path standard = root.resolve(Pom.NAME);
        if (project.getFile() == null) {
            return standard;
        }
        Path own = absolute(project.getFile());
        boolean deeper = own.startsWith(root) && !Files.isRegularFile(standard);
        return deeper || root.equals(own.getParent()) ? own : standard;
    }
}
