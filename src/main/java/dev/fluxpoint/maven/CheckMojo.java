package dev.fluxpoint.maven;

import java.util.Set;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Runs every guard, and fails the build when a change weakens what checks it. Every finding is reported in one run,
 * and written to {@code target/fluxpoint}. It also runs in a folder that has no POM.
 */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, requiresProject = false, threadSafe = true)
public final class CheckMojo extends GuardMojo {
    /**
     * The guards to run, separated by commas, such as {@code proof-guard}. By default all of them run. When
     * {@code fluxpoint.since} or {@code fluxpoint.strict} is given on the command line, only the command line can set
     * it.
     */
    @Parameter(property = ONLY)
    private @Nullable String only;

    @Override
    Set<String> guards(Invocation invocation, boolean insisted) {
        return names(invocation.typed(ONLY).orElse(insisted ? null : only));
    }
}
