package dev.fluxpoint.maven;

import dev.fluxpoint.evidence.Build;
import dev.fluxpoint.evidence.mutation.Mutants;
import dev.fluxpoint.evidence.mutation.PitWiring;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Part;
import dev.fluxpoint.guard.Request;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import javax.inject.Inject;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Narrows the PIT run that follows it to the classes whose code or killing tests changed since the baseline, and skips
 * PIT when there is none. It sets the project properties that PIT reads.
 */
@Mojo(name = "mutation-scope", defaultPhase = LifecyclePhase.PROCESS_TEST_CLASSES, threadSafe = true)
public final class MutationScopeMojo extends FluxpointMojo {
    /**
     * Also takes in what changed since the baseline at the merge base with this git ref. By default the ref that the
     * policy names is used, if any.
     */
    @Parameter(property = SINCE)
    private @Nullable String since;

    /** Has PIT mutate every class, changed or not. */
    @Parameter(property = "fluxpoint.mutateAll", defaultValue = "false")
    private boolean mutateAll;

    /** Narrows nothing, as the guards then check nothing. */
    @Parameter(property = GuardMojo.SKIP, defaultValue = "false")
    private boolean skip;

    @Inject
    private LifecycleExecutor lifecycle;

    @Override
    void run(Path root, Invocation invocation) throws MojoExecutionException, MojoFailureException {
        if (skip || invocation.isPackaging()) {
            getLog().info("PIT is not narrowed, because this build skips its tests or fluxpoint.");
            return;
        }
        Optional<Build> module = new Plan(session, lifecycle).around(execution, project, root, invocation);
        if (module.isEmpty() || project.getPackaging().equals("pom") || !PitWiring.isBound(module.get())) {
            getLog().info("PIT does not run here, so there is nothing to narrow.");
            return;
        }
        String ref = given(invocation.typed(SINCE).orElse(since));
        Request request = new Request(
                root, ref, null, Set.of(Mutants.GUARD), false, System.getenv(), Part.reportsOf(module.get()));
        Outcome outcome = Gate.consult(
                request,
                new Mutants(),
                (bench, recorded) -> project.getProperties().putAll(PitWiring.properties(bench, recorded, mutateAll)));
        outcome.examined().forEach(getLog()::info);
        outcome.notices().forEach(getLog()::warn);
        conclude(root, outcome);
    }
}
