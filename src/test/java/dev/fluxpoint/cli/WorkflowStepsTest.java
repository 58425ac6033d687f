package dev.fluxpoint.cli;

import static dev.fluxpoint.cli.WorkflowDesk.finds;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.agent.ModelServer;
import dev.fluxpoint.cli.WorkflowDesk.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkflowStepsTest {
    @TempDir
    Path folder;

    private WorkflowDesk desk;

    @BeforeEach
    void sitDown() {
        desk = new WorkflowDesk(folder);
    }

    @Test
    void aStepWaitsForADependencyThatIsListedAfterIt() {
        Answer run = desk.steps(
                "{'id':'b','depends_on':['a'],'schema':null,'prompt':'echo {{steps.a.summary}} {{ steps.a.output.findings.1 }}'},"
                        + "{'id':'a','prompt':'" + finds("'x','y'") + "'}",
                "--concurrency=4");

        assertThat(run.code()).isZero();
        assertThat(run.text("b", "result")).isEqualTo("Looked. y");
        assertThat(run.worker("b").at("/spec/prompt").asText()).isEqualTo("echo Looked. y");
        assertThat(run.json().path("steps")).isEqualTo(run.json().path("workers"));
        assertThat(run.json().at("/aggregate/findings")).map(JsonNode::asText).containsExactly("a: x", "a: y");
    }

    @Test
    void aStepStartsWhileOneThatItDoesNotNeedIsStillRunning() {
        Answer run = desk.steps("""
                {'id':'slow','schema':null,'prompt':'until [ -e ~/go ]; do sleep 0.02; done'},
                {'id':'a','schema':null,'prompt':'true'},
                {'id':'b','depends_on':['a'],'schema':null,'prompt':'touch ~/go'}
                """, "--concurrency=2", "--timeout-ms=60000");

        assertThat(run.status()).isEqualTo("completed");
    }

    @Test
    void aFailureStopsItsDependentsAndNothingElse() {
        Answer run = desk.steps("""
                {'id':'a','prompt':'echo broken >&2; exit 3'},
                {'id':'b','depends_on':['a'],'prompt':'echo {{steps.a.output}}'},
                {'id':'c','depends_on':['b','d'],'prompt':'true'},
                {'id':'d','schema':null,'prompt':'echo fine'}
                """);

        assertThat(desk.launches()).containsExactlyInAnyOrder("a", "d");
        assertThat(run.text("c", "error")).isEqualTo("Not run: its dependency \"b\" failed.");
        assertThat(run.text("d", "value")).isEqualTo("fine");
        assertThat(run.status()).isEqualTo("partial");
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains("partial", "broken");
    }

    @Test
    void outputsAndItemsAreDataAndNeverTemplates() {
        Answer run = desk.steps("""
                {'id':'a','kind':'parallel','items':[{'t':'{{item}} {{steps.b.output}} $1 }}'}],'schema':null,'prompt':'{{item.t}}'},
                {'id':'b','depends_on':['a'],'schema':null,'prompt':'<{{steps.a.output.0}}>'}
                """, "--worker-cmd", "cat");

        assertThat(run.text("b", "value")).isEqualTo("<{{item}} {{steps.b.output}} $1 }}>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{{steps.a.output.nothing}}", "{{round}}", "{{}}"})
    void anUnresolvedTokenFailsItsStep(String token) {
        Answer run = desk.steps(
                "{'id':'a','schema':null,'prompt':'echo 1'},{'id':'b','depends_on':['a'],'prompt':'" + token + "'}");

        assertThat(run.text("b", "error")).contains(token);
        assertThat(desk.launches()).containsExactly("a");
    }

    @Test
    void aParallelStepKeepsItsOrderAndShowsWhatItLost() {
        Answer run = desk.steps(
                "{'id':'p','kind':'parallel','fanout':3,'schema':null,'prompt':'[ {{item.index}} != 1 ] && echo {{item.index}}'}",
                "--concurrency=3");

        assertThat(run.text("p", "value")).isEqualTo("['0',null,'2']");
        assertThat(run.text("p", "partial")).isEqualTo("true");
        assertThat(run.status()).isEqualTo("partial");
    }

    @Test
    void aFindingSurvivesWithAVoteAndAtMostHalfAgainst() {
        desk.write("role", """
                case $(cat) in
                  *silent*) exit 1 ;;
                  *false-alarm* | *"lens: speed"*disputed*) echo '{"refuted":true,"reason":"No."}' ;;
                  *) echo '{"refuted":false,"reason":"Yes."}' ;;
                esac
                """);

        Answer run = desk.steps("{'id':'hunt','kind':'parallel','prompt':'"
                + finds("'real','false-alarm','disputed','silent'") + "'},"
                + "{'id':'check','kind':'verify','depends_on':['hunt'],'findings_from':'hunt','findings_path':'0.findings',"
                + "'skeptics':2,'lenses':['speed','safety'],'prompt':'-'},"
                + "{'id':'lost','kind':'verify','depends_on':['hunt'],'findings_from':'hunt','findings_path':'risk'}");

        assertThat(run.text("check", "value")).isEqualTo("['real','disputed']");
        assertThat(run.text("lost", "error")).contains("no list at \"risk\"");
        assertThat(run.json().at("/aggregate_usage/total_tokens").asInt()).isEqualTo(9 * 120);
    }

    @Test
    void aLoopEndsWhenNothingIsNewAndItsTokensAreCountedOnce() {
        Answer run = desk.steps("{'id':'l','kind':'loop','dedupe_findings':true,'prompt':'"
                + ": `{{seen}}` {{consecutive_dry}}; case {{round}} in 0) " + finds("'a  b'") + ";; *) "
                + finds("'a b','c'") + ";; esac'}");

        assertThat(run.worker("l").path("value"))
                .map(round -> round.path("findings").size())
                .containsExactly(1, 2);
        assertThat(run.worker("l").path("calls"))
                .map(call -> call.at("/spec/prompt").asText().split(";", -1)[0])
                .containsExactly(": '(none)' 0", ": 'a b' 0", ": 'a b\nc' 0", ": 'a b\nc' 1");
        assertThat(run.json().path("aggregate_usage"))
                .isEqualTo(run.worker("l").path("usage"))
                .isEqualTo(ModelServer.json("{'input_tokens':400,'cached_input_tokens':0,'output_tokens':80,"
                        + "'reasoning_output_tokens':20,'total_tokens':480}"));
    }

    @Test
    void aLoopWhoseWorkersAllFailedHasFailed() {
        Answer run = desk.steps("{'id':'l','kind':'loop','prompt':'exit 1'}");

        assertThat(desk.launches()).containsExactly("l#0", "l#1");
        assertThat(run.text("l", "status")).isEqualTo("failed");
        assertThat(run.status()).isEqualTo("failed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'id':'ok','prompt':'x'}                                                  | Step "ok": duplicate id
            {'id':'a b','prompt':'x'}                                                 | Step "a b": an id may hold only
            {'prompt':'x'}                                                            | Step 2: id is missing
            {'id':'a'}                                                                | Step "a": prompt is missing
            {'id':'a','prompt':'x','depends_on':['oj']}                               | Step "a": depends_on names an unknown step
            {'id':'a','prompt':'x','depends_on':'ok'}                                 | depends_on must be a list
            {'id':'a','prompt':'x','depends_on':['b']},{'id':'b','prompt':'x','dependsOn':['a']} | cycle, a -> b -> a
            {'id':'a','prompt':'{{steps.ok.output}}'}                                 | it uses step "ok", which is not in its depends_on
            {'id':'a','kind':'verify','findings_from':'ok'}                           | it uses step "ok"
            {'id':'a','prompt':'x','kind':'lop'}                                      | lop
            {'id':'a','prompt':'x','sandbox':'open'}                                  | workspace-write
            {'id':'a','prompt':'x','kind':'loop','max_rounds':1.5}                    | max_rounds must be a whole number
            {'id':'a','prompt':'x','schema':'text'}                                   | schema must be
            {'id':'a','prompt':'x','schema':{'$ref':'#/nowhere'}}                     | The schema cannot be used
            """)
    void aBadGraphIsRefusedBeforeAnythingStarts(String steps, String complaint) {
        Answer run = desk.steps("{'id':'ok','prompt':'true'}," + steps);

        assertThat(run.err()).contains(complaint);
        assertThat(run.code()).isEqualTo(2);
        assertThat(desk.launches()).isEmpty();
        assertThat(desk.newest()).isEmpty();
    }

    @Test
    void aLongChainNeedsNoDeepStackAndItsRecordGrowsInProportion() throws IOException {
        assertThat(journalOfChain(5000)).isLessThan(journalOfChain(500) * 11);
    }

    private long journalOfChain(int length) throws IOException {
        Answer run = desk.steps("{'id':'s0','prompt':'false'}"
                + IntStream.range(1, length)
                        .mapToObj(i -> ",{'id':'s" + i + "','prompt':'true','depends_on':['s" + (i - 1) + "']}")
                        .collect(Collectors.joining()));
        assertThat(run.text("s" + (length - 1), "skipped")).isEqualTo("true");
        return Files.size(Path.of(run.json().path("state_path").asText() + "l"));
    }
}
