package dev.fluxpoint.maven;

import dev.fluxpoint.evidence.Build;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Part;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.report.TextReport;
import dev.fluxpoint.setup.Pom;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** A goal that checks: it decides whether to, and shares the result with the build's other modules. */
abstract class GuardMojo extends FluxpointMojo {
    private static final String PLUGIN = "dev.fluxpoint:fluxpoint-maven-plugin";
    static final String STRICT = "fluxpoint.strict";
    static final String SKIP = "fluxpoint.skip";

    /**
     * Compares with the merge base of this git ref, such as {@code origin/main}, under the policy as it stands there.
     * {@code auto} takes the target branch from GitHub Actions, GitLab CI or Jenkins. By default the ref that the
     * policy names is used, or else the baseline. A value on the command line beats the POM's.
     */
    @Parameter(property = SINCE)
    private @Nullable String since;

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

    @Inject
    private LifecycleExecutor lifecycle;

    /**
     * The guards to run; empty for all.
     *
     * @param insisted whether the command line demands a check, which the repository's files then cannot narrow
     */
    abstract Set<String> guards(Invocation invocation, boolean insisted);

    @Override
    final void run(Path root, Invocation invocation) throws MojoExecutionException, MojoFailureException {
        Optional<String> typedSince = invocation.typed(SINCE).map(FluxpointMojo::given);
        Optional<Boolean> typedStrict = invocation.typed(STRICT).map(Boolean::parseBoolean);
        boolean insisted = typedSince.isPresent() || typedStrict.orElse(false);
        Ledger ledger = Ledger.of(session, buildDirectory(root).resolve("fluxpoint/report.json"));
        Optional<String> excuse = insisted ? Optional.empty() : excuse(invocation);
        if (excuse.isPresent()) {
            ledger.discardOldReport();
            getLog().warn("fluxpoint: not checked, because " + excuse.get() + ".");
            return;
        }
        if (skip) {
            getLog().warn(SKIP + " is refused, because the command line gives "
                    + (typedSince.isPresent() ? SINCE : STRICT) + ".");
        }
        Request request = new Request(
                root,
                typedSince.orElse(given(since)),
                null,
                guards(invocation, insisted),
                typedStrict.orElse(strict),
                System.getenv());
        Optional<Build> module = new Plan(session, lifecycle).around(execution, project, root, invocation);
        conclude(check(ledger, request, module));
    }

    /** Every module fails with the first, so that none is installed or deployed under {@code -fae} or {@code -T}. */
    private Outcome check(Ledger ledger, Request request, Optional<Build> module) {
        Request shared = module.isPresent() ? request.limitedTo(Part.SOURCES) : request;
        Ledger.Entry sources =
                ledger.once(shared, () -> entry(engine().check(shared).and(unreached())));
        Outcome reports = module.filter(build -> sources.outcome().verdict() != Verdict.ERROR)
                .map(build -> request.limitedTo(Part.reportsOf(build)))
                .map(own -> ledger.once(own, () -> entry(engine().check(own))).outcome())
                .orElse(Outcome.NONE);
        Outcome both = sources.outcome().and(reports);
        if (sources.module().equals(project.getId())) {
            log(both, request.since());
        } else {
            getLog().info("The sources were checked in " + sources.name() + ": "
                    + TextReport.summary(sources.outcome()));
            if (!reports.isSilent()) {
                log(reports, request.since());
            }
        }
        return both;
    }

    private Ledger.Entry entry(Outcome outcome) {
        return new Ledger.Entry(outcome, project.getId(), project.getArtifactId());
    }

    /** Names the modules of this build that do not have the plugin. */
    private Outcome unreached() {
        if (execution.getSource() == MojoExecution.Source.CLI) {
            return Outcome.NONE;
        }
        List<String> names = session.getProjects().stream()
                .filter(module -> !module.getPackaging().equals("pom"))
                .filter(module -> Stream.ofNullable(module.getPlugin(PLUGIN))
                        .allMatch(plugin -> plugin.getExecutions().isEmpty()))
                .map(MavenProject::getArtifactId)
                .toList();
        return names.isEmpty()
                ? Outcome.NONE
                : Outcome.notice("No guard is bound in " + String.join(", ", names)
                        + ", so the reports of tests and mutants there are not judged. Run `mvn fluxpoint:init`.");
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
