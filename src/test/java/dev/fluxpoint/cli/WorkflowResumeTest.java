package dev.fluxpoint.cli;

import static dev.fluxpoint.cli.WorkflowDesk.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.cli.WorkflowDesk.Answer;
import dev.fluxpoint.readiness.files.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkflowResumeTest {
    @TempDir
    Path folder;

    private WorkflowDesk desk;

    @BeforeEach
    void sitDown() {
        desk = new WorkflowDesk(folder);
    }

    private static final String STEPS = """
            {'id':'c','depends_on':['b'],'schema':null,'prompt':'echo {{steps.b.output.1}} {{steps.b.output.0}}'},
            {'id':'b','kind':'parallel','fanout':2,'depends_on':['a'],'schema':null,
             'prompt':'[ {{item.index}} = 0 ] || sh ~/obstacle && echo {{steps.a.output}}{{item.index}}'},
            {'id':'a','schema':null,'prompt':'echo a'}
            """;

    @ParameterizedTest
    @ValueSource(strings = {"abandoned", "cancelled"})
    void aStoppedRunResumesWithWhatHadNotFinished(String status) throws IOException, InterruptedException {
        desk.write("obstacle", "echo $$ > ~/pid.new; mv ~/pid.new ~/pid; exec sleep 600");
        Process process = desk.fork(json("[" + STEPS + "]"), "--concurrency=1");
        desk.await(process, () -> !desk.read("pid").isEmpty());
        Answer live = desk.run("status");
        Answer early = desk.run("resume");
        if (status.equals("abandoned")) {
            process.destroyForcibly().waitFor();
        } else {
            process.destroy();
            process.waitFor();
            assertThat(Json.attempt(desk.read("out")).path("status").asText()).isEqualTo(status);
        }

        assertThat(live.status()).isEqualTo("running");
        assertThat(early.err()).contains("is still running");
        Answer stopped = desk.run("status");
        assertThat(Stream.of(stopped.status(), stopped.text("b", "status"), stopped.text("c", "status")))
                .containsOnly(status);
        assertThat(Json.attempt(Files.readString(
                        Path.of(stopped.json().path("state_path").asText()))))
                .isEqualTo(stopped.json());
        assertThat(desk.launches()).containsExactly("a", "b#0", "b#1");

        desk.write("obstacle", "");
        Answer resumed = desk.run("resume");

        assertThat(desk.launches()).containsExactly("b#1", "c");
        assertThat(resumed.text("c", "value")).isEqualTo("a1 a0");
        assertThat(resumed.json().path("id")).isEqualTo(live.json().path("id"));
        assertThat(resumed.code()).isZero();
    }

    @Test
    void aTornLastLineIsForgottenAndADamagedOneIsNamed() throws IOException {
        desk.write("obstacle", "");
        Path journal = Path.of(desk.steps(STEPS).json().path("state_path").asText() + "l");
        desk.launches();
        Files.writeString(journal, "{\"worker\":\"a\",\"se", StandardOpenOption.APPEND);

        assertThat(desk.run("resume", "--model", "another").status()).isEqualTo("completed");
        assertThat(desk.run("status").status()).isEqualTo("completed");
        assertThat(desk.launches()).isEmpty();

        Files.writeString(journal, "{oops\n", StandardOpenOption.APPEND);
        assertThat(desk.run("status").err()).contains(journal + ":", "is damaged");
    }

    @Test
    void aForcedStepRunsAgainAndSoDoThoseWhosePromptItChanges() {
        desk.write("word", "old");
        desk.steps("""
                {'id':'a','schema':null,'prompt':'cat ~/word'},
                {'id':'reads','depends_on':['a'],'schema':null,'prompt':'echo {{steps.a.output}}'},
                {'id':'follows','depends_on':['a'],'schema':null,'prompt':'true'}
                """);
        desk.launches();
        desk.write("word", "new");

        assertThat(desk.run("resume", "--force-steps", "z").err()).contains("has no step \"z\"");
        assertThat(desk.run("resume", "--force-steps", "[\"a\"]").text("reads", "value"))
                .isEqualTo("new");
        assertThat(desk.launches()).containsExactly("a", "reads");
    }

    @Test
    void anotherRunCanTakeOverFinishedCalls() {
        desk.write("obstacle", "");
        String id = desk.steps(STEPS).json().path("id").asText();
        desk.launches();

        Answer run = desk.steps(STEPS.replace("echo {{steps.b", "echo - {{steps.b"), "--resume-from-run-id", id);

        assertThat(desk.launches()).containsExactly("c");
        assertThat(run.text("a", "cached")).isEqualTo("true");
        assertThat(run.json().at("/aggregate_usage/total_tokens").asInt()).isEqualTo(120);
        assertThat(desk.run("status").json().path("id")).isEqualTo(run.json().path("id"));
    }

    @Test
    void ultracodesRecordIsShownAndResumedAndLeftAsItWas() {
        String file = "codex-home/ultracode/runs/ultra-20260701120000-abc123-old.json";
        String workers = """
                [{'id':'b','label':'b','kind':'worker','depends_on':['a'],'status':'running',
                  'spec':{'prompt':'echo {{steps.a.output.0}}','schema':null,'timeoutMs':60000}},
                 {'id':'a','label':'a','kind':'parallel','depends_on':[],'status':'completed','result':['kept'],'spec':{}}]
                """;
        String record = json("{'id':'ultra-20260701120000-abc123-old','status':'running','cwd':'" + desk.project.root
                + "','options':{'model':'theirs','budget_tokens':null},'aggregate_usage':{'total_tokens':7},"
                + "'controller':{'pid':" + ProcessHandle.current().pid()
                + ",'process_started_at':'2026-07-01T12:00:00.000Z'},"
                + "'events':[],'workers':" + workers + ",'steps':" + workers + "}");
        assertThat(desk.run("status").status()).isEqualTo("missing");
        desk.write(file, record);

        assertThat(desk.run("status", "--state-path", desk.home.resolve(file).toString())
                        .status())
                .isEqualTo("abandoned");
        Answer resumed = desk.run("resume");

        assertThat(resumed.text("b", "value")).isEqualTo("kept");
        assertThat(desk.read("arguments-b")).contains("-m theirs");
        assertThat(resumed.json().at("/aggregate_usage/total_tokens").asInt()).isEqualTo(127);
        assertThat(desk.run("resume").status()).isEqualTo("completed");
        assertThat(desk.launches()).containsExactly("b");
        assertThat(desk.read(file)).isEqualTo(record);
    }
}
