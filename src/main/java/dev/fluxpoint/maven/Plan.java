package dev.fluxpoint.maven;

import dev.fluxpoint.evidence.Build;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** What Maven does in one module before and after a guard. */
final class Plan {
    private static final Set<String> PRODUCERS =
            Set.of("maven-surefire-plugin", "maven-failsafe-plugin", "pitest-maven");

    private final MavenSession session;
    private final LifecycleExecutor lifecycle;

    Plan(MavenSession session, LifecycleExecutor lifecycle) {
        this.session = session;
        this.lifecycle = lifecycle;
    }

    /** Empty when there is no POM, or the module lies outside the root. */
    Optional<Build> around(MojoExecution guard, MavenProject module, Path root, Invocation invocation) {
        if (module.getFile() == null
                || !FluxpointMojo.absolute(module.getBasedir()).startsWith(root)) {
            return Optional.empty();
        }
        String folder = root.relativize(FluxpointMojo.absolute(module.getBasedir()))
                .toString()
                .replace(File.separatorChar, '/');
        List<Build.Goal> earlier = new ArrayList<>();
        List<Build.Goal> later = new ArrayList<>();
        List<Build.Goal> side = earlier;
        for (MojoExecution step : steps()) {
            if (step.getArtifactId().equals(guard.getArtifactId())
                    && step.getGoal().equals(guard.getGoal())
                    && step.getExecutionId().equals(guard.getExecutionId())) {
                side = later;
            } else {
                side.add(new Build.Goal(step.getArtifactId(), step.getGoal(), step.getExecutionId(), parameters(step)));
            }
        }
        return Optional.of(new Build(
                folder.isEmpty() ? "" : folder + "/",
                FluxpointMojo.absolute(new File(module.getBuild().getDirectory()))
                        .toString(),
                session.getRequest().getStartTime() == null
                        ? 0
                        : session.getRequest().getStartTime().toInstant().toEpochMilli(),
                earlier,
                later,
                invocation.allTyped(),
                module.getInjectedProfileIds().values().stream()
                        .flatMap(List::stream)
                        .distinct()
                        .toList()));
    }

    private List<MojoExecution> steps() {
        List<String> goals = session.getGoals();
        if (goals.isEmpty()) {
            String usual = session.getTopLevelProject() == null
                    ? null
                    : session.getTopLevelProject().getDefaultGoal();
            if (usual == null) {
                return List.of();
            }
            goals = List.of(usual.strip().split("\\s+"));
        }
        try {
            return lifecycle
                    .calculateExecutionPlan(session, goals.toArray(String[]::new))
                    .getMojoExecutions();
        } catch (Exception e) {
            throw new CannotCheck("Maven does not say what it runs in this module: " + e.getMessage(), e);
        }
    }

    private Map<String, String> parameters(MojoExecution step) {
        Map<String, String> parameters = new TreeMap<>();
        if (PRODUCERS.contains(step.getArtifactId()) && step.getConfiguration() != null) {
            PluginParameterExpressionEvaluator evaluator = new PluginParameterExpressionEvaluator(session, step);
            for (Xpp3Dom parameter : step.getConfiguration().getChildren()) {
                // The variables that tests are given may hold secrets.
                if (!parameter.getName().endsWith("Variables")) {
                    parameters.put(parameter.getName(), value(parameter, evaluator));
                }
            }
        }
        parameters.values().removeIf(String::isEmpty);
        return parameters;
    }

    private static String value(Xpp3Dom parameter, PluginParameterExpressionEvaluator evaluator) {
        if (parameter.getChildCount() > 0) {
            return Stream.of(parameter.getChildren())
                    .map(item -> value(item, evaluator))
                    .collect(Collectors.joining(","));
        }
        try {
            Object value = evaluator.evaluate(parameter.getValue());
            value = value == null ? evaluator.evaluate(parameter.getAttribute("default-value")) : value;
            return value instanceof String || value instanceof File || value instanceof Boolean
                    ? value.toString().strip()
                    : "";
        } catch (ExpressionEvaluationException e) {
            throw new CannotCheck("Cannot evaluate the parameter " + parameter.getName() + ": " + e.getMessage(), e);
        }
    }
}
