package dev.fluxpoint.maven;

import dev.fluxpoint.evidence.Build;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Guards;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Part;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.report.TextReport;
import java.nio.file.Path;
import java.util.HashSet;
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
import org.sonatype.plexus.build.incremental.BuildContext;

/** A goal that checks: it shares the result with the build's other modules. */
abstract class GuardMojo extends SkippableMojo {
    private static final String PLUGIN = "dev.fluxpoint:fluxpoint-maven-plugin";

    /**
     * Compares with the merge base of this git ref, such as {@code origin/main}, under the policy as it stands there.
     * {@code auto} takes the target branch from GitHub Actions, GitLab CI or Jenkins. By default the ref that the
     * policy names is used, or else the baseline. A value on the command line beats the POM's.
     */
    @Parameter(property = SINCE)
    private @Nullable String since;

    @Inject
    private LifecycleExecutor lifecycle;

    @Inject
    private BuildContext context;

    /**
     * The guards to run; empty for all.
     *
     * @param insisted whether the command line demands a check, which the repository's files then cannot narrow
     */
    abstract Set<String> guards(Invocation invocation, boolean insisted);

    @Override
    final boolean servesIde(Path root, Invocation invocation, boolean skipped, boolean strictly) {
        if (!Markers.areShownBy(context)) {
            return false;
        }
        Set<String> guards = new HashSet<>(Guards.OF_SOURCES);
        Set<String> asked = guards(invocation, false);
        if (!asked.isEmpty()) {
            guards.retainAll(asked);
        }
        Request request = new Request(root, given(since), null, guards, strictly, System.getenv(), Part.FILES);
        new Markers(context, project, execution.getGoal() + " " + execution.getExecutionId())
                .show(root, skipped || guards.isEmpty() ? Outcome.NONE : Gate.check(request));
        return true;
    }

    @Override
    final void work(Path root, Invocation invocation, Ledger ledger, Demand demand)
            throws MojoExecutionException, MojoFailureException {
        Request request = new Request(
                root,
                demand.since().orElse(given(since)),
                null,
                guards(invocation, demand.insisted()),
                demand.strict(),
                System.getenv());
        Optional<Build> module = new Plan(session, lifecycle).around(execution, project, root, invocation);
        Outcome outcome = check(ledger, request, module);
        ledger.publish(project.getId(), guarded(root));
        conclude(root, outcome);
    }

    /** Every module fails with the first, so that none is installed or deployed under {@code -fae} or {@code -T}. */
    private Outcome check(Ledger ledger, Request request, Optional<Build> module) {
        Engine engine = engine();
        Request shared = module.isPresent() ? request.limitedTo(Part.SOURCES) : request;
        Ledger.Entry sources = ledger.once(
                shared,
                () -> entry(engine.check(shared).and(unreached()).and(ProveMojo.leftOut(session, request.root()))));
        Outcome reports = module.filter(build -> sources.outcome().verdict() != Verdict.ERROR)
                .map(build -> request.limitedTo(Part.reportsOf(build)))
                .map(own -> ledger.once(own, () -> entry(engine.check(own))).outcome())
                .orElse(Outcome.NONE);
        Outcome both = sources.outcome().and(reports);
        if (sources.module().equals(project.getId())) {
            log(request.root(), both, request.since());
        } else {
            getLog().info("The sources were checked in " + sources.name() + ": "
                    + TextReport.summary(sources.outcome()));
            if (!reports.isSilent()) {
                log(request.root(), reports, request.since());
            }
        }
        return both;
    }

    /** The ids of the modules in which this build is to run this goal. */
    private List<String> guarded(Path root) {
        return Stream.ofNullable(session.getProjects())
                .flatMap(List::stream)
                .filter(module -> module.getBasedir() != null
                        && absolute(module.getBasedir()).startsWith(root))
                .filter(module -> execution.getSource() == MojoExecution.Source.CLI
                        || Stream.ofNullable(module.getPlugin(PLUGIN))
                                .flatMap(plugin -> plugin.getExecutions().stream())
                                .anyMatch(bound -> bound.getGoals().contains(execution.getGoal())))
                .map(MavenProject::getId)
                .toList();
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
}
