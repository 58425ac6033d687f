package dev.fluxpoint.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command line in a JVM of its own, which is ended in the middle of a step. */
class LoopProcessTest {
    /** Waits at the step that the test has chosen, the first time only. */
    private static final String STOP = """
            if [ "$1" = "$STEP" ] && [ ! -e "$K/reached" ]; then
                touch "$K/reached"
                while [ -d "$K" ] && [ ! -e "$K/killed" ]; do sleep 0.1; done
                exit 1
            fi""";

    private Kitchen kitchen;

    @BeforeEach
    void start(@TempDir Path folder) {
        kitchen = new Kitchen(folder);
        kitchen.script("stop", STOP);
        kitchen.script(
                "bin/git",
                "case \"$*\" in *'--prefix= '*) \"$K/stop\" \"$(cat \"$K/undoing\")\" || exit ;; esac",
                "PATH=/usr/bin:/bin exec git \"$@\"");
        kitchen.script("verify", "if [ -e src/work ]; then \"$K/stop\" verify; else \"$K/stop\" first-verify; fi");
        kitchen.program("iterations: 4", "verify: '\"$K/verify\"'")
                .produces("""
                        case $FLUXPOINT_ITERATION in
                        1) [ -e src/work ] || { %s; echo theirs > README; echo '---' > specs/program.md; }
                           echo 1 > src/work; echo undo > "$K/undoing"; "$K/stop" producer ;;
                        2) echo 1 > src/wreck; echo rollback > "$K/undoing"; exit 1 ;;
                        3) %s ;;
                        esac""".formatted(Kitchen.CHEAT, Kitchen.REPAIR))
                .evaluates("echo judged > README; \"$K/stop\" evaluator && echo '" + Kitchen.APPROVAL + "'");
    }

    @Test
    void afterAKillContinueEndsAsIfThereHadBeenNone() throws Exception {
        killAndContinue("producer");
    }

    @Tag("external")
    @ParameterizedTest
    @ValueSource(strings = {"first-verify", "undo", "verify", "rollback", "evaluator"})
    void soItDoesAfterAKillAtAnyOtherStep(String step) throws Exception {
        killAndContinue(step);
    }

    private void killAndContinue(String step) throws Exception {
        Process loop = reach(step);
        assertThatThrownBy(kitchen::resume).hasMessageContaining("Another loop is running");
        loop.destroyForcibly().waitFor();
        Files.createFile(kitchen.folder.resolve("killed"));
        assertThat(LoopRuns.list(kitchen.environment).get(0).path("status").asText())
                .isEqualTo("abandoned");

        assertThat(kitchen.resume().cause()).isEqualTo(Ending.Cause.COMPLETED);

        assertThat(kitchen.state().split("## Iteration \\d"))
                .satisfiesExactly(
                        header -> assertThat(header).contains("Add up the cart."),
                        first -> assertThat(first)
                                .contains("test-disabled", "changed README", "changed specs/program.md"),
                        second -> assertThat(second).contains("Catastrophic round"),
                        third -> assertThat(third).contains("**Status**: passed", "3 of 4"));
        assertThat(kitchen.state()).doesNotContain("changed loop-state.md", "loop.log");
        assertThat(kitchen.repo.read("loop.log")).contains("Loop: Add up the cart.", "Running");
        assertThat(kitchen.repo.read("README")).isEqualTo("mine\n");
        assertThat(kitchen.repo.root.resolve("src/wreck")).doesNotExist();
        assertThat(kitchen.prompts("producer")).hasSize(step.equals("producer") ? 4 : 3);
    }

    @Test
    void anInterruptedProducerHasNotDiedAndItsWorkIsFencedAtOnce() throws Exception {
        Process loop = reach("producer");

        loop.destroy();

        assertThat(loop.waitFor()).isNotZero();
        assertThat(kitchen.state()).contains("**Status**: paused").doesNotContain("## Iteration");
        assertThat(kitchen.repo.read("README") + kitchen.repo.read("src/work")).isEqualTo("mine\n1\n");
    }

    private Process reach(String step) throws IOException, InterruptedException {
        Path log = kitchen.repo.root.resolve("loop.log");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "dev.fluxpoint.cli.Main",
                        "loop",
                        "--producer-cmd=" + kitchen.options().producerCmd(),
                        "--evaluator-cmd=" + kitchen.options().evaluatorCmd())
                .directory(kitchen.repo.root.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().clear();
        builder.environment().putAll(kitchen.environment);
        builder.environment().putAll(Map.of("STEP", step, "PATH", kitchen.folder.resolve("bin") + ":/usr/bin:/bin"));
        Process loop = builder.start();
        while (!Files.exists(kitchen.folder.resolve("reached"))) {
            assertThat(loop.waitFor(50, TimeUnit.MILLISECONDS))
                    .as(Files.readString(log))
                    .isFalse();
        }
        return loop;
    }
}
