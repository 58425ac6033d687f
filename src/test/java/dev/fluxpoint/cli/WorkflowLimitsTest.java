package dev.fluxpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.cli.WorkflowDesk.Answer;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkflowLimitsTest {
    @TempDir
    Path folder;

    private WorkflowDesk desk;

    @BeforeEach
    void sitDown() {
        desk = new WorkflowDesk(folder);
    }

    private static final String FIVE = "{'id':'p','kind':'parallel','fanout':5,'schema':null,'prompt':'echo ok'}";

    @Test
    void noMoreRunAtOnceThanTheLimitWhateverTheirSteps() {
        String counts = "'kind':'parallel','fanout':4,'schema':null,"
                + "'prompt':'mkdir -p ~/in; touch ~/in/$$; sleep 0.05; ls ~/in | wc -l; rm ~/in/$$'";

        Answer run = desk.steps("{'id':'a'," + counts + "},{'id':'b'," + counts + "}", "--concurrency=2");

        assertThat(run.json()
                        .path("workers")
                        .valueStream()
                        .flatMap(step -> step.path("value").valueStream()))
                .hasSize(8)
                .allMatch(count -> count.asInt() == 1 || count.asInt() == 2);
    }

    @ParameterizedTest
    @CsvSource({"--budget-tokens=200,token budget", "--max-agents=2,cap of 2 agents"})
    void launchesEndAtTheBudgetAndResumeWithAFreshOne(String limit, String cause) {
        Answer run = desk.steps(FIVE, limit, "--concurrency=1");

        assertThat(desk.launches()).containsExactly("p#0", "p#1");
        assertThat(run.worker("p").at("/calls/2/error").asText()).contains(cause);
        assertThat(run.code()).isEqualTo(1);

        Answer resumed = desk.run("resume");

        assertThat(desk.launches()).containsExactly("p#2", "p#3");
        assertThat(resumed.json().at("/budget/spent").asInt()).isEqualTo(240);
        assertThat(resumed.json().at("/aggregate_usage/total_tokens").asInt()).isEqualTo(480);
    }

    @ParameterizedTest
    @CsvSource({
        "HTTP 503,--max-retries=2,3",
        "429 Too Many Requests,--max-retries=1,2",
        "HTTP 503,--max-retries=0,1",
        "HTTP 503,--max-retries=9 --max-agents=2,2",
        "401 Unauthorized,--max-retries=2,1",
        "no such flag,--max-retries=2,1",
        "token refresh timed out,--max-retries=0,2"
    })
    void onlyErrorsThatMayPassAreRetried(String error, String flags, int launches) {
        Answer run = desk.steps(
                "{'id':'a','prompt':'echo " + error + " >&2; exit 1'}", (flags + " --base-delay-ms=1").split(" ", -1));

        assertThat(desk.launches()).hasSize(launches);
        assertThat(run.text("a", "error")).contains(error);
        assertThat(run.worker("a").at("/usage/total_tokens").asInt()).isEqualTo(120 * launches);
    }

    @Test
    void thePauseDoublesUpToItsLimit() {
        Answer run = desk.steps(
                "{'id':'a','prompt':'echo overloaded >&2; exit 1'}",
                "--max-retries=3 --base-delay-ms=2 --max-delay-ms=5 --no-retry-jitter".split(" ", -1));

        assertThat(run.json().findValues("delay_ms")).map(JsonNode::asInt).containsExactly(2, 4, 5);
    }

    @Test
    void aTimeoutIsNotRetried() {
        Answer run = desk.steps("{'id':'a','prompt':'sleep 600','timeout_ms':1}", "--max-retries=2");

        assertThat(run.text("a", "error")).contains("timed out after 1 s");
        assertThat(run.text("a", "attempts")).isEqualTo("1");
    }

    @Test
    void aMisfitIsCorrectedOnceAndThenAcceptedButProseFails() {
        Answer run = desk.steps(
                "{'id':'mends','schema':{'required':['n']},'prompt':'-'},{'id':'stays','prompt':'-'},{'id':'prose','prompt':'-'}",
                "--worker-cmd",
                "[ $FLUXPOINT_WORKER = prose ] && echo Sure. && exit; grep -q rejected && echo '{\"n\":1}' || echo {}");

        assertThat(run.text("mends", "schema_valid")).isEqualTo("true");
        assertThat(Stream.of("status", "schema_valid", "attempts", "value").map(key -> run.text("stays", key)))
                .containsExactly("completed", "false", "2", "{'n':1}");
        assertThat(Stream.of("status", "attempts").map(key -> run.text("prose", key)))
                .containsExactly("failed", "1");
    }
}
