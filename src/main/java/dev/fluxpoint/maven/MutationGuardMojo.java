package dev.fluxpoint.maven;

import dev.fluxpoint.evidence.mutation.Mutants;
import java.util.Set;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Fails the build when a mutant survives that did not before, or when unchanged code has fewer mutants. It reads the
 * reports of PIT, Stryker and cargo-mutants, and must come after them in the build.
 */
@Mojo(name = Mutants.GUARD, defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class MutationGuardMojo extends GuardMojo {
    @Override
    Set<String> guards(Invocation invocation, boolean insisted) {
        return Set.of(Mutants.GUARD);
    }
}
