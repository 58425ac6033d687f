package dev.fluxpoint.maven;

import dev.fluxpoint.evidence.cex.Counterexamples;
import java.util.Set;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Fails the build when a counterexample that was once found is not recorded, or has no regression test that uses its
 * value and runs.
 */
@Mojo(name = Counterexamples.GUARD, defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class CexCheckMojo extends GuardMojo {
    @Override
    Set<String> guards(Invocation invocation, boolean insisted) {
        return Set.of(Counterexamples.GUARD);
    }
}
