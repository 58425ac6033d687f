package dev.fluxpoint.hook;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.agent.Agents;
import dev.fluxpoint.agent.ModelServer;
import dev.fluxpoint.guard.Sandbox;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A project, and a stub for {@code claude} that logs each call and answers from files. */
final class Desk {
    static final String TEST = "src/test/java/CartTest.java";
    static final String APPROVES = "{'should_continue': false, 'review': 'Fine.', 'confidence': 'high'}";

    final Path folder;
    final Sandbox repo;
    final Map<String, String> environment = new HashMap<>();
    final ObjectNode event;

    Desk(Path folder) throws IOException {
        this.folder = folder;
        repo = project(folder);
        Path stub = Files.writeString(folder.resolve("stub"), """
                #!/bin/sh
                cd "$(dirname "$0")"
                n=$(ls | grep -c '^call-')
                { printf '%s\\n' "$@"; cat; } > call-$n
                [ ! -f before ] || . ./before
                case "$*" in
                  *amended_prompt*) answer='{"amended_prompt": "THE BRIEF", "review": "notes", "confidence": "high"}' ;;
                  *should_continue*) answer=$(cat verdict) ;;
                  *) echo '{"type": "result", "result": "THE DIGEST"}'; exit ;;
                esac
                echo '{"type": "result", "session_id": "s1", "usage": {"output_tokens": 5}, "structured_output": '"$answer}"
                """);
        assertThat(stub.toFile().setExecutable(true)).isTrue();
        verdict(APPROVES);
        environment.putAll(Map.of(
                "PATH",
                "/usr/bin:/bin",
                "HOME",
                folder.toString(),
                Agents.CLAUDE_BIN,
                stub.toString(),
                Agents.CODEX_BIN,
                stub.toString()));
        event = ModelServer.json("{'session_id': 'thread-1', 'last_assistant_message': 'All checks pass.'}")
                .put("cwd", repo.root.toString())
                .put("transcript_path", folder.resolve("transcript").toString());
    }

    static Sandbox project(Path folder) {
        return new Sandbox(folder.resolve("my project"))
                .init()
                .write(
                        TEST,
                        "import org.junit.jupiter.api.*;",
                        "class CartTest { @Test void total() { Assertions.assertEquals(3, Cart.total()); } }")
                .commit();
    }

    /** The command line, in a JVM of its own. */
    static List<String> program(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                "dev.fluxpoint.cli.Main"));
        command.addAll(List.of(arguments));
        return command;
    }

    void verdict(String json) throws IOException {
        Files.writeString(folder.resolve("verdict"), json.replace('\'', '"'));
    }

    /** Has the stub run this first. */
    void before(String script) throws IOException {
        Files.writeString(folder.resolve("before"), script + "\n");
    }

    JsonNode prompt(String text) throws IOException {
        event.put("prompt", text);
        return call("prompt", 0);
    }

    JsonNode stop() throws IOException {
        return call("stop", 0);
    }

    JsonNode call(String hook, int seconds) throws IOException {
        return new ObjectMapper()
                .readTree(Hooks.answer(hook, new ByteArrayInputStream(input(hook)), seconds, environment));
    }

    byte[] input(String hook) {
        return event.deepCopy()
                .put("hook_event_name", Hooks.EVENTS.get(hook))
                .toString()
                .getBytes(StandardCharsets.UTF_8);
    }

    /** The arguments and the prompt of each call of the stub. */
    List<String> calls() throws IOException {
        List<String> calls = new ArrayList<>();
        while (Files.exists(folder.resolve("call-" + calls.size()))) {
            calls.add(Files.readString(folder.resolve("call-" + calls.size())));
        }
        return calls;
    }

    Path stateFile() {
        return folder.resolve(".fluxpoint/loop/sessions/thread-1.json");
    }

    JsonNode state() throws IOException {
        return new ObjectMapper().readTree(stateFile().toFile());
    }
}
