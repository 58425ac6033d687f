package dev.fluxpoint.maven;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.setup.Pom;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** A goal that is bound in the build: it decides whether to run, and warns when it does not. */
abstract class SkippableMojo extends FluxpointMojo {
    static final String STRICT = "fluxpoint.strict";
    static final String SKIP = "fluxpoint.skip";

    /**
     * Judges as for an agent: warnings fail, and decisions excuse nothing. A value on the command line beats the POM's.
     */
    @Parameter(property = STRICT, defaultValue = "false")
    private boolean strict;

    /**
     * Checks nothing, and warns that it did not. It is refused, and the check runs, when {@code fluxpoint.since} or
     * {@code fluxpoint.strict} is given on the command line.
     */
    @Parameter(property = SKIP, defaultValue = "false")
    private boolean skip;

    /**
     * How hard this run is to judge.
     *
     * @param since as given on the command line
     * @param insisted whether the command line demands a check
     */
    record Demand(Optional<String> since, boolean strict, boolean insisted) {}

    abstract void work(Path root, Invocation invocation, Ledger ledger, Demand demand)
            throws MojoExecutionException, MojoFailureException;

    /** Whether a save in an IDE started this run, which has then been dealt with. */
    boolean servesIde(Path root, Invocation invocation, boolean skipped, boolean strictly) {
        return false;
    }

    @Override
    final void run(Path root, Invocation invocation) throws MojoExecutionException, MojoFailureException {
        if (servesIde(root, invocation, skip, strict)) {
            return;
        }
        Optional<String> typedSince = invocation.typed(SINCE).map(FluxpointMojo::given);
        Optional<Boolean> typedStrict = invocation.typed(STRICT).map(Boolean::parseBoolean);
        boolean insisted = typedSince.isPresent() || typedStrict.orElse(false);
        Ledger ledger = Ledger.of(session, root, buildDirectory(root).resolve("fluxpoint"));
        Optional<String> excuse = insisted ? Optional.empty() : excuse(invocation);
        if (excuse.isPresent()) {
            ledger.discardOldReports();
            getLog().warn("fluxpoint: not checked, because " + excuse.get() + ".");
            return;
        }
        if (skip) {
            getLog().warn(SKIP + " is refused, because the command line gives "
                    + (typedSince.isPresent() ? SINCE : STRICT) + ".");
        }
        work(root, invocation, ledger, new Demand(typedSince, typedStrict.orElse(strict), insisted));
    }

    final Ledger.Entry entry(Outcome outcome) {
        return new Ledger.Entry(outcome, project.getId(), project.getArtifactId());
    }

    private Optional<String> excuse(Invocation invocation) {
        if (skip) {
            return Optional.of(SKIP + " is set");
        }
        if (execution.getSource() != MojoExecution.Source.CLI && invocation.isPackaging()) {
            return Optional.of("this build skips its tests. Add -D" + STRICT + " or -D" + SINCE
                    + "=REF to check all the same, or run the goal by its name");
        }
        return Optional.empty();
    }

    /** The root project's; when the root is no project, that of the build's top. */
    private Path buildDirectory(Path root) {
        boolean rootIsProject = Files.isRegularFile(root.resolve(Pom.NAME));
        return modules()
                .filter(module -> rootIsProject
                        ? absolute(module.getBasedir()).equals(root)
                        : module.equals(session.getTopLevelProject()))
                .map(MavenProject::getBuild)
                .map(build -> absolute(new File(build.getDirectory())))
                .findFirst()
                .orElse(root.resolve("target"));
    }
}
