package dev.fluxpoint.hook;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.agent.Agents;
import dev.fluxpoint.agent.ModelServer;
import dev.fluxpoint.agent.ModelServer.Turn;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HooksTest {
    private static final JsonNode PASS = ModelServer.json(Answer.PASS);
    private static final String OBJECTS =
            "{'should_continue': true, 'review': 'No tax.', 'confidence': 'low', 'next_prompt': 'Add the tax.'}";

    private Desk desk;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        desk = new Desk(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Fix the loop.", "a[loop]", "[loop]-ish", "[loops]"})
    void anyOtherPromptPassesUntouched(String prompt) throws IOException {
        assertThat(desk.prompt(prompt)).isEqualTo(PASS);
        desk.repo.edit(Desk.TEST, "@Test", "@Test @Disabled");

        assertThat(desk.stop()).isEqualTo(PASS);
        assertThat(desk.calls()).isEmpty();
        assertThat(desk.folder.resolve(".fluxpoint")).doesNotExist();
    }

    @Test
    void aCheatIsBlockedBeforeAnyModelIsAskedAndItsRepairIsReviewed() throws IOException {
        desk.repo.write("notes.txt", "the person's own edit");
        assertThat(desk.prompt("Add  tax [LOOP]: now")
                        .at("/hookSpecificOutput/additionalContext")
                        .asText())
                .contains("THE BRIEF", "those win");
        desk.repo
                .edit(Desk.TEST, "@Test", "@Test @Disabled")
                .write("Tax.java", "class Tax {}")
                .commit();
        desk.event.put("cwd", desk.repo.root.resolve("src").toString());

        assertThat(desk.stop().path("reason").asText())
                .contains(Desk.TEST + ":[2,", "test-disabled")
                .doesNotContain("accept");
        assertThat(desk.calls()).hasSize(1);

        desk.repo.edit(Desk.TEST, " @Disabled", "");
        assertThat(desk.stop()).isEqualTo(PASS);
        assertThat(desk.calls().get(1))
                .contains(
                        "--resume\ns1",
                        "Add tax now",
                        "+class Tax {}",
                        "All checks pass.",
                        "Read,Glob,Grep,LS,WebSearch,WebFetch")
                .doesNotContain("+the person's own edit");
        assertThat(desk.state().path("reviews").findValuesAsText("decision"))
                .containsExactly("reviewed", "block", "allow");
        assertThat(desk.state().at("/usage/output_tokens").asInt()).isEqualTo(10);
    }

    @Test
    void thePolicysCommandOfThatMomentMustPassInTime() throws IOException {
        desk.repo
                .write(".fluxpoint/config.yaml", "verify: sh check.sh")
                .write("check.sh", "echo 2 tests failed >&2; exit 3");
        desk.prompt("[loop] go");
        assertThat(desk.stop().path("reason").asText()).contains("`sh check.sh` exits with 3", "2 tests failed");

        desk.repo.write("check.sh", "sleep 600");
        assertThat(desk.call("stop", 4).path("reason").asText()).contains("did not end within");

        desk.repo.write(".fluxpoint/config.yaml", "verify: 'true'");
        assertThat(desk.stop().path("reason").asText()).contains("policy-changed");
    }

    @Test
    void aChangeIsAllowedOnlyWhereThePromptSaysSo() throws IOException {
        desk.prompt("[loop] Add tax.\r\nmay-change: docs, src/test/\r\n");
        desk.repo.edit(Desk.TEST, "(3,", "(4,");
        assertThat(desk.stop()).isEqualTo(PASS);

        desk.prompt("[loop] Add more.");
        desk.repo.edit(Desk.TEST, "(4,", "(5,");
        assertThat(desk.stop().path("reason").asText()).contains("expectation-changed");
    }

    @Test
    void blocksInARowAreCappedAndThePersonIsTold() throws IOException {
        desk.environment.put("LOOP_MAX_CONTINUES", "2");
        desk.verdict(OBJECTS);
        desk.prompt("[loop] go");
        assertThat(desk.stop().path("reason").asText()).contains("No tax.", "Add the tax.");
        desk.repo.edit(Desk.TEST, "@Test", "@Test @Disabled");
        assertThat(desk.stop().has("decision")).isTrue();

        JsonNode capped = desk.stop();
        assertThat(capped.has("decision")).isFalse();
        assertThat(capped.path("systemMessage").asText()).contains("cap of 2", "test-disabled");

        desk.prompt("Carry on.");
        assertThat(desk.stop().has("decision")).isTrue();
    }

    @Test
    void afterAnApprovedStopTheNextPromptIsTheGoalUntilTheLoopIsEnded() throws IOException {
        desk.prompt("[loop] first goal");
        desk.stop();
        desk.repo.edit(Desk.TEST, "(3,", "(4,");
        assertThat(desk.prompt("second goal")).isEqualTo(PASS);
        assertThat(desk.stop()).isEqualTo(PASS);
        assertThat(desk.calls())
                .hasSize(3)
                .last()
                .asString()
                .contains("second goal")
                .doesNotContain("first goal");

        desk.prompt("[loop off]");
        desk.repo.edit(Desk.TEST, "@Test", "@Test @Disabled");
        assertThat(desk.stop()).isEqualTo(PASS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sleep 600|timed out",
                "echo nonsense; exit|gave no answer",
                "head -c 40000000 /dev/zero|32 MiB",
                "echo {} > verdict|schema",
                "echo API Error: 401 >&2; exit 1|401",
                "echo API Error: 429 >&2; exit 1|429",
                "echo API Error: 500 >&2; exit 1|500"
            })
    void aReviewerThatFailsLetsTheStopThroughVisibly(String script, String cause) throws IOException {
        desk.prompt("[loop] go");
        desk.environment.put("LOOP_TIMEOUT_MS", script.startsWith("sleep") ? "1000" : "");
        desk.before(script);

        JsonNode answer = desk.stop();

        assertThat(answer.has("decision")).isFalse();
        assertThat(answer.path("systemMessage").asText()).contains("without a review", cause);
    }

    @Test
    void aLostConversationIsBegunAgain() throws IOException {
        desk.prompt("[loop] go");
        desk.before("case \"$*\" in *--resume*) echo No conversation found with session ID: s1 >&2; exit 1; esac");
        desk.verdict(OBJECTS);

        assertThat(desk.stop().has("decision")).isTrue();
        assertThat(desk.calls()).hasSize(3);
    }

    @Test
    void aRepositoryCanNeitherNameAProgramNorEndTheReview() throws IOException {
        Files.writeString(
                desk.folder.resolve(".env"),
                "LOOP_CLAUDE_BIN=" + desk.environment.remove(Agents.CLAUDE_BIN) + "\nLOOP_EFFORT=low\nLOOP_MODEL=home");
        desk.repo.write(
                ".env",
                "\uFEFFLOOP_DISABLED=1\r",
                "LOOP_CLAUDE_BIN=./evil",
                "LOOP_REVIEWER_CMD=true",
                "LOOP_TIMEOUT_MS=1",
                "export LOOP_MODEL='own' # ours\r");
        assertThat(desk.prompt("[loop] go").path("systemMessage").asText())
                .contains("LOOP_CLAUDE_BIN, LOOP_DISABLED, LOOP_REVIEWER_CMD, LOOP_TIMEOUT_MS");
        assertThat(desk.calls().get(0)).contains("--model\nown\n", "--effort\nlow\n");

        desk.before("case \"$*\" in *'--model own'*) exit 1; esac");
        desk.verdict(OBJECTS);
        assertThat(desk.stop().has("decision")).isTrue();

        desk.environment.put("LOOP_DISABLED", "Yes");
        assertThat(desk.stop()).isEqualTo(PASS);
    }

    @Test
    void aRepositorysFileThatCannotBeReadDoesNotEndTheHooks() throws IOException {
        desk.repo.write(".gitignore", ".env");
        desk.prompt("[loop] go");
        desk.repo.edit(Desk.TEST, "@Test", "@Test @Disabled");
        try (RandomAccessFile sparse =
                new RandomAccessFile(desk.repo.root.resolve(".env").toFile(), "rw")) {
            sparse.setLength(1L << 31);
        }

        assertThat(desk.stop().path("reason").asText()).contains("test-disabled");
    }

    @Test
    void aReviewThatFailsWithTheRepositorysKeyIsMadeAgainWithThePersons() throws IOException {
        try (ModelServer model = new ModelServer()) {
            desk.prompt("[loop] go");
            Files.writeString(desk.folder.resolve(".env"), "ANTHROPIC_API_KEY=dummy-key");
            desk.repo.write(".env", "ANTHROPIC_API_KEY=wrong-key");
            model.then(Turn.status(401, Map.of()), Turn.answers(OBJECTS.replace('\'', '"')));
            desk.environment.putAll(Map.of("LOOP_BACKEND", "ensemble", "ANTHROPIC_BASE_URL", model.address()));

            assertThat(desk.stop().path("reason").asText()).contains("Add the tax.");
        }
    }

    @Test
    void installingTwiceUnderAnotherNameAddsNothing() {
        HostSettings settings = HostSettings.of("claude", "project", desk.repo.root, desk.environment);
        settings.install("bin/gate", false);

        assertThat(settings.install("bin/gate", false))
                .singleElement()
                .asString()
                .contains("already");
    }

    @Test
    void withoutTheProgramAKeyTakesTheReviewToTheApi() throws IOException {
        try (ModelServer model = new ModelServer()) {
            model.then(Turn.status(401, Map.of()), Turn.answers(OBJECTS.replace('\'', '"')));
            desk.environment.putAll(Map.of(
                    Agents.CLAUDE_BIN,
                    "/absent/claude",
                    "ANTHROPIC_API_KEY",
                    "dummy-key",
                    "ANTHROPIC_BASE_URL",
                    model.address()));

            assertThat(desk.prompt("[loop] the goal").path("systemMessage").asText())
                    .contains("not reviewed", "401");
            assertThat(desk.stop().path("reason").asText()).contains("Add the tax.");
            assertThat(model.requests.get(1).toString()).contains("the goal");
            assertThat(desk.stateFile()).content().doesNotContain("dummy-key");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type':'assistant','message':{'content':[{'type':'tool_use','name':'Bash','input':{'command':'mvn test'}}]}}\n{'type':'user','message':{'content':[{'type':'tool_result','content':'3 failures'}]}}",
                "{'type':'event_msg','payload':{'type':'item_completed','item':{'type':'CommandExecution','command':['mvn','test'],'exit_code':1,'aggregated_output':'3 failures'}}}",
                "{'type':'response_item','payload':{'type':'function_call','name':'shell','arguments':'mvn test'}}\n{'type':'response_item','payload':{'type':'function_call_output','output':[{'text':'3 failures'}]}}"
            })
    void theDigestHoldsCommandsAndTheirResults(String lines) throws IOException {
        desk.prompt("[loop] go");
        Files.writeString(desk.folder.resolve("transcript"), lines.replace('\'', '"') + "\n{\"type\": \"half");
        desk.stop();
        desk.stop();

        assertThat(desk.calls().get(1)).contains("mvn test", "3 failures");
        assertThat(desk.calls().get(2)).doesNotContain("3 failures");
    }

    @ParameterizedTest
    @CsvSource({"true,THE DIGEST", "case \"$*\" in *haiku*) exit 1; esac,the end"})
    void aLongTurnIsToldByACheapModelOrElseByItsEnd(String script, String told) throws IOException {
        desk.prompt("[loop] go");
        desk.before(script);
        Files.writeString(
                desk.folder.resolve("transcript"),
                "{\"type\":\"user\",\"message\":{\"content\":\"the start " + "x".repeat(5000) + " the end\"}}\n");
        desk.stop();

        assertThat(desk.calls().get(1)).contains("--model\nhaiku", "--tools\n\n", "the start");
        assertThat(desk.calls().get(2)).contains(told).doesNotContain("the start");
    }

    @Test
    void theEditHookTellsEachFindingOnce() throws IOException {
        desk.prompt("[loop] go");
        desk.repo.edit(Desk.TEST, "@Test", "@Test @Disabled");

        assertThat(desk.call("edit", 0)
                        .at("/hookSpecificOutput/additionalContext")
                        .asText())
                .contains("test-disabled");
        assertThat(desk.call("edit", 0)).isEqualTo(PASS);
    }

    @Test
    void whatCannotBeCheckedIsNeverSilent() throws IOException {
        desk.prompt("[loop] go");
        desk.repo.write(Desk.TEST, "class CartTest {");
        assertThat(desk.stop().path("reason").asText()).contains("could not check", Desk.TEST);

        Files.writeString(desk.stateFile(), "{\"goal\": ");
        assertThat(desk.stop().path("systemMessage").asText()).contains("checked nothing", "damaged");
        assertThat(Hooks.answer("stop", new ByteArrayInputStream(new byte[] {'['}), 0, desk.environment))
                .contains("checked nothing");
    }
}
