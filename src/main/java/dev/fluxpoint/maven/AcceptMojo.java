package dev.fluxpoint.maven;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import java.nio.file.Path;
import java.util.Set;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Accepts today's losses, which is a reviewer's decision. It writes one file under {@code .fluxpoint/decisions} that
 * names each change with its before and after, and records the baseline again if there is one.
 */
@Mojo(name = "accept", aggregator = true, requiresProject = false, threadSafe = true)
public final class AcceptMojo extends FluxpointMojo {
    /** Why the losses are meant. It must be given, and is kept in the decision. */
    @Parameter(property = REASON)
    private @Nullable String reason;

    /**
     * The git ref that the losses are measured from. By default it is the ref that the policy names, or else the
     * baseline. A value on the command line beats the POM's.
     */
    @Parameter(property = SINCE)
    private @Nullable String since;

    /**
     * Accepts only the losses of these rules or subjects, separated by commas, such as
     * {@code test-disabled,shop.CartTest#total}. By default every loss is accepted.
     */
    @Parameter(property = ONLY)
    private @Nullable String only;

    @Override
    void run(Path root, Invocation invocation) throws MojoExecutionException, MojoFailureException {
        String why = given(invocation.typed(REASON).orElse(reason));
        if (why == null) {
            throw new MojoExecutionException("Accepting a loss takes a reason: add -D" + REASON + "=\"...\".");
        }
        String ref = invocation.typed(SINCE).map(FluxpointMojo::given).orElse(given(since));
        Request request = new Request(root, ref, null, Set.of(), false, System.getenv());
        Outcome outcome =
                engine().accept(request, why, names(invocation.typed(ONLY).orElse(only)));
        log(root, outcome, ref);
        conclude(root, outcome);
    }
}
