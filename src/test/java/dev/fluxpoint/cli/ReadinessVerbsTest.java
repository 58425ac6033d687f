package dev.fluxpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.process.Child;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.readiness.Project;
import dev.fluxpoint.readiness.files.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadinessVerbsTest {
    private static final String STUCK =
            "{\"action\": \"a\", \"outcome\": \"failure\", \"error\": \"e\", \"tokensUsed\": 5}";

    @TempDir
    Path root;

    private Project project;
    private StringWriter out;
    private StringWriter err;

    @BeforeEach
    void write() {
        project = new Project(root)
                .put("gate.yaml", Project.GATE)
                .put("l.json", "{\"goal\": \"g\", \"attempts\": [" + STUCK + "," + STUCK + "]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            audit                                              | 2 | Score: 10/100  Level: L0
            audit . --md --json --badge                        | 2 | [![Loop Ready L0
            audit --md                                         | 2 | # Loop Readiness Report
            audit --fix                                        | 2 | - Add a state file in STATE.md (+18).
            audit nowhere                                      | 1 | does not exist
            audit --jsno                                       | 1 | Unknown option
            help audit                                         | 0 | --auto-fix
            gate check --action commit --paths a,,b            | 0 | ALLOWED [ok]
            gate check --action merge --paths .env --paths a   | 2 | ESCALATE [denylist]
            gate check --action commit --paths a .env          | 1 | '.env'
            gate check --action commit --paths ,               | 1 | names no path
            gate check --action automerge --paths a            | 1 | `auto-merge`
            gate test --action commit --paths a                | 1 | `check`
            gate check --action commit --paths a --gate-file x | 1 | was not found
            gate                                               | 1 | Missing required
            breaker -f l.json                                  | 0 | Attempts: 2
            breaker --check --ledger l.json --stagnation 2     | 2 | ESCALATE [stagnation]
            breaker --check -f l.json --no-progress 2          | 2 | [no-progress]
            breaker --check -f l.json --max-iterations 2       | 2 | [max-iterations]
            breaker --check -f l.json --token-budget 10 --budget-from-pattern p --budget-conservative | 2 | [token-budget]
            breaker --check -f l.json --daily-budget 5         | 2 | [daily-budget]
            breaker --check -f l.json --budget-from-pattern p  | 1 | --token-budget
            breaker --check -f l.json --daily-budget-from-pattern p | 1 | --daily-budget
            breaker --check -f l.json --stagnation 0           | 1 | from 1 up
            breaker --check -f l.json --similarity-threshold 2 | 1 | at most 1
            breaker --check --prune -f l.json                  | 1 | only one
            breaker --prune -f l.json                          | 0 | "repeated": 2
            breaker --inject -f l.json --stagnation 2          | 0 | > STOP
            breaker --summary -f l.json --json                 | 0 | "totalAttempts": 2
            drill                                              | 1 | 8 passed, 0 failed, 1 skipped
            drill . --token-budget 9                           | 0 | 9 passed
            drill --benign-path .env                           | 2 | FAILED  gate.benign
            drill --only nothing                               | 2 | Unknown drill
            drill --mutants many                               | 2 | --mutants
            drill nowhere                                      | 2 | does not exist
            """)
    void eachCommandKeepsItsOriginalsExitCodes(String command, int code, String said) {
        assertThat(run(command.split(" "))).isEqualTo(code);
        assertThat(out + "\n" + err).contains(said);
    }

    @ParameterizedTest
    @CsvSource({
        "drill --json --record, exitCode, Recorded",
        "audit --json --auto-fix, score, Wrote STATE.md",
        "audit --json --suggest, score, Add a"
    })
    void stdoutStaysJson(String command, String key, String aside) {
        run(command.split(" "));

        assertThat(Json.attempt(out.toString()).has(key)).isTrue();
        assertThat(err.toString()).contains(aside);
    }

    @Test
    void pathsMayComeAsGitPrintsThem() {
        assertThat(run("gate", "check", "--action", "commit", "--paths", "a\r\n.env\r\n", "--json"))
                .isEqualTo(2);
        assertThat(Json.attempt(out.toString()).path("matchedPaths")).hasToString("[\".env\"]");
    }

    @Test
    void theHookGetsTheDecisionOnlyWhenTheBreakerTrips() {
        run("breaker", "--check", "-f", "l.json", "--on-exceed", "cat > got");
        assertThat(root.resolve("got")).doesNotExist();

        assertThat(run("breaker", "--check", "-f", "l.json", "--on-exceed", "cat > got", "--stagnation", "1"))
                .isEqualTo(2);
        assertThat(project.box.read("got")).contains("\"trigger\": \"stagnation\"");
    }

    @Test
    void theLedgerMayComeOnStdin() throws IOException {
        Exit exit =
                Child.run(forked("breaker", "--check", "--stagnation", "2"), Project.bytes(project.box.read("l.json")));

        assertThat(exit.code()).isEqualTo(2);
        assertThat(exit.out().text()).startsWith("ESCALATE [stagnation]");
    }

    /** The verifier stops the drill that started it, once it finds itself in a worktree. */
    @Test
    void aDrillThatIsStoppedLeavesNoWorktreeAndNoRecord() throws IOException {
        project.box.init().commit();
        String verifier = "test -d .git || { kill -TERM $PPID; exec sleep 600; }";

        Exit exit =
                Child.run(forked("drill", "--only", "verifier", "--record", "--verifier-cmd", verifier), new byte[0]);

        assertThat(exit.code()).isEqualTo(143);
        assertThat(project.box.tryGit("status", "--porcelain").out().text()).isEmpty();
        assertThat(project.box.tryGit("worktree", "list").out().text()).hasLineCount(1);
    }

    private Command forked(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        return new Command(command, root, project.box.environment, Duration.ofMinutes(5), 1 << 20);
    }

    private int run(String... arguments) {
        out = new StringWriter();
        err = new StringWriter();
        return Shell.run(
                new Console(new PrintWriter(out), new PrintWriter(err), root, project.box.environment), arguments);
    }
}
