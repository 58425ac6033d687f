package dev.fluxpoint.maven;

import dev.fluxpoint.evidence.cex.Catcher;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.cex.ledger.Sighting;
import dev.fluxpoint.evidence.runs.ModuleReports;
import dev.fluxpoint.evidence.runs.SurefireReport;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.execution.MojoExecutionListener;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the counterexamples of a build that fails before any guard runs: when a module's tests end, before {@code clean}
 * deletes their reports, and when the build ends. Maven loads it from {@code META-INF/plexus/components.xml} where the
 * plugin is declared with {@code <extensions>true</extensions>}. It never fails a build.
 */
public final class CexExtension extends AbstractMavenLifecycleParticipant {
    private static final Logger LOG = LoggerFactory.getLogger(CexExtension.class);
    private static final String PLUGIN = "dev.fluxpoint:fluxpoint-maven-plugin";
    private static final Set<String> TESTS =
            Set.of("maven-surefire-plugin:test", "maven-failsafe-plugin:integration-test");

    /** A class of its own, because the container subclasses one that has two roles. */
    public static final class Listener implements MojoExecutionListener {
        @Override
        public void beforeMojoExecution(MojoExecutionEvent event) {
            if (event.getExecution().getArtifactId().equals("maven-clean-plugin")) {
                keep(event.getSession(), event.getProject(), false);
            }
        }

        @Override
        public void afterMojoExecutionSuccess(MojoExecutionEvent event) {
            if (TESTS.contains(event.getExecution().getArtifactId() + ":"
                    + event.getExecution().getGoal())) {
                keep(event.getSession(), event.getProject(), false);
            }
        }

        @Override
        public void afterExecutionFailure(MojoExecutionEvent event) {
            afterMojoExecutionSuccess(event);
        }
    }

    @Override
    public void afterSessionEnd(MavenSession session) {
        if (session.getResult().hasExceptions() && session.getProjects() != null) {
            session.getProjects().forEach(module -> keep(session, module, true));
        }
    }

    private static void keep(MavenSession session, MavenProject module, boolean last) {
        try {
            Plugin plugin = module.getPlugin(PLUGIN);
            List<Path> reports = reports(module);
            if (plugin == null || (reports.isEmpty() && !last)) {
                return;
            }
            Path root = root(session, module, plugin);
            Catcher catcher = new Catcher(root, cause -> LOG.debug("fluxpoint: {}", cause.getMessage()));
            List<Sighting> found = new ArrayList<>(catcher.inReports(reports));
            if (last && session.getRepositorySession().getData().set("fluxpoint:cex " + root, null, true)) {
                found.addAll(catcher.inProverOutput());
            }
            for (Row row : catcher.keep(found)) {
                if (last) {
                    LOG.warn(
                            "fluxpoint kept the counterexample {} of {}. Pin it with `mvn fluxpoint:cex-pin`.",
                            row.id(),
                            row.text("selector"));
                }
            }
        } catch (RuntimeException | LinkageError | StackOverflowError | OutOfMemoryError e) {
            LOG.warn("fluxpoint could not keep the counterexamples of {}: {}", module.getArtifactId(), e.toString());
        }
    }

    /** In the default places, and wherever the POM puts them. */
    private static List<Path> reports(MavenProject module) {
        if (module.getBasedir() == null) {
            return List.of();
        }
        Stream<Path> placed = module.getBuildPlugins().stream()
                .filter(plugin -> plugin.getArtifactId().matches("maven-(surefire|failsafe)-plugin"))
                .flatMap(plugin -> Stream.concat(Stream.of(plugin), plugin.getExecutions().stream()))
                .flatMap(configured -> setting(configured.getConfiguration(), "reportsDirectory").stream())
                .flatMap(
                        folder -> SurefireReport.in(module.getBasedir().toPath().resolve(folder)).stream());
        return Stream.concat(ModuleReports.under(Path.of(module.getBuild().getDirectory())).stream(), placed)
                .distinct()
                .toList();
    }

    /** The folder that the plugin's goals would guard. */
    private static Path root(MavenSession session, MavenProject module, Plugin plugin) {
        Optional<String> typed = new Invocation(session).typed(FluxpointMojo.ROOT);
        if (typed.isPresent()) {
            return FluxpointMojo.absolute(new File(typed.get()));
        }
        Path found = Roots.of(
                FluxpointMojo.absolute(module.getBasedir()),
                session.getAllProjects().stream()
                        .map(other -> FluxpointMojo.absolute(other.getBasedir()))
                        .toList());
        return Stream.concat(plugin.getExecutions().stream(), Stream.of(plugin))
                .flatMap(configured -> setting(configured.getConfiguration(), "root").stream())
                .findFirst()
                .or(() -> Optional.ofNullable(session.getUserProperties()
                        .getProperty(FluxpointMojo.ROOT, module.getProperties().getProperty(FluxpointMojo.ROOT))))
                .map(root -> found.resolve(root).normalize())
                .orElse(found);
    }

    private static Optional<String> setting(@Nullable Object configuration, String name) {
        return configuration instanceof Xpp3Dom settings
                ? Optional.ofNullable(settings.getChild(name)).map(Xpp3Dom::getValue)
                : Optional.empty();
    }
}
