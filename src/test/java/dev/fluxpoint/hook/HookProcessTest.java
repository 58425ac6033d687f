package dev.fluxpoint.hook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.process.Child;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The hooks as a host runs them: in processes of their own. */
class HookProcessTest {
    private Desk desk;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        desk = new Desk(folder);
    }

    @Test
    void twoHooksAtOnceLoseNoCount() throws Exception {
        desk.prompt("[loop] go");
        desk.repo.edit(Desk.TEST, "@Test", "@Test @Disabled");

        for (Process hook : List.of(hook("stop"), hook("stop"))) {
            assertThat(new String(hook.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .startsWith("{")
                    .contains("test-disabled")
                    .hasLineCount(1);
            assertThat(hook.waitFor()).isZero();
        }
        assertThat(desk.state().path("continues").asInt()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"prompt,snapshot", "prompt,review", "stop,verify", "stop,review"})
    void afterAKillAtAnyStepNoCheatPassesInSilence(String hook, String step) throws Exception {
        Path reached = desk.folder.resolve("reached");
        String stall = "touch '" + reached + "'; sleep 600";
        desk.repo.write(".fluxpoint/config.yaml", "verify: sh ../verify");
        Files.writeString(desk.folder.resolve("verify"), step.equals("verify") ? stall : "");
        desk.event.put("prompt", "[loop] go");
        if (hook.equals("stop")) {
            desk.call("prompt", 0);
        }
        desk.before(stall);

        Process running = hook(hook);
        while (running.isAlive() && !Files.exists(step.equals("snapshot") ? desk.stateFile() : reached)) {
            Thread.sleep(2);
        }
        running.destroyForcibly().waitFor();
        desk.before("");
        desk.repo.edit(Desk.TEST, "@Test", "@Test @Disabled");

        boolean armed = !desk.state().path("snapshot").asText().isEmpty();
        assertThat(armed || step.equals("snapshot")).isTrue();
        assertThat(desk.stop().toString()).contains(armed ? "test-disabled" : "did not run");
    }

    @Test
    void installKeepsWhatIsThereAndDoctorProvesIt() throws IOException {
        String other =
                "{'model': 'opus', 'hooks': {'Stop': [{'hooks': [{'type': 'command', 'command': 'say done'}]}]}}";
        desk.repo.write(".claude/settings.json", "\uFEFF" + other.replace('\'', '"'));
        assertThat(run("doctor", "--host", "claude").code()).isEqualTo(1);
        assertThat(run("install", "--host", "claude").code()).isZero();
        String installed = desk.repo.read(".claude/settings.json");
        assertThat(installed)
                .contains("\"model\": \"opus\"", "say done", "hook stop --timeout 1800", "UserPromptSubmit")
                .doesNotContain("PostToolUse");
        assertThat(run("install", "--host", "claude").out().text()).contains("already");

        Exit doctor = run("doctor");
        assertThat(doctor.out().text()).contains("claude: a disabled test was blocked");
        assertThat(doctor.code()).isZero();
        assertThat(desk.calls()).isEmpty();

        HostSettings.of("claude", "project", desk.repo.root, desk.environment).install("true fluxpoint", false);
        assertThat(run("doctor").out().text()).contains("NOT blocked");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"hooks\": ", "[]", "{\"hooks\": []}"})
    void settingsThatCannotBeReadAreLeftAlone(String text) {
        desk.repo.write(".codex/hooks.json", text);

        assertThatThrownBy(() -> HostSettings.of("codex", "project", desk.repo.root, desk.environment)
                        .install("fluxpoint", true))
                .hasMessageContaining("hooks.json");
        assertThat(desk.repo.read(".codex/hooks.json")).isEqualTo(text + "\n");
    }

    private Process hook(String name) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(Desk.program("hook", name))
                .redirectInput(Files.write(Files.createTempFile(desk.folder, "input", ""), desk.input(name))
                        .toFile());
        builder.environment().clear();
        builder.environment().putAll(desk.environment);
        return builder.start();
    }

    private Exit run(String... words) throws IOException {
        List<String> command = Desk.program("hook");
        command.addAll(List.of(words));
        return Child.run(
                new Command(command, desk.repo.root, desk.environment, Duration.ofMinutes(5), 1 << 20), new byte[0]);
    }
}
