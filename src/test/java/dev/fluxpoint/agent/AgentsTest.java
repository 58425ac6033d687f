package dev.fluxpoint.agent;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.agent.ModelServer.Turn;
import dev.fluxpoint.guard.Sandbox;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AgentsTest {
    private static final JsonNode SCHEMA = ModelServer.json(
            "{'type': 'object', 'properties': {'score': {'type': 'integer', 'maximum': 100}, 'note': {'type': 'string'}}, 'required': ['score']}");

    private final Map<String, String> environment = new HashMap<>(Map.of("PATH", "/usr/bin:/bin"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"score\": 7}",
                "Here:\n```json\n{\"score\": 7}\n```\nBye.",
                "log {x}\n{\"score\": 7, \"note\": null}",
                "\uFEFFSo: {\r\n\"score\": 7}."
            })
    void theAnswerIsFoundInWhatACommandPrints(String text) {
        Reply reply = Agents.command("cat").run(task(text).answering(SCHEMA));

        assertThat(reply.failure()).isNull();
        assertThat(reply.value()).isEqualTo(ModelServer.json("{'score': 7}"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "echo fine|NOT_JSON",
                "echo {\\\"score\\\": 101}|MISMATCH",
                "echo {}|MISMATCH",
                "echo line 429.5 >&2; exit 1|OTHER",
                "echo HTTP 429 >&2; exit 1|LIMIT",
                "echo status 503; exit 1|TRANSIENT",
                "echo Error: 401 >&2; exit 1|AUTH",
                "no-such-program|MISSING",
                "head -c 40000000 /dev/zero|OTHER"
            })
    void failuresAreToldApart(String command, Failure.Kind kind) {
        assertThat(Agents.command(command)
                        .run(task("").answering(SCHEMA))
                        .failure()
                        .kind())
                .isEqualTo(kind);
    }

    @Test
    void aSchemaThatWouldNeedFetchingIsRefused() {
        Reply reply = Agents.command("touch ran").run(task("").answering(ModelServer.json("{'$ref': 'other.json'}")));

        assertThat(reply.failure().kind()).isEqualTo(Failure.Kind.REFUSED);
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"sleep 600,true", "true,false"})
    void whatAnAgentLeavesBehindIsEnded(String last, boolean hangs) throws Exception {
        Task task = Task.of("", folder, Task.Access.FULL, environment, Duration.ofSeconds(hangs ? 3 : 60));

        Reply reply = Agents.command("(sleep 600 & echo $! > pid); " + last).run(task);

        assertThat(reply.failedWith(Failure.Kind.TIMEOUT)).isEqualTo(hangs);
        Path status = Path.of("/proc", Files.readString(folder.resolve("pid")).strip(), "cmdline");
        // An orphan that is dead but not yet reaped has no command line.
        for (int i = 0; i < 600 && isRunning(status); i++) {
            Thread.sleep(50);
        }
        assertThat(isRunning(status)).isFalse();
    }

    @Test
    void aJudgeGetsNoKeyNoHooksAndNoToolThatWrites() throws IOException {
        stub("printf '%s\\n' \"$@\" > arguments; env > variables; echo '{\"type\": \"result\", \"result\": \"ok\"}'");
        environment.putAll(Map.of("ANTHROPIC_API_KEY", "k", "NODE_OPTIONS", "-r x", "CLAUDECODE", "1"));

        Reply reply = Agents.named("claude", environment)
                .run(task("").withTools(List.of("Bash", "WebFetch"))
                        .on("--evil", "")
                        .asJudge());

        assertThat(reply.text()).isEqualTo("ok");
        assertThat(Files.readAllLines(folder.resolve("arguments")))
                .containsSequence("--tools", "Read,Glob,Grep,WebFetch")
                .containsSequence("--permission-mode", "dontAsk")
                .contains("{\"disableAllHooks\":true}", "--model=--evil");
        assertThat(folder.resolve("variables"))
                .content()
                .doesNotContain("ANTHROPIC_API_KEY", "NODE_OPTIONS", "CLAUDECODE");
    }

    @Test
    void codexIsGivenItsSandboxBeforeResumeAndItsRunningTotalIsCountedOnce() throws IOException {
        stub("echo \"$@\" > arguments; cat <<'END'\n"
                + "{'type':'thread.started','thread_id':'t'}\n{'type':'error','message':'Reconnecting'}\n{'type':'item.completed','item':{'type':'agent_message','text':'ok'}}\n{'type':'turn.completed','usage':{'input_tokens':200,'output_tokens':40,'reasoning_output_tokens':10}}"
                        .replace('\'', '"')
                + "\nEND");

        Reply reply = Agents.named("codex", environment)
                .run(task("").asJudge().in(new Session("t", new Usage(100, 0, 20, 5, BigDecimal.ZERO))));

        assertThat(reply.failure()).isNull();
        assertThat(reply.usage().total()).isEqualTo(120);
        assertThat(folder.resolve("arguments"))
                .content()
                .startsWith("exec --sandbox read-only resume t ")
                .contains("features.hooks=false");
    }

    @Test
    void aProgramThatIsNotThereIsNamed() {
        environment.put(Agents.CLAUDE_BIN, folder.resolve("absent").toString());

        assertThat(Agents.named("claude", environment).run(task("")).failure().message())
                .contains("absent was not found", Agents.CLAUDE_BIN);
    }

    @Test
    void theApisToolsStayInTheWorkspace() throws IOException {
        Path project =
                new Sandbox(folder.resolve("project")).write("a.txt", "inside").write(".env", "secret").root;
        Files.createSymbolicLink(
                project.resolve("link.txt"), Files.writeString(folder.resolve("outside.txt"), "secret"));
        try (ModelServer model = new ModelServer()) {
            for (String path : List.of("a.txt", "../outside.txt", "link.txt", ".env")) {
                model.then(Turn.calls("read_file", "{\"path\": \"" + path + "\"}"));
            }
            model.then(Turn.calls("search_text", "{\"text\": \"s\"}"), Turn.answers("{\"score\": 7}"));

            Reply reply = api(model)
                    .run(Task.of("Review.", project, Task.Access.READ_ONLY, environment, Duration.ofMinutes(1))
                            .answering(SCHEMA));

            assertThat(reply.value().path("score").asInt()).isEqualTo(7);
            assertThat(reply.usage().total()).isEqualTo(6 * 120);
            assertThat(model.requests.get(5).toString())
                    .contains("a.txt:1: inside", "outside the workspace")
                    .doesNotContain("secret", "maximum");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "401,,1,AUTH",
        "400,,1,REFUSED",
        "429,,3,LIMIT",
        "500,,3,TRANSIENT",
        "529,false,1,TRANSIENT",
        "400,true,3,REFUSED"
    })
    void theApiIsRetriedAsDocumented(int status, String shouldRetry, int requests, Failure.Kind kind)
            throws IOException {
        try (ModelServer model = new ModelServer()) {
            model.otherwise(request -> Turn.status(
                    status,
                    shouldRetry == null
                            ? Map.of("retry-after-ms", "1")
                            : Map.of("retry-after", "0.001", "x-should-retry", shouldRetry)));

            assertThat(api(model).run(task("").asJudge()).failure().kind()).isEqualTo(kind);
            assertThat(model.requests).hasSize(requests);
        }
    }

    private Agent api(ModelServer model) {
        return Agents.named("api", Map.of("ANTHROPIC_API_KEY", "dummy-key", "ANTHROPIC_BASE_URL", model.address()));
    }

    private void stub(String script) throws IOException {
        Path program = Files.writeString(folder.resolve("stub"), "#!/bin/sh\n" + script + "\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        environment.putAll(Map.of(Agents.CLAUDE_BIN, program.toString(), Agents.CODEX_BIN, program.toString()));
    }

    private Task task(String prompt) {
        return Task.of(prompt, folder, Task.Access.WORKSPACE_WRITE, environment, Duration.ofMinutes(1));
    }

    private static boolean isRunning(Path commandLine) {
        try {
            return Files.readAllBytes(commandLine).length > 0;
        } catch (IOException gone) {
            return false;
        }
    }
}
