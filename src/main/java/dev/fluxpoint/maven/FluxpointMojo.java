package dev.fluxpoint.maven;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.report.Line;
import dev.fluxpoint.report.TextReport;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.jspecify.annotations.Nullable;

/** What every goal shares: the root, the JDK to read with, and how an outcome ends the build. */
abstract class FluxpointMojo extends AbstractMojo {
    static final String ROOT = "fluxpoint.root";
    static final String SINCE = "fluxpoint.since";
    static final String ONLY = "fluxpoint.only";
    static final String REASON = "fluxpoint.reason";

    /**
     * The folder to guard, which holds {@code .fluxpoint}. By default it is the top of the multi-module build, or the
     * nearest folder above it in the same repository that holds a policy or a baseline. A relative path is taken from
     * the working directory when it is given on the command line, and otherwise from the default.
     */
    @Parameter(property = ROOT)
    private @Nullable String root;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    MavenSession session;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    MojoExecution execution;

    @Inject
    private ToolchainManager toolchains;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        try {
            Invocation invocation = new Invocation(session);
            run(root(invocation), invocation);
        } catch (CannotCheck e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    abstract void run(Path folder, Invocation invocation) throws MojoExecutionException, MojoFailureException;

    /** The core, on a JDK that can read the build's sources. */
    final Engine engine() {
        // Without a POM nothing names a toolchain, and Maven 4 throws when asked for one.
        if (project.getFile() == null) {
            return new LocalEngine();
        }
        return Toolchains.newerJava(session, toolchains)
                .<Engine>map(java -> {
                    getLog().info("Reading the sources with the toolchain's " + java);
                    return new ForkedEngine(java, execution.getMojoDescriptor().getPluginDescriptor());
                })
                .orElseGet(LocalEngine::new);
    }

    /** The folders of all the modules that Maven read, whether selected or not. */
    final List<Path> reactor() {
        return modules().map(module -> absolute(module.getBasedir())).toList();
    }

    final Stream<MavenProject> modules() {
        return Stream.ofNullable(session.getAllProjects())
                .flatMap(List::stream)
                .filter(module -> module.getBasedir() != null);
    }

    final void log(Path folder, Outcome outcome, @Nullable String since) {
        String accept = "mvn fluxpoint:accept" + (since == null ? "" : " -D" + SINCE + "=" + since);
        log(TextReport.lines(outcome, accept + " -D" + REASON + "=\"...\"", prefix(folder)));
    }

    /** Paths are absolute, as the compiler's are, so that an IDE links them from any module. */
    private static String prefix(Path folder) {
        return folder.toString().replace(File.separatorChar, '/') + "/";
    }

    final void log(List<Line> lines) {
        for (Line line : lines) {
            switch (line.level()) {
                case INFO -> getLog().info(line.text());
                case WARN -> getLog().warn(line.text());
                case ERROR -> getLog().error(line.text());
            }
        }
    }

    /** Maven's last lines repeat the message, so it names the first finding or error. */
    static void conclude(Path folder, Outcome outcome) throws MojoExecutionException, MojoFailureException {
        if (outcome.verdict() == Verdict.ERROR) {
            throw new MojoExecutionException(first(
                    outcome.errors().stream().map(error -> new Line(Line.Level.ERROR, error)), outcome));
        }
        if (outcome.verdict() == Verdict.FAIL) {
            throw new MojoFailureException(first(
                    TextReport.lines(outcome, "", prefix(folder)).stream()
                            .filter(line -> line.level() == Line.Level.ERROR),
                    outcome));
        }
    }

    private static String first(Stream<Line> lines, Outcome outcome) {
        return TextReport.summary(outcome)
                + lines.limit(1).map(line -> "\n" + line.text()).collect(Collectors.joining());
    }

    /** A blank value is no value, as when a CI variable is not set. */
    static @Nullable String given(@Nullable String value) {
        return value == null || value.isBlank() ? null : value.strip();
    }

    /** A comma within brackets is part of a name. */
    static Set<String> names(@Nullable String commaSeparated) {
        return Stream.ofNullable(commaSeparated)
                .flatMap(names -> Stream.of(names.split(",(?![^(]*\\))")))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toSet());
    }

    static Path absolute(File file) {
        return file.toPath().toAbsolutePath().normalize();
    }

    /** The folder in which Maven was started. Without a POM, Maven 4 names none. */
    final Path start() {
        return absolute(new File(Objects.requireNonNullElse(
                session.getExecutionRootDirectory(),
                session.getSystemProperties().getProperty("user.dir", ""))));
    }

    private Path root(Invocation invocation) {
        Optional<String> typed = invocation.typed(ROOT);
        if (typed.isPresent()) {
            return absolute(new File(typed.get()));
        }
        Path found = Roots.of(project.getBasedir() == null ? start() : absolute(project.getBasedir()), reactor());
        return root == null ? found : found.resolve(root).normalize();
    }
}
