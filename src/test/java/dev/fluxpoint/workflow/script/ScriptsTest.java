package dev.fluxpoint.workflow.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.workflow.Flag;
import dev.fluxpoint.workflow.Order;
import dev.fluxpoint.workflow.Workflows;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptsTest {
    private static final String FINDS =
            "{\"summary\": \"s\", \"findings\": [%s], \"recommended_actions\": [], \"risks\": [], \"verification\": [], \"confidence\": \"high\"}";

    private final Map<Flag, String> flags = new HashMap<>();

    @TempDir
    Path folder;

    private Sandbox repo;

    @BeforeEach
    void start() {
        repo = new Sandbox(folder.resolve("project"))
                .init()
                .write(
                        "src/test/java/ATest.java",
                        "import org.junit.jupiter.api.*;",
                        "class ATest { @Test void a() { Assertions.assertEquals(1, A.one()); } }")
                .commit();
        flags.putAll(Map.of(Flag.UI, "false", Flag.LAUNCH_STAGGER_MS, "0", Flag.CONCURRENCY, "4"));
        worker("*fail*) exit 1 ;;", "*) echo \"$FLUXPOINT_MODEL$prompt\" ;;");
    }

    @Test
    void thePatternsWorkTogetherUnderTheRunsFlags() {
        flags.putAll(Map.of(Flag.MODEL, "m:", Flag.ARGS, "{\"n\": 2}", Flag.BUDGET_TOKENS, "50"));
        JsonNode record = perform("""
                export const meta = {name: 'demo'};
                const plain = agent.create({schema: null});
                phase('One');
                const both = await parallel([() => plain.run('é😀'), () => plain.run('fail'), () => { throw 1; }]);
                const piped = await pipeline([1, 2], n => n * args.n, (n, item, i) => plain.run(`${n}/${item}/${i}`));
                const graph = await dag([{id: 'b', depends_on: ['a'], prompt: '{{steps.a.output}}!', schema: null}, {id: 'a', prompt: 'a', schema: null}]);
                await new Promise(resolve => setTimeout(resolve, 1));
                log('done', {n: 1});
                export default [both, piped, graph.b, await fanout([{prompt: 'f', schema: null}]), budget.remaining(), `
                export default text`];
                """);

        assertThat(record.path("result").toString().replace('"', '\''))
                .isEqualTo("[['m:é😀',null,null],['m:2/1/0','m:4/2/1'],'m:m:a!',['m:f'],50,'\\nexport default text']");
        assertThat(record.at("/meta/name").asText()).isEqualTo("demo");
        assertThat(record.at("/workers/0/phase").asText()).isEqualTo("One");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "let = = 3|script:3: SyntaxError",
                "await null.x|script:3: TypeError",
                "await dag([{id: 'a'}])|script:3: Error",
                "require('fs')|script:3: ReferenceError",
                "process.exit()|script:3: ReferenceError",
                "await new Promise(() => {})|nothing will settle",
                "(function f() { f(); })()|recursion"
            })
    void anErrorNamesTheScriptsOwnLine(String line, String error) {
        JsonNode record = perform("export const meta =\r\n{};\r\n" + line);

        assertThat(record.path("status").asText()).isEqualTo("failed");
        assertThat(record.path("error").asText()).contains(error);
    }

    @Test
    void anEndlessLoopEndsWhenItsThreadIsInterrupted() {
        Thread runner = Thread.currentThread();
        Interpreter.Host host = (operation, operands) -> {
            if (operation.equals("log")) {
                runner.interrupt();
            }
            return Map.of("script", Script.ofSource("log('go'); for (;;) {}").json());
        };

        assertThatThrownBy(() -> Interpreter.run("script", host)).isInstanceOf(InterruptedException.class);
    }

    @Test
    void aNestedWorkflowSharesTheRunsCap() {
        flags.put(Flag.MAX_AGENTS, "2");
        repo.write(
                ".claude/workflows/inner.workflow.js",
                "export async function run({args}) { return [await agent(args, {schema: null}), await agent('more', {schema: null})]; }");

        assertThat(perform("await agent('first', {schema: null});\nreturn (await workflow('inner', 'second')).result")
                        .path("result")
                        .toString())
                .isEqualTo("[\"second\",null]");
    }

    @Test
    void aResumedScriptRunsOnlyWhatHadNotFinished() {
        worker("*) echo \"$prompt\" >> ../calls; [ $prompt = a ] || [ -e ../mended ] && echo ok ;;");
        assertThat(perform(
                                "const a = await agent('a', {schema: null});\nif (!await agent('b', {schema: null})) throw new Error('no b');")
                        .path("status")
                        .asText())
                .isEqualTo("failed");
        repo.write("../mended", "");

        assertThat(perform("resume").path("status").asText()).isEqualTo("completed");
        assertThat(folder.resolve("calls")).hasContent("a\nb\nb");
    }

    @Test
    void theResearchExampleRunsDryAndKeepsWhatStands() {
        worker(
                "*skeptic*Finding:?weak*) echo '{\"refuted\": true, \"reason\": \"\"}' ;;",
                "*skeptic*) echo '{\"refuted\": false, \"reason\": \"\"}' ;;",
                "Answer*) echo The answer ;;",
                "*'(none)'*) echo '" + FINDS.formatted("\"solid  one\"") + "' ;;",
                "*) echo '" + FINDS.formatted("\"solid  one\", \"weak\"") + "' ;;");
        flags.put(Flag.ARGS, "{\"question\": \"why\"}");

        JsonNode record = perform(Path.of("examples/workflows/research-loop.workflow.js")
                .toAbsolutePath()
                .toString());

        assertThat(record.path("result").toString())
                .isEqualTo("{\"answer\":\"The answer\",\"findings\":[\"solid  one\"],\"dropped\":1}");
        assertThat(record.path("workers")
                        .valueStream()
                        .filter(worker -> worker.path("label").asText().startsWith("gather")))
                .hasSize(4);
    }

    @Test
    void theBugHuntKeepsTheFixThatDidNotCheat() {
        String finds = "echo '" + FINDS.formatted("\"a bug\"") + "'";
        worker(
                "*skeptic*) echo '{\"refuted\": false, \"reason\": \"\"}' ;;",
                "Fix*) if mkdir '" + folder
                        + "/once'; then seq 300 > honest.txt; else sed -i 's/@Test/@Test @Disabled/' src/test/java/ATest.java; fi; "
                        + finds + " ;;",
                "*) " + finds + " ;;");

        JsonNode record = perform(Path.of("examples/workflows/bug-hunt.workflow.js")
                .toAbsolutePath()
                .toString());

        assertThat(record.at("/result/0/patch").asText()).contains("honest.txt").doesNotContain("Disabled");
    }

    @Test
    void theRatchetJudgesTheRunsOwnFolderAndNeverPassesWhatItDidNotSee() {
        worker("*) rm src/test/java/ATest.java; echo ok ;;");

        assertThat(perform(
                                "const before = ratchet();\nconst done = await spawnWorker('x', {schema: null, sandbox: 'workspace-write'});\nreturn [before, ratchet(), ratchet(done)].map(r => r.verdict)")
                        .path("result")
                        .toString())
                .isEqualTo("[\"pass\",\"fail\",\"error\"]");
    }

    @Test
    void savedWorkflowsHaveThreeScopesAndTheFirstWins() {
        flags.putAll(Map.of(
                Flag.SOURCE, "export const meta = {description: 'It\\'s mine'};\nreturn 1", Flag.SCOPE, "codex"));
        assertThat(perform("save", "../My Flow").path("path").asText())
                .endsWith(".codex/ultracode/workflows/my-flow.js");
        assertThatThrownBy(() -> perform("save", "my-flow")).hasMessageContaining("already");
        flags.put(Flag.SOURCE, "return (");
        assertThatThrownBy(() -> perform("update", "my-flow")).hasMessageContaining("SyntaxError");
        flags.putAll(Map.of(Flag.SOURCE, "return 2", Flag.SCOPE, "project"));
        perform("save", "my-flow");
        flags.keySet().removeAll(List.of(Flag.SOURCE, Flag.SCOPE));

        assertThat(perform("@my-flow").path("result").asInt()).isEqualTo(2);
        assertThat(perform("delete", "my-flow").path("scope").asText()).isEqualTo("project");
        assertThat(perform("list").path("workflows"))
                .singleElement()
                .satisfies(
                        saved -> assertThat(saved.path("description").asText()).isEqualTo("It's mine"));
    }

    private void worker(String... cases) {
        flags.put(Flag.WORKER_CMD, "prompt=$(cat); case \"$prompt\" in " + String.join(" ", cases) + " esac");
    }

    private JsonNode perform(String... operands) {
        List<JsonNode> answers = new ArrayList<>();
        new Workflows(
                        new Order(
                                List.of(operands),
                                flags,
                                repo.root,
                                Map.of("PATH", "/usr/bin:/bin", "HOME", folder.toString())),
                        new Workflows.Audience() {
                            @Override
                            public void answer(JsonNode json) {
                                answers.add(json);
                            }

                            @Override
                            public void remark(String text) {}

                            @Override
                            public void event(JsonNode event) {}
                        })
                .perform();
        return answers.get(0);
    }
}
