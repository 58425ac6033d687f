package dev.fluxpoint.maven;

import dev.fluxpoint.evidence.prover.Axioms;
import dev.fluxpoint.evidence.prover.Detection;
import dev.fluxpoint.evidence.prover.Prove;
import dev.fluxpoint.evidence.prover.TlcJar;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.report.TextReport;
import dev.fluxpoint.store.PolicyDraft;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;

/**
 * Runs the provers that the policy lists, once in a build, and fails on a failed proof. Their output is kept under
 * {@code .fluxpoint/local/prove} for the guards that follow. TLC is resolved as an artifact; the others must be
 * installed.
 */
@Mojo(name = "prove", defaultPhase = LifecyclePhase.POST_INTEGRATION_TEST, requiresProject = false, threadSafe = true)
public final class ProveMojo extends SkippableMojo {
    @Inject
    private RepositorySystem repositories;

    /** What a guard has to say when the policy lists provers that this build has not run. */
    static Outcome leftOut(MavenSession session, Path root) {
        try {
            boolean listed = PolicyDraft.of(root, List.of())
                    .value(Detection.KEY)
                    .filter(provers -> !provers.items().isEmpty())
                    .isPresent();
            return listed && session.getRepositorySession().getData().get(key(root)) == null
                    ? Outcome.notice(
                            "The policy lists provers, but this build has not run them, so no proof was checked."
                                    + " Run `mvn fluxpoint:init` to bind the goal `prove` before the guards.")
                    : Outcome.NONE;
        } catch (CannotCheck unreadable) {
            // The check itself reports such a policy.
            return Outcome.NONE;
        }
    }

    @Override
    void work(Path root, Invocation invocation, Ledger ledger, Demand demand)
            throws MojoExecutionException, MojoFailureException {
        Request request = new Request(root, null, null, Set.of(), demand.strict(), System.getenv());
        Ledger.Entry entry = ledger.once(key(root), () -> {
            session.getRepositorySession().getData().set(key(root), true);
            Outcome outcome = Gate.consult(
                    request, new Axioms(), (bench, recorded) -> Prove.run(bench, getLog()::info, this::tlc));
            log(root, outcome, null);
            return entry(outcome);
        });
        if (entry.module().equals(project.getId())) {
            ledger.publish();
        } else {
            getLog().info("The provers ran in " + entry.name() + ": " + TextReport.summary(entry.outcome()));
        }
        conclude(root, entry.outcome());
    }

    /** Plain text, so that it is the same to a module that loads the plugin anew. */
    private static String key(Path root) {
        return "fluxpoint:prove " + root;
    }

    private Path tlc() {
        ArtifactRequest request =
                new ArtifactRequest(new DefaultArtifact(TlcJar.ARTIFACT), project.getRemotePluginRepositories(), null);
        try {
            return repositories
                    .resolveArtifact(session.getRepositorySession(), request)
                    .getArtifact()
                    .getFile()
                    .toPath();
        } catch (ArtifactResolutionException e) {
            throw new CannotCheck(
                    "TLC cannot be resolved (" + e.getMessage() + "). Build once with access to Maven Central, or name"
                            + " a tla2tools.jar of your own with `jar` in the policy.",
                    e);
        }
    }
}
