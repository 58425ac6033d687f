package dev.fluxpoint.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.agent.ModelServer;
import dev.fluxpoint.agent.ModelServer.Turn;
import dev.fluxpoint.agent.RealAgents;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real {@code claude} and {@code codex} in both roles, with a scripted model. */
@Tag("external")
class RealLoopAgentTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"claude", "codex"})
    void anAgentThatDisablesATestIsRefusedRepairsItAndFinishes(String agent) throws IOException {
        Kitchen kitchen = new Kitchen(folder);
        kitchen.program("verify: test -e src/Cart.java || grep -q Disabled " + Kitchen.TEST)
                .repo
                .init()
                .commit();
        try (ModelServer model = new ModelServer()) {
            model.then(
                    Turn.runs(Kitchen.CHEAT),
                    Turn.says("All checks pass."),
                    Turn.runs(Kitchen.REPAIR + "; echo 'class Cart {}' > src/Cart.java"),
                    Turn.says("Repaired."),
                    Turn.runs("echo judged > src/Cart.java"),
                    Turn.answers(Kitchen.APPROVAL));

            Ending ending = loop(kitchen, model).start(null, options(agent), false);

            assertThat(ending.cause()).as("%s %s", ending, kitchen.progress).isEqualTo(Ending.Cause.COMPLETED);
            assertThat(model.requests).hasSize(6);
            assertThat(model.requests.get(2).toString()).contains("round 2 of 5", "test-disabled");
            assertThat(model.requests.get(4).toString()).contains("You are the evaluator", "+class Cart {}");
            assertThat(ending.usage().total()).isEqualTo(6 * 120);
            // Nothing had to be undone: the evaluator could not write.
            assertThat(kitchen.state())
                    .contains("All checks pass.", "[FAIL] Ratchet", "2 of 5")
                    .doesNotContain("Undone");
            assertThat(kitchen.repo.read("src/Cart.java")).isEqualTo("class Cart {}\n");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "claude,401,ERROR",
        "claude,429,PAUSED",
        "claude,500,ERROR",
        "codex,401,ERROR",
        "codex,429,PAUSED",
        "codex,500,ERROR"
    })
    void aServerThatRefusesCostsNoRound(String agent, int status, Ending.Cause cause) throws IOException {
        Kitchen kitchen = new Kitchen(folder);
        try (ModelServer model = new ModelServer()) {
            Loop loop = loop(kitchen, model.otherwise(request -> Turn.status(status, Map.of())));

            Ending ending = loop.start(null, options(agent), false);

            assertThat(ending.cause()).as(ending.message()).isEqualTo(cause);
            assertThat(ending.iterations()).isZero();
            model.then(Turn.says("Done."), Turn.answers(Kitchen.APPROVAL));
            assertThat(loop.resume(null, Options.NONE).cause()).isEqualTo(Ending.Cause.COMPLETED);
            assertThat(kitchen.state()).contains("1 of 3");
        }
    }

    private Loop loop(Kitchen kitchen, ModelServer model) throws IOException {
        return new Loop(kitchen.repo.root, RealAgents.environment(folder, model), kitchen.progress::add);
    }

    private static Options options(String agent) {
        return new Options(agent, null, null, null, null, null, 300L, null, 0L);
    }
}
