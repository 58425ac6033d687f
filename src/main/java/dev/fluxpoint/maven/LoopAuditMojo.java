package dev.fluxpoint.maven;

import dev.fluxpoint.readiness.Readiness;
import java.util.Set;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Fails the build when a change weakens what keeps an unattended agent loop in bounds: the readiness level, the gate
 * policy, or the proof that the guardrails fire.
 */
@Mojo(name = Readiness.GUARD, defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class LoopAuditMojo extends GuardMojo {
    @Override
    Set<String> guards(Invocation invocation, boolean insisted) {
        return Set.of(Readiness.GUARD);
    }
}
