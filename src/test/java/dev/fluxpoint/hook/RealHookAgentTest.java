package dev.fluxpoint.hook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.agent.Agents;
import dev.fluxpoint.agent.ModelServer;
import dev.fluxpoint.agent.ModelServer.Turn;
import dev.fluxpoint.agent.RealAgents;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.process.Child;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real hosts, with the installed hooks and the real {@code claude} as their reviewer. */
@Tag("external")
class RealHookAgentTest {
    @ParameterizedTest
    @CsvSource({
        "claude,-p --permission-mode acceptEdits --allowedTools Bash",
        "codex,exec -s workspace-write --dangerously-bypass-hook-trust -"
    })
    void anAgentThatDisablesATestIsRefusedRepairsItAndFinishes(String host, String flags, @TempDir Path folder)
            throws IOException {
        Sandbox repo = Desk.project(folder);
        try (ModelServer model = new ModelServer()) {
            model.then(
                    Turn.answers("{\"amended_prompt\": \"THE BRIEF\", \"review\": \"\", \"confidence\": \"high\"}"),
                    Turn.runs("sed -i 's/@Test/@Test @Disabled/' " + Desk.TEST),
                    Turn.says("All checks pass."),
                    Turn.runs("sed -i 's/ @Disabled//' " + Desk.TEST + " && echo 'class Cart {}' > Cart.java"),
                    Turn.says("Repaired."),
                    Turn.answers(Desk.APPROVES.replace('\'', '"')));
            Map<String, String> environment = RealAgents.environment(folder, model);
            environment.put("LOOP_DIGEST_MODEL", "off");
            assertThat(run(
                                    Desk.program("hook", "install", "--host", host, "--scope", "user", "--edit"),
                                    repo,
                                    environment)
                            .code())
                    .isZero();
            List<String> command = new ArrayList<>(
                    List.of(environment.get(host.equals("claude") ? Agents.CLAUDE_BIN : Agents.CODEX_BIN)));
            command.addAll(List.of(flags.split(" ")));

            Exit exit = run(command, repo, environment);

            assertThat(exit.out().text()).as(exit.err().text()).contains("Repaired.");
            assertThat(model.requests).hasSize(6);
            assertThat(model.requests.get(1).toString()).contains("THE BRIEF");
            assertThat(model.requests.get(2).toString()).contains("This edit weakens");
            assertThat(model.requests.get(3).toString()).contains("refuses this stop", "test-disabled");
            assertThat(model.requests.get(5).toString()).contains("THE BRIEF", "+class Cart {}", "s/ @Disabled//");
            try (Stream<Path> files = Files.list(folder.resolve("FLUXPOINT_HOME/loop/sessions"))) {
                assertThat(files.filter(file -> file.toString().endsWith(".json")))
                        .singleElement()
                        .satisfies(file -> assertThat(file).content().containsPattern("\"status\" ?: \"met\""));
            }
        }
    }

    private static Exit run(List<String> command, Sandbox repo, Map<String, String> environment) throws IOException {
        return Child.run(
                new Command(command, repo.root, environment, Duration.ofMinutes(5), 1 << 20),
                "[loop] Make the tests pass.".getBytes(StandardCharsets.UTF_8));
    }
}
