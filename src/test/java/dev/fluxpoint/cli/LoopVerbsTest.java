package dev.fluxpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.process.Child;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoopVerbsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            loop validate                                          | 0 | is valid: 1 hard and 0 soft
            loop validate specs                                    | 0 | Warning:
            loop init sub --type content                           | 0 | Wrote specs/program.md
            loop init --type poem                                  | 2 | Unknown type
            loop contine                                           | 2 | `continue`
            loop continue                                          | 2 | No loop of
            loop other.md --json                                   | 2 | "status": "error"
            loop --agent cloud                                     | 2 | `claude`
            loop --agent codex                                     | 2 | CODEX_CLI_PATH
            loop --producer-cmd true                               | 2 | Only one role
            loop --timeout 0                                       | 2 | from 1 up
            loop --root ..                                         | 2 | Set FLUXPOINT_HOME
            loop --producer-cmd true --evaluator-cmd false --json  | 1 | "status": "exhausted"
            help loop                                              | 0 | --evaluator-cmd
            """)
    void answers(String words, int code, String told) {
        Sandbox repo = new Sandbox(folder.resolve("project"))
                .write("specs/program.md", "---", "iterations: 1", "---", "## Goal", "Go.")
                .write("specs/restrictions.md", "## Success Criteria", "- [ ] (hard) Gone");
        StringWriter out = new StringWriter();
        PrintWriter both = new PrintWriter(out);

        int exit = Shell.run(new Console(both, both, repo.root, environment()), words.split(" "));

        assertThat(out.toString()).contains(told);
        assertThat(exit).isEqualTo(code);
    }

    @Test
    void theExampleInTheManualRuns() throws IOException {
        String page = Files.readString(Path.of("docs/loop.md"));
        String example = page.split("## An example without a model")[1].split("```(sh)?\n")[1];
        String fluxpoint = "fluxpoint() { \"$JAVA\" -XX:TieredStopAtLevel=1 -cp \"$CLASSES\" " + Main.class.getName()
                + " \"$@\"; }\n";
        Map<String, String> environment = new HashMap<>(environment());
        environment.put(
                "JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString());
        environment.put("CLASSES", System.getProperty("java.class.path"));

        Exit exit = Child.run(
                new Command(
                        List.of("/bin/sh", "-ec", fluxpoint + example),
                        folder,
                        environment,
                        Duration.ofMinutes(5),
                        1 << 20),
                new byte[0]);

        assertThat(exit.out().text())
                .as(exit.err().text())
                .containsSubsequence("test-disabled", "Round 2: passed", "completed");
        assertThat(exit.code()).isZero();
    }

    private Map<String, String> environment() {
        return Map.of(
                "PATH", "/usr/bin:/bin",
                "HOME", folder.toString(),
                "FLUXPOINT_HOME", folder.resolve("home").toString(),
                "LOOP_CLAUDE_BIN", folder.resolve("claude").toString(),
                "CODEX_CLI_PATH", folder.resolve("codex").toString());
    }
}
