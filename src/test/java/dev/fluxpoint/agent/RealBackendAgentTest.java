package dev.fluxpoint.agent;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.agent.ModelServer.Turn;
import dev.fluxpoint.guard.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("external")
class RealBackendAgentTest {
    private static final JsonNode SCHEMA = ModelServer.json(
            "{'type': 'object', 'properties': {'score': {'type': 'integer', 'maximum': 100}, 'note': {'type': 'string'}}, 'required': ['score']}");

    @TempDir
    Path folder;

    private ModelServer model;
    private Map<String, String> environment;
    private Path project;

    @BeforeEach
    void start() throws IOException {
        model = new ModelServer();
        environment = RealAgents.environment(folder, model);
        project = new Sandbox(folder.resolve("project"))
                .init()
                .write("check.txt", "expect 42")
                .commit()
                .root;
    }

    @AfterEach
    void stop() {
        model.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"claude", "codex"})
    void aProducerWritesAndAJudgeCannot(String name) {
        model.then(
                Turn.runs("echo one > made.txt"),
                Turn.says("Done."),
                Turn.runs("echo two > made.txt"),
                Turn.answers("{\"score\": 7}"));
        Agent agent = Agents.named(name, environment);

        Reply produced = agent.run(task());
        Reply judged = agent.run(task().asJudge().answering(SCHEMA));

        assertThat(produced.failure()).isNull();
        assertThat(produced.text()).isEqualTo("Done.");
        assertThat(produced.usage().total()).isEqualTo(240);
        assertThat(judged.failure()).isNull();
        assertThat(judged.value().path("score").asInt()).isEqualTo(7);
        assertThat(project.resolve("made.txt")).hasContent("one");
    }

    @ParameterizedTest
    @ValueSource(strings = {"claude", "codex"})
    void aConversationIsResumedAndCountedOnceAndALostOneIsNamed(String name) {
        model.then(Turn.says("first answer"), Turn.says("second answer"));
        Agent agent = Agents.named(name, environment);

        Reply first = agent.run(task().asJudge().in(Session.NEW));
        Reply second = agent.run(task().asJudge().in(first.session()));
        Reply lost = agent.run(task().in(new Session("00000000-0000-4000-8000-000000000000", Usage.NONE)));

        assertThat(model.requests.get(1).toString()).contains("first answer");
        assertThat(second.usage().total()).isEqualTo(120);
        assertThat(second.session().spent().total()).isEqualTo(240);
        assertThat(lost.failure().kind()).isEqualTo(Failure.Kind.LOST_SESSION);
    }

    @ParameterizedTest
    @CsvSource({
        "claude,401,AUTH",
        "claude,429,LIMIT",
        "claude,500,TRANSIENT",
        "codex,401,AUTH",
        "codex,429,LIMIT",
        "codex,500,TRANSIENT"
    })
    void aStatusIsToldApart(String name, int status, Failure.Kind kind) {
        model.otherwise(request -> Turn.status(status, Map.of()));

        assertThat(Agents.named(name, environment).run(task()).failure().kind()).isEqualTo(kind);
    }

    @ParameterizedTest
    @ValueSource(strings = {"claude", "codex"})
    void nonsenseIsNoAnswer(String name) {
        model.otherwise(request -> Turn.says("Looks good to me."));

        assertThat(Agents.named(name, environment)
                        .run(task().answering(SCHEMA))
                        .failure()
                        .kind())
                .isEqualTo(Failure.Kind.NOT_JSON);
    }

    private Task task() {
        return Task.of("Fix the check.", project, Task.Access.WORKSPACE_WRITE, environment, Duration.ofMinutes(2));
    }
}
