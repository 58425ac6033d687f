package dev.fluxpoint.workflow.run;

import static dev.fluxpoint.agent.ModelServer.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What scripts are built on. A worker's prompt is a shell script. */
class RunTest {
    @TempDir
    Path folder;

    private record Script(Function<Run, JsonNode> body) implements Program {
        @Override
        public ObjectNode heading() {
            return json("{'kind':'script'}");
        }

        @Override
        public JsonNode perform(Run run) {
            return body.apply(run);
        }
    }

    @Test
    void aCallTakesTheRunsModelSandboxTimeoutAndRetries() {
        ObjectNode record = runner(
                        "'model':'big','sandbox':'workspace-write','timeout_ms':7000,'max_retries':1,'base_delay_ms':0")
                .start(
                        new Script(run -> ask(
                                run,
                                "mkdir once && echo overloaded && exit 1; echo $FLUXPOINT_MODEL $FLUXPOINT_ACCESS")),
                        Json.object());

        assertThat(record.at("/result/value").asText()).isEqualTo("big workspace-write");
        assertThat(record.at("/result/attempts").asInt()).isEqualTo(2);
        assertThat(record.at("/result/spec/timeout_ms").asInt()).isEqualTo(7000);
    }

    @Test
    void callsPanelsAndGraphsShareOneCap() {
        Script script = new Script(run -> {
            ask(run, "true");
            run.fanout(Json.attempt("[{\"prompt\":\"true\"}]"), json("{'schema':null}"))
                    .join();
            return run.dag(Json.attempt("[{\"id\":\"a\",\"prompt\":\"true\"}]")).join();
        });

        ObjectNode record = runner("'max_agents':2").start(script, Json.object());

        assertThat(record.at("/result/a/error").asText()).contains("cap of 2");
        assertThat(record.path("status").asText()).isEqualTo("partial");
    }

    @Test
    void resumingKeepsFinishedCallsAndTellsEqualOnesApart() {
        String count = "echo >> count; grep -c ^ count";
        Runner runner = runner("'concurrency':1");
        ObjectNode failed = runner.start(
                new Script(run -> {
                    ask(run, count);
                    ask(run, count);
                    throw new CannotCheck("line 3: oops");
                }),
                Json.object());

        ObjectNode resumed = runner.resume(
                new Script(run -> Json.object()
                        .arrayNode()
                        .add(ask(run, count))
                        .add(ask(run, count))
                        .add(ask(run, count))),
                failed,
                List.of());

        assertThat(failed.path("status").asText()).isEqualTo("failed");
        assertThat(failed.path("error").asText()).isEqualTo("line 3: oops");
        assertThat(resumed.path("result").findValuesAsText("value")).containsExactly("1", "2", "3");
        assertThat(resumed.path("status").asText()).isEqualTo("completed");
        assertThat(resumed.has("error")).isFalse();
    }

    @Test
    void theCallsOfUltracodesScriptAreKnownByTheirPrompts() {
        ObjectNode theirs = json("{'kind':'script','workers':[{'id':'w1','status':'completed','value':'theirs',"
                + "'spec':{'prompt':'echo ours'}}]}");

        ObjectNode record = runner("'concurrency':1")
                .start(
                        new Script(run -> Json.object()
                                .arrayNode()
                                .add(ask(run, "echo ours"))
                                .add(ask(run, "echo ours"))),
                        theirs);

        assertThat(record.path("result").findValuesAsText("value")).containsExactly("theirs", "ours");
    }

    private static JsonNode ask(Run run, String prompt) {
        return run.worker(Json.object().put("prompt", prompt).putNull("schema")).join();
    }

    private Runner runner(String options) {
        Map<String, String> environment = Map.of(
                "PATH", "/usr/bin:/bin",
                "HOME", folder.toString(),
                "FLUXPOINT_HOME", folder.resolve("state").toString(),
                "CODEX_HOME", folder.resolve("codex").toString(),
                "LOOP_CLAUDE_BIN", folder.resolve("none").toString(),
                "CODEX_CLI_PATH", folder.resolve("none").toString());
        ObjectNode all = json("{" + options + "}").put("worker_cmd", "sh").put("cwd", folder.toString());
        return new Runner(new Settings(new Fields(all, "The options"), environment), event -> {}, run -> {});
    }
}
