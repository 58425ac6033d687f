package dev.fluxpoint.maven;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Part;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.process.Child;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.report.Line;
import dev.fluxpoint.report.Reports;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.jspecify.annotations.Nullable;

/** Runs the command line on another JDK, from the jars that Maven resolved for the plugin. */
final class ForkedEngine implements Engine {
    private static final String MAIN = "dev.fluxpoint.cli.Main";
    private static final Duration LIMIT = Duration.ofHours(1);
    private static final int MAX_OUTPUT = 1 << 28;

    private final Path java;
    private final String classPath;

    ForkedEngine(Path java, PluginDescriptor plugin) {
        this.java = java;
        this.classPath = plugin.getArtifacts().stream()
                .map(artifact -> artifact.getFile().getAbsolutePath())
                .collect(Collectors.joining(File.pathSeparator));
    }

    @Override
    public Outcome check(Request request) {
        return run("check", request, null, request.only());
    }

    @Override
    public Outcome baseline(Request request, @Nullable String reason) {
        return run("baseline", request, reason, Set.of());
    }

    @Override
    public Outcome accept(Request request, String reason, Set<String> only) {
        return run("accept", request, reason, only);
    }

    @Override
    public boolean debt(Request request, Consumer<List<Line>> listener) {
        try {
            Exit exit = start(request, List.of("debt"));
            listener.accept((exit.out().text() + exit.err().text())
                    .lines()
                    .map(text -> new Line(Line.Level.INFO, text))
                    .toList());
            return exit.succeeded();
        } catch (IOException e) {
            throw new CannotCheck("The toolchain's " + java + " cannot be run: " + e.getMessage(), e);
        }
    }

    /** Maven tells GitHub of the whole build, so the child must not. */
    private Exit start(Request request, List<String> words) throws IOException {
        List<String> arguments =
                new ArrayList<>(List.of(java.toString(), "--enable-native-access=ALL-UNNAMED", "-cp", classPath, MAIN));
        arguments.addAll(words);
        arguments.add("--root=" + request.root());
        Map<String, String> environment = new HashMap<>(request.environment());
        environment.remove(Reports.SUMMARY);
        return Child.run(new Command(arguments, request.root(), environment, LIMIT, MAX_OUTPUT), new byte[0]);
    }

    private Outcome run(String name, Request request, @Nullable String reason, Set<String> only) {
        List<String> arguments = new ArrayList<>(List.of(name, "--json"));
        if (request.since() != null) {
            arguments.add("--since=" + request.since());
        }
        if (request.strict()) {
            arguments.add("--strict");
        }
        if (!request.part().equals(Part.WHOLE)) {
            arguments.add("--part=" + request.part().toJson());
        }
        if (reason != null) {
            arguments.add("--reason=" + reason);
        }
        if (!only.isEmpty()) {
            arguments.add("--only=" + String.join(",", only));
        }
        try {
            return read(start(request, arguments), request.strict());
        } catch (IOException e) {
            return Outcome.error("The toolchain's " + java + " gave no report (" + e.getMessage() + ").");
        }
    }

    private Outcome read(Exit exit, boolean strict) throws IOException {
        // Options in JAVA_TOOL_OPTIONS can make the JVM print lines of its own.
        String json = exit.out()
                .text()
                .lines()
                .filter(line -> line.startsWith("{\""))
                .findFirst()
                .orElse("");
        if (json.isEmpty() || exit.timedOut()) {
            throw new IOException(
                    exit.timedOut()
                            ? "it took over an hour"
                            : "status " + exit.code() + ": " + exit.err().text().strip());
        }
        return JsonOutcome.read(json, strict);
    }
}
