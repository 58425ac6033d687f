package dev.fluxpoint.maven;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.Counterexamples;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;

/** A goal that keeps the ledger of counterexamples. */
abstract class CexMojo extends FluxpointMojo {
    static final String ID = "fluxpoint.id";

    abstract void work(Bench bench);

    @Override
    final void run(Path root, Invocation invocation) throws MojoExecutionException, MojoFailureException {
        Outcome outcome = Gate.consult(
                Request.of(root, System.getenv()), new Counterexamples(), (bench, recorded) -> work(bench));
        log(root, outcome, null);
        conclude(root, outcome);
    }

    /** From the folder in which Maven was started. */
    final Path located(String path) {
        return start().resolve(path);
    }
}
