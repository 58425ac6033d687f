package dev.fluxpoint.maven;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.report.Line;
import dev.fluxpoint.report.TextReport;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.Scanner;
import org.sonatype.plexus.build.incremental.BuildContext;

/**
 * Shows an outcome in one module of an m2e workspace. m2e keeps a marker until the execution that made it removes it,
 * puts one for a file that the module lacks on the POM, and builds a parent for no change in its modules.
 */
final class Markers {
    private final BuildContext context;
    private final MavenProject module;
    private final Path folder;
    private final String key;
    private final Set<String> marked = new HashSet<>();

    /** The context's values belong to the whole module, so each {@code execution} has a key of its own. */
    Markers(BuildContext context, MavenProject module, String execution) {
        this.context = context;
        this.module = module;
        this.folder = FluxpointMojo.absolute(module.getBasedir());
        this.key = "fluxpoint:markers " + execution;
    }

    /** Told by the class, since a property could be set by a file of the repository to keep a build from failing. */
    static boolean areShownBy(BuildContext context) {
        return context.getClass().getName().startsWith("org.eclipse.m2e.");
    }

    void show(Path root, Outcome outcome) {
        clear();
        for (Ruling ruling : outcome.findings()) {
            Site site = ruling.finding().site();
            Path file = root.resolve(site.path());
            if (ruling.finding().change().isLoss() && isOwn(file)) {
                int severity = ruling.fails() ? BuildContext.SEVERITY_ERROR : BuildContext.SEVERITY_WARNING;
                if (Files.isRegularFile(file)) {
                    mark(file.toFile(), Math.max(1, site.line()), TextReport.inPlace(ruling), severity);
                } else {
                    onPom(site.path() + ": " + TextReport.inPlace(ruling), severity);
                }
            }
        }
        // A half-typed file is one of these, and should not keep the project from being launched.
        outcome.errors()
                .forEach(error -> onPom(
                        new Line(Line.Level.WARN, "fluxpoint could not check: " + error).text(),
                        BuildContext.SEVERITY_WARNING));
        context.setValue(key, Set.copyOf(marked));
    }

    /** A full build forgets the context's values, though markers outlive even a restart. */
    private void clear() {
        context.removeMessages(module.getFile());
        if (context.getValue(key) instanceof Set<?> files) {
            files.forEach(file -> context.removeMessages(new File(String.valueOf(file))));
            return;
        }
        Scanner scanner = context.newScanner(folder.toFile(), true);
        scanner.addDefaultExcludes();
        scanner.scan();
        for (String path : scanner.getIncludedFiles()) {
            context.removeMessages(new File(folder.toFile(), path));
        }
    }

    private boolean isOwn(Path file) {
        return file.startsWith(folder)
                && module.getModules().stream()
                        .map(name -> folder.resolve(name).normalize())
                        .map(child -> Files.isRegularFile(child) ? Objects.requireNonNull(child.getParent()) : child)
                        .noneMatch(child -> !folder.startsWith(child) && file.startsWith(child));
    }

    private void onPom(String text, int severity) {
        mark(module.getFile(), 1, text, severity);
    }

    private void mark(File file, int line, String text, int severity) {
        context.addMessage(file, line, 1, text, severity, null);
        marked.add(file.getPath());
    }
}
