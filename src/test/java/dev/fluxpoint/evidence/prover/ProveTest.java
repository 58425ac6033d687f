package dev.fluxpoint.evidence.prover;

import static dev.fluxpoint.evidence.prover.Stubs.failures;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.guard.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ProveTest {
    private static final String DAFNY = "Dafny program verifier finished with ";
    private static final String TESTS = """
            {"seed": 42, "modules": [{"name": "my_vault", "tests": [{"title": "pays", "status": "%s", "counterexample": "7"}]}]}""";
    private static final String HARNESSES = """
            Checking harness panics...
            Failed Checks: meant
             File: "src/lib.rs", line 2, in panics
            VERIFICATION:- SUCCESSFUL (encountered one or more panics as expected)
            Checking harness adds...
            Failed Checks: attempt to add with overflow
             File: "src/lib.rs", line 9, in adds
            VERIFICATION:- FAILED
            Complete - 1 successfully verified harnesses, 1 failures, 2 total.""";

    private Stubs stubs;
    private Sandbox repo;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        stubs = new Stubs(folder);
        repo = stubs.repo
                .write("p/Fee.dfy", "lemma Fee() ensures true {}")
                .write("p/lib/my-vault.ak", "// Tests", "", "test pays() {", "  1 < 2", "}")
                .write("p/Till.tla", "---- MODULE Till ----", "VARIABLE x", "Safe == x > 0", "====")
                .write("p/Till.cfg", "INIT Init", "NEXT Next", "INVARIANT Safe");
    }

    static Stream<Arguments> verdicts() {
        return Stream.of(
                arguments("lean", "lake", "Build completed successfully (4 jobs).", 0, "4 jobs"),
                arguments("lean", "lake", "Build completed successfully.\r", 0, "1 build"),
                arguments("lean", "lake", "Nothing to build.", 0, "proved nothing"),
                arguments("lean", "lake", "", 0, "proved nothing"),
                arguments(
                        "lean",
                        "lake",
                        "\u001B[31merror:\u001B[0m ././A/B.lean:3:1: unsolved goals",
                        1,
                        "p/A/B.lean:3"),
                arguments("lean", "lake", "error: no configuration file", 1, "no verdict"),
                arguments("dafny", "dafny", DAFNY + "2 verified, 0 errors", 0, "2 verified parts"),
                arguments("dafny", "dafny", DAFNY + "0 verified, 0 errors", 0, "proved nothing"),
                arguments("dafny", "dafny", DAFNY + "1 verified, 0 errors, 1 time out", 0, "p/Fee.dfy:1"),
                arguments(
                        "dafny",
                        "dafny",
                        "Fee.dfy(7,2): Error: no\n" + DAFNY + "1 verified, 1 error",
                        4,
                        "p/Fee.dfy:7"),
                arguments(
                        "dafny",
                        "dafny",
                        "Fee.dfy(8,2): Warning: assume\nCompilation failed because warnings were found",
                        2,
                        "p/Fee.dfy:8"),
                arguments("dafny", "dafny", "Dafny program verifier did not attempt verification", 0, "no verdict"),
                arguments("dafny", "dafny", DAFNY + "2 verified, 0 errors", 134, "no verdict"),
                arguments("aiken", "aiken", TESTS.formatted("pass"), 0, "1 test"),
                arguments("aiken", "aiken", TESTS.formatted("fail"), 1, "p/lib/my-vault.ak:3"),
                arguments("aiken", "aiken", TESTS.formatted("pass"), 1, ".fluxpoint/config.yaml:1"),
                arguments("aiken", "aiken", "{\"modules\": []}", 0, "proved nothing"),
                arguments("aiken", "aiken", "", 1, "no verdict"),
                arguments("aiken", "aiken", "all tests pass", 0, "no verdict"),
                arguments(
                        "kani",
                        "cargo",
                        "Complete - 2 successfully verified harnesses, 0 failures, 2 total.",
                        0,
                        "2 harnesses"),
                arguments("kani", "cargo", "No proof harnesses were found to verify.", 0, "proved nothing"),
                arguments("kani", "cargo", HARNESSES, 1, "p/src/lib.rs:9"),
                arguments("kani", "cargo", "error: could not compile", 101, "no verdict"),
                arguments("apalache", "apalache-mc", "The outcome is: NoError   I@10:00:00.000", 0, "1 model"),
                arguments("apalache", "apalache-mc", "The outcome is: Error   I@10:00:00.000", 12, "p/Till.tla:3"),
                arguments("apalache", "apalache-mc", "The outcome is: ExecutionsTooShort", 0, "p/Till.cfg:1"),
                arguments("apalache", "apalache-mc", "EXITCODE: ERROR (255)", 255, "no verdict"));
    }

    @ParameterizedTest
    @MethodSource("verdicts")
    void theOutputDecidesAndNotTheExitCodeAlone(String tool, String program, String output, int code, String expected) {
        stubs.policy("provers: [{tool: " + tool + ", dir: p}]");
        stubs.replay(program, output, code);
        Outcome outcome = stubs.prove();
        if (expected.contains(":")) {
            assertThat(failures(outcome)).containsExactly("proof-failed " + expected);
        } else if (Character.isDigit(expected.charAt(0))) {
            assertThat(outcome.verdict()).isEqualTo(Verdict.PASS);
            assertThat(outcome.examined()).singleElement().asString().contains(": " + expected + " in ");
        } else {
            assertThat(outcome.errors()).singleElement().asString().contains(expected, ".fluxpoint/local/prove/latest");
        }
        assertThat(Transcripts.latest(repo.root).get(0).stdout()).content().isEqualTo(output + "\n");
    }

    @ParameterizedTest
    @CsvSource({
        "lean, elan",
        "coq, opam",
        "dafny, dotnet tool",
        "aiken, aikup",
        "kani, kani-verifier",
        "apalache, releases",
        "tlc, dependency:get"
    })
    void aMissingProverIsAnErrorThatSaysHowToGetItAndTheOthersStillRun(String tool, String cure) {
        repo.environment.put("HOME", repo.root.toString());
        stubs.policy("provers: [" + tool + ", {run: 'true'}]");
        Outcome outcome = stubs.prove();
        assertThat(outcome.errors()).singleElement().asString().contains(cure);
        assertThat(outcome.examined()).singleElement().asString().startsWith("Proved by `true`");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "excludes: []                                 | lists no prover",
                "provers: [{tool: lean, dir: gone}]           | no such folder",
                "provers: [{tool: tlc, files: Gone.cfg}]      | `Gone.cfg`",
                "provers: [{tool: tlc, module: Gone}]         | No module is known",
                "provers: [{tool: tlc, jar: gone.jar}]        | gone.jar does not exist",
                "provers: [{run: no-such-prover}]             | the shell cannot start it",
                "provers: [{run: echo 0 ok, expect: '^1 ok'}] | did not print"
            })
    void whatDidNotRunIsNoPass(String policy, String cause) {
        stubs.policy(policy);
        assertThat(stubs.prove().errors()).singleElement().asString().contains(cause);
    }

    @Test
    void aByteOrderMarkThatTheProverWouldMisreadIsNamed() {
        repo.write("p/Till.cfg", "\uFEFFINIT Init").write("tlc.jar", "");
        stubs.policy("provers: [{tool: tlc, jar: tlc.jar}]");
        assertThat(stubs.prove().errors())
                .singleElement()
                .asString()
                .contains("p/Till.cfg starts with a byte order mark");
    }

    @Test
    void aCommandFailsWhereItsOutputPointsAndAtItsFirstFailingLine() {
        stubs.policy(
                "provers:",
                "  - dir: p",
                "    run: |",
                "      echo 'Till.tla:1 read'; echo 'Gone.v:9 error'",
                "      echo 'Fee.dfy:5: error'",
                "      false",
                "      true");
        assertThat(failures(stubs.prove())).containsExactly("proof-failed p/Fee.dfy:5");
    }

    @Test
    void theTimeLimitEndsTheWholeTreeAndKeepsWhatWasPrinted() throws Exception {
        stubs.policy("provers: [{run: 'sleep 600 & echo $! > child; echo begun; wait', timeout: 1s}]");
        assertThat(stubs.prove().errors()).singleElement().asString().contains("time limit of 1 s");
        assertThat(ProcessHandle.of(Long.parseLong(repo.read("child").strip()))
                        .flatMap(child -> child.info().command()))
                .isEmpty();
        Transcript kept = Transcripts.latest(repo.root).get(0);
        assertThat(kept.run().whole()).isFalse();
        assertThat(kept.stdout()).hasContent("begun");
    }

    @Test
    void twoRunsTakeTurns() throws Exception {
        stubs.policy("provers: [{run: 'echo in >> turns; sleep 0.3; echo out >> turns'}]");
        CompletableFuture<Outcome> other = CompletableFuture.supplyAsync(stubs::prove);
        assertThat(stubs.prove().verdict()).isEqualTo(Verdict.PASS);
        assertThat(other.get(1, TimeUnit.MINUTES).verdict()).isEqualTo(Verdict.PASS);
        assertThat(repo.read("turns")).isEqualTo("in\nout\nin\nout\n");
    }

    @Test
    void dafnyVerifiesEachProjectAndEachFileOutsideOneThoughOneGivesNoVerdict() {
        repo.write("q/dfyconfig.toml", "")
                .write("q/In.dfy", "")
                .write("samples/Out.dfy", "")
                .write("-odd name.dfy", "");
        stubs.policy("provers: [{tool: dafny, args: --cores 2}]", "excludes: [samples]");
        stubs.replay("dafny", "crashed", 1);
        assertThat(stubs.prove().errors()).hasSize(3);
        assertThat(stubs.calls())
                .containsExactly(
                        "dafny --version",
                        "dafny verify q/dfyconfig.toml --cores 2",
                        "dafny verify ./-odd name.dfy --cores 2",
                        "dafny verify p/Fee.dfy --cores 2");
    }

    @Test
    void aikenIsCheckedWithAFixedSeedAndBuiltAndItsOutputStaysFreshUntilASourceChanges() {
        stubs.policy("provers: [{tool: aiken, dir: p, args: [--deny]}]");
        stubs.replay("aiken", TESTS.formatted("pass"), 0);
        repo.commit();
        stubs.prove();
        assertThat(stubs.calls()).endsWith("aiken check --seed 42 --deny", "aiken build");
        assertThat(stubs.progress).containsExactly("Running aiken in p/: check", "Running aiken in p/: build");
        assertThat(repo.tryGit("status", "--porcelain").out().text()).isEmpty();
        Transcript.Run run = Transcripts.latest(repo.root).get(0).run();
        assertThat(List.of(run.step(), run.folder(), run.version(), run.seed()))
                .containsExactly("check", "p/", "4.11.0", "42");

        repo.write("p/plutus.json", "{}").write("other/lib/a.ak", "");
        assertThat(freshness()).containsExactly(true, true);
        repo.edit("p/lib/my-vault.ak", "1 < 2", "1 < 3");
        assertThat(freshness()).containsExactly(false, false);
    }

    @Test
    void aFailureOutlivesLaterRuns() {
        stubs.policy("provers: [{tool: aiken, dir: p, seed: 5}]");
        stubs.replay("aiken", TESTS.formatted("fail"), 1);
        stubs.prove();
        stubs.replay("aiken", TESTS.formatted("pass"), 0);
        stubs.prove();
        stubs.prove();
        assertThat(Transcripts.latest(repo.root)).map(kept -> kept.run().exit()).containsExactly(0, 0);
        assertThat(Transcripts.failures(repo.root))
                .map(kept -> kept.run().seed())
                .containsExactly("5");
    }

    @Test
    void aConfigurationIsCheckedWithTheModuleThatItsNameStartsWith() {
        repo.write("p/Base.tla", "").write("p/TillSmall.cfg", "INIT Init").write("p/setup.cfg", "[flake8]");
        stubs.policy("provers: [{tool: apalache, dir: p}]");
        stubs.replay("apalache-mc", "The outcome is: NoError", 0);
        stubs.prove();
        assertThat(stubs.calls())
                .map(call -> call.replaceFirst(".*/out ", ""))
                .containsExactly(
                        "apalache-mc version", "--config=Till.cfg Till.tla", "--config=TillSmall.cfg Till.tla");
    }

    private List<Boolean> freshness() {
        List<Boolean> fresh = new ArrayList<>();
        Gate.consult(
                stubs.request(),
                new Axioms(),
                (bench, recorded) -> Transcripts.latest(repo.root).forEach(kept -> fresh.add(kept.isFresh(bench))));
        return fresh;
    }
}
