package dev.fluxpoint.maven;

import dev.fluxpoint.evidence.plutus.Budgets;
import java.util.Set;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Fails the build when a Plutus script or a test of one costs more than the best recorded, beyond the tolerance, or
 * more than the chain allows.
 */
@Mojo(name = Budgets.GUARD, defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class PlutusBudgetMojo extends GuardMojo {
    @Override
    Set<String> guards(Invocation invocation, boolean insisted) {
        return Set.of(Budgets.GUARD);
    }
}
