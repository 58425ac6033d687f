package dev.fluxpoint.cli;

import static dev.fluxpoint.cli.WorkflowDesk.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.agent.ModelServer;
import dev.fluxpoint.agent.ModelServer.Turn;
import dev.fluxpoint.agent.RealAgents;
import dev.fluxpoint.cli.WorkflowDesk.Answer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("external")
class RealWorkflowAgentTest {
    @TempDir
    Path folder;

    private WorkflowDesk desk;

    @BeforeEach
    void sitDown() {
        desk = new WorkflowDesk(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"codex", "claude"})
    void aGraphHuntsVerifiesAndFixesInAWorktree(String agent) throws IOException {
        desk.project.init().commit();
        try (ModelServer model = new ModelServer()) {
            desk.environment.putAll(RealAgents.environment(folder, model));
            model.then(
                    Turn.answers(json("{'summary':'Two.','findings':['a leak','a myth'],'recommended_actions':[],"
                            + "'risks':[],'verification':[],'confidence':'high'}")),
                    Turn.status(500, Map.of()),
                    Turn.answers(json("{'refuted':false,'reason':'It leaks.'}")),
                    Turn.answers(json("{'refuted':true,'reason':'It is closed.'}")),
                    Turn.runs("echo mended > fix.txt"),
                    Turn.says("Fixed."));

            Answer run = desk.steps("""
                    {'id':'fix','depends_on':['check'],'isolation':'worktree','schema':null,'prompt':'Fix {{steps.check.output.0}}.'},
                    {'id':'check','kind':'verify','depends_on':['hunt'],'findings_from':'hunt','skeptics':1},
                    {'id':'hunt','prompt':'List the leaks.'}
                    """, "--agent", agent, "--concurrency=1", "--max-retries=1", "--base-delay-ms=1");

            assertThat(run.status()).as(run.err()).isEqualTo("completed");
            assertThat(run.text("check", "value")).isEqualTo("['a leak']");
            assertThat(model.requests.get(4).toString()).contains("Fix a leak.");
            assertThat(run.text("fix", "diff")).contains("+++ b/fix.txt", "+mended");
            assertThat(run.worker("fix").at("/ratchet/verdict").asText()).isEqualTo("pass");
            assertThat(run.json().at("/aggregate_usage/total_tokens").asInt()).isEqualTo(5 * 120);
            assertThat(desk.project.root.resolve("fix.txt")).doesNotExist();
        }
    }
}
