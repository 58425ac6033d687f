package dev.fluxpoint.cli;

import static dev.fluxpoint.cli.WorkflowDesk.finds;
import static dev.fluxpoint.cli.WorkflowDesk.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.cli.WorkflowDesk.Answer;
import dev.fluxpoint.readiness.files.Json;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkflowInputTest {
    @TempDir
    Path folder;

    private WorkflowDesk desk;

    @BeforeEach
    void sitDown() {
        desk = new WorkflowDesk(folder);
    }

    @Test
    void aTaskGoesToTheFirstRoles() {
        desk.write("role", json("grep -q `Review src/main` && " + finds("")).replace("\\", ""));

        Answer three = desk.run("Review src/main");
        Answer most = desk.run("--task", "Review src/main", "--workers", "20", "--name", "Wide view");

        assertThat(three.json().path("workers"))
                .map(worker -> worker.path("label").asText())
                .containsExactly("context-scout", "implementation-planner", "risk-reviewer");
        assertThat(three.code()).isZero();
        assertThat(most.json().at("/aggregate/summary")).hasSize(8);
        assertThat(most.json().path("id").asText()).matches("ultra-\\d{14}-[0-9a-f]{6}-wide-view");
    }

    @Test
    void aPanelHasNoTemplates() {
        Answer run = desk.run(json("[{'prompt':'echo {{x}}','schema':null,'phase':'Look'}]"));

        assertThat(run.text("worker-1", "value")).isEqualTo("{{x}}");
        assertThat(run.json().at("/phases/0/title").asText()).isEqualTo("Look");
        assertThat(run.json().has("steps")).isFalse();
    }

    @Test
    void aFileIsReadAsEditorsSaveIt() {
        desk.project.write(
                "my steps.JSON",
                json("\uFEFF{'steps':[\r\n{'id':'a','schema':null,'prompt':'echo é','depend_on':[]}]}\r\n"));

        Answer run = desk.run("my steps.JSON");

        assertThat(run.status()).isEqualTo("completed");
        assertThat(run.err()).contains("the key \"depend_on\" means nothing");
    }

    @Test
    void theRunsFlagsReachEachWorkerUnlessItHasItsOwn() {
        Answer run = desk.steps(
                "{'id':'a','schema':null,'prompt':'echo $ULTRACODE_CHILD $ULTRACODE_DEPTH ${CODEX_HOME##*/}'},"
                        + "{'id':'b','schema':null,'prompt':'true','model':'small','sandbox':'read-only'}",
                ("--model big --sandbox workspace-write --reasoning-effort high --codex-home other --transport app-server"
                                + " --transport-strict --no-auto-update --no-ui --retry-jitter false --launch-stagger-ms 0 --progress")
                        .split(" ", -1));

        assertThat(desk.read("arguments-a")).contains("-m big", "--sandbox workspace-write", "effort=\"high\"");
        assertThat(desk.read("arguments-b")).contains("-m small", "--sandbox read-only", "effort=\"high\"");
        assertThat(run.text("a", "value")).isEqualTo("1 1 other");
        assertThat(run.err().lines().map(line -> Json.attempt(line).path("type").asText()))
                .contains("step.started", "worker.started", "worker.completed", "step.completed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            --no-ui                                   | There is nothing to run
            [{'id':'a','prompt':'x'},{'prompt':'y'}]  | Only some entries have an id
            [{'prompt':'x'                            | is not valid JSON
            []                                        | at least one worker
            gone.json                                 | there is no file
            x --concurrency many                      | concurrency must be a whole number
            x --budget-tokens -1                      | at least 0
            x --agent codx                            | codex
            x --cwd nowhere                           | is not a folder
            x --wokers 2                              | --wokers
            resume                                    | There is no run
            resume ../elsewhere                       | There is no run
            """)
    void badInputIsNamed(String words, String complaint) {
        Answer run = desk.run(json(words).split(" ", -1));

        assertThat(run.err()).contains(complaint);
        assertThat(run.code()).isEqualTo(2);
        assertThat(desk.launches()).isEmpty();
    }

    @Test
    void aWorkersWorkerLaunchesNothing() {
        desk.environment.put("ULTRACODE_DEPTH", "2");

        assertThat(desk.run("Look around").err()).contains("launches nothing");
        assertThat(desk.launches()).isEmpty();
    }
}
