package dev.fluxpoint.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.workflow.record.Runs;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Runs {@code fluxpoint workflow} with a home of its own. Its Codex takes a prompt for a shell script, gives the prompts
 * that fluxpoint words to {@code ~/role}, and spends 100 tokens of input and 20 of output, 5 of them reasoning.
 */
final class WorkflowDesk {
    private static final String CODEX = """
            #!/bin/sh
            echo "$FLUXPOINT_WORKER" >> "$HOME/launches"
            echo "$@" > "$HOME/arguments-${FLUXPOINT_WORKER##*/}"
            while [ "$1" != --output-last-message ]; do shift; done
            prompt=$(cat)
            echo '{"type":"turn.completed","usage":{"input_tokens":100,"output_tokens":20,"reasoning_output_tokens":5}}'
            case $prompt in
              "You are"*) echo "$prompt" | sh "$HOME/role" ;;
              *) sh -c "$prompt" ;;
            esac > "$2"
            """;

    final Path home;
    final Sandbox project;
    final Map<String, String> environment = new HashMap<>();

    record Answer(int code, JsonNode json, String err) {
        String status() {
            return json.path("status").asText();
        }

        JsonNode worker(String id) {
            return json.path("workers")
                    .valueStream()
                    .filter(worker -> worker.path("id").asText().equals(id))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("No " + id + " in " + json + err));
        }

        String text(String id, String key) {
            JsonNode value = worker(id).path(key);
            return value.isContainerNode() ? value.toString().replace('"', '\'') : value.asText();
        }
    }

    WorkflowDesk(Path folder) {
        Sandbox user = new Sandbox(folder.resolve("home")).write("codex", CODEX);
        this.home = user.root;
        this.project = new Sandbox(folder.resolve("my project")).write("README", "A project.");
        home.resolve("codex").toFile().setExecutable(true);
        environment.putAll(Map.of(
                "PATH", "/usr/bin:/bin",
                "HOME", home.toString(),
                "FLUXPOINT_HOME", home.resolve("fluxpoint").toString(),
                "CODEX_HOME", home.resolve("codex-home").toString(),
                "LOOP_CLAUDE_BIN", home.resolve("no-claude").toString(),
                "CODEX_CLI_PATH", home.resolve("codex").toString(),
                "ULTRACODE_UI", "0",
                "LC_ALL", "C.UTF-8"));
    }

    /** JSON is written with single quotes here, and a shell's single quote as a backtick. */
    static String json(String text) {
        return text.replace('\'', '"').replace('`', '\'');
    }

    /** A step's prompt that prints the JSON. */
    static String prints(String json) {
        return "echo `" + json.replace("'", "\\'") + "`";
    }

    /** A whole answer in the default schema. */
    static String finds(String findings) {
        return prints("{'summary':'Looked.','findings':[" + findings
                + "],'recommended_actions':[],'risks':[],'verification':[],'confidence':'high'}");
    }

    Answer steps(String steps, String... flags) {
        return run(Stream.concat(Stream.of("--steps", json("[" + steps + "]")), Stream.of(flags))
                .toArray(String[]::new));
    }

    Answer run(String... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Shell.run(
                new Console(new PrintWriter(out), new PrintWriter(err), project.root, environment),
                Stream.concat(Stream.of("workflow"), Stream.of(words)).toArray(String[]::new));
        return new Answer(code, Json.attempt(out.toString()), err.toString());
    }

    /** In a JVM of its own, whose stdout is {@code ~/out}. */
    Process fork(String... words) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                "-Djava.io.tmpdir=" + home,
                                "-cp",
                                System.getProperty("java.class.path"),
                                Main.class.getName(),
                                "workflow"),
                        Stream.of(words))
                .toList());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder.directory(project.root.toFile())
                .redirectOutput(home.resolve("out").toFile())
                .redirectError(home.resolve("err").toFile())
                .start();
    }

    /** The ids of the workers that were launched since the last call. */
    List<String> launches() {
        List<String> ids = read("launches").lines().toList();
        write("launches", "");
        return ids;
    }

    Optional<? extends JsonNode> newest() {
        Runs runs = new Runs(environment);
        return runs.ids().stream().findFirst().flatMap(runs::read);
    }

    String read(String name) {
        try {
            return Files.exists(home.resolve(name)) ? Files.readString(home.resolve(name)) : "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void write(String name, String text) {
        try {
            Files.createDirectories(home.resolve(name).getParent());
            Files.writeString(home.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void await(Process run, BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            if (!run.isAlive() && !condition.getAsBoolean()) {
                throw new AssertionError("The run ended too soon: " + read("err"));
            }
            Thread.sleep(5);
        }
    }
}
