package dev.fluxpoint.workflow.ui;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.agent.Agents;
import dev.fluxpoint.process.Job;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.workflow.record.Runs;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the user's dashboard, or starts one that outlives this process. */
public final class Dashboard {
    private static final Duration START = Duration.ofSeconds(60);
    private static final Duration IDLE = Duration.ofMinutes(30);
    private static final long POLL_MILLIS = 50;

    private Dashboard() {}

    /**
     * The address of a run's page, with the secret token.
     *
     * @param port 0 for any; a server that is running already keeps its own
     */
    public static String open(Path cwd, Map<String, String> environment, int port, String runId) {
        Path note = note(environment);
        try {
            Optional<JsonNode> server = running(note);
            if (server.isEmpty()) {
                Path log = Files.createDirectories(note.resolveSibling("")).resolve("server.log");
                Process process =
                        spawn(Dashboard.class.getName(), List.of(Integer.toString(port)), cwd, environment, log);
                Instant deadline = Instant.now().plus(START);
                // One that exits with 0 has found that another is starting.
                while (server.isEmpty()
                        && (process.isAlive() || process.exitValue() == 0)
                        && Instant.now().isBefore(deadline)) {
                    Thread.sleep(POLL_MILLIS);
                    server = running(note);
                }
                if (server.isEmpty()) {
                    throw new CannotCheck("The dashboard did not start: "
                            + Files.readString(log).strip());
                }
            }
            return server.get().path("url").asText() + "/workflow/" + runId + "?token="
                    + server.get().path("token").asText();
        } catch (IOException e) {
            throw new CannotCheck("The dashboard cannot be started: " + e, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CannotCheck("The dashboard's start was interrupted.", e);
        }
    }

    /** The server's own process. It holds a lock for as long as it lives, and ends when it has been idle. */
    public static void main(String[] arguments) throws InterruptedException {
        Path note = note(System.getenv());
        try (FileChannel lock = FileChannel.open(
                note.resolveSibling("server.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (lock.tryLock() == null) {
                return;
            }
            try (Server server = new Server(
                    Integer.parseInt(arguments[0]), new Api(Path.of("").toAbsolutePath(), System.getenv()))) {
                ObjectNode json = Api.JSON
                        .createObjectNode()
                        .put("pid", ProcessHandle.current().pid())
                        .put("port", server.port())
                        .put("url", server.origin())
                        .put("token", server.token());
                // A temporary file is readable by its owner alone.
                Files.move(
                        Files.writeString(
                                Files.createTempFile(note.resolveSibling(""), "server", ".new"), json.toString()),
                        note,
                        StandardCopyOption.ATOMIC_MOVE);
                while (server.idle().compareTo(IDLE) < 0 && Files.exists(note)) {
                    Thread.sleep(1000);
                }
                Files.deleteIfExists(note);
            }
        } catch (IOException e) {
            System.err.println(e);
            System.exit(1);
        }
    }

    /** Starts one of fluxpoint's main classes, out of reach of the terminal's Ctrl-C where that can be done. */
    static Process spawn(String main, List<String> arguments, Path cwd, Map<String, String> environment, Path log)
            throws IOException {
        List<String> command = new ArrayList<>(Job.detaching());
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                classPath(),
                main));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(cwd.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(log.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        builder.environment().put("FLUXPOINT_HOME", Agents.home(environment).toString());
        Process process = builder.start();
        process.getOutputStream().close();
        return process;
    }

    /** Under Maven, the plugin's own jars. */
    private static String classPath() {
        Stream<Path> entries = Dashboard.class.getClassLoader() instanceof URLClassLoader realm
                ? Stream.of(realm.getURLs()).map(url -> Path.of(URI.create(url.toString())))
                : Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(Path::of);
        return entries.map(entry -> entry.toAbsolutePath().toString()).collect(Collectors.joining(File.pathSeparator));
    }

    private static Path note(Map<String, String> environment) {
        return Runs.folder(environment).resolve("ui/server.json");
    }

    /** A note counts only while the process that wrote it lives, so the token never goes to whatever has its port now. */
    private static Optional<JsonNode> running(Path note) throws IOException {
        if (!Files.exists(note)) {
            return Optional.empty();
        }
        JsonNode server = Api.JSON.readTree(note.toFile());
        Instant written = Files.getLastModifiedTime(note).toInstant().plusSeconds(2);
        return ProcessHandle.of(server.path("pid").asLong())
                .map(ProcessHandle::info)
                .filter(info -> info.command().isPresent())
                .flatMap(ProcessHandle.Info::startInstant)
                .filter(written::isAfter)
                .map(started -> server);
    }
}
