package dev.fluxpoint.readiness.breaker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.readiness.Project;
import dev.fluxpoint.readiness.files.Json;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BreakerTest {
    private static final String LEDGER = """
            {"goal": "green", "startedAt": "noon", "attempts": [
              {"iteration": 1, "action": "look", "outcome": "success", "error": null, "tokensUsed": 10},
              {"iteration": 2, "action": "pin", "outcome": "failure", "error": "disk full"},
              {"iteration": 3, "action": "wait", "outcome": "noop", "error": "disk full"},
              {"iteration": 4, "action": "pin", "outcome": "failure", "error": "cannot reach the port 1\\na \\nb\\nc", "tokensUsed": 0.5},
              {"iteration": 5, "action": "retry", "outcome": "failure", "error": "cannot reach the port 2!"},
              {"iteration": 6, "action": "retry", "outcome": "Failure"}]}
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-01-02T03:04:05Z NPE at /src/main/App.java:42:7 addr 0xFF port 8080 | <ts> NPE at App.java addr <addr> port #
            src/main/App.java:9 oops                                                | srcApp.java oops
            C:\\a\\b\\X.java:3 bad v2                                               | X.java bad v2
            in C:/a/   and /x/A$1 12b                                               | in C:/a/ and A$# 12b
            """)
    void aSignatureDropsWhatVaries(String error, String signature) {
        assertThat(Likeness.signature("\n \n" + error + "\r\nsecond line")).isEqualTo(signature);
    }

    @Test
    void likenessIsTheShareOfCommonWindows() {
        assertThat(Likeness.of("abc", "ABD")).isEqualTo(0.25);
        assertThat(Likeness.of("attempt strategy 4", "attempt strategy 5")).isEqualTo(17.0 / 23);
        assertThat(Likeness.of("", "")).isEqualTo(1);
    }

    /** An attempt is a letter each for its outcome, action and error, and spends 10 tokens. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            '',                                      1,    ok
            fax fbx,                                 1000, ok
            fay fax fbx fcx,                         1000, stagnation
            fax fax fax fax fax,                     1,    stagnation
            fax fbx fcy,                             1000, ok
            fax nax fax fax,                         1000, ok
            fax fay faz,                             1000, frustration
            faw fbx fcy fdz,                         1000, ok
            fav faw fbx fcy fdz,                     1,    no-progress
            sax sax,                                 21,   ok
            sax sax,                                 20,   token-budget
            sax sax sax sax sax sax sax sax sax,     1000, ok
            sax sax sax sax sax sax sax sax sax sax, 1000, max-iterations
            """)
    void theFirstLimitThatIsReachedTrips(String run, long budget, String trigger) {
        List<Attempt> attempts = Stream.of(run.split(" "))
                .filter(turn -> !turn.isEmpty())
                .map(turn -> new Attempt(
                        turn.substring(1, 2),
                        Map.of('f', "failure", 'n', "noop", 's', "success").get(turn.charAt(0)),
                        turn.substring(2),
                        10))
                .toList();
        boolean ok = trigger.equals("ok");

        BreakerRuling ruling =
                Breaker.DEFAULT.withTokenBudget(OptionalLong.of(budget)).check(attempts);

        assertThat(ruling.json().toString())
                .startsWith(
                        "{\"iterations\":%d,\"tokensUsed\":%d,\"shouldContinue\":%b,\"escalate\":%b,\"trigger\":\"%s\",\"reason\":"
                                .formatted(attempts.size(), attempts.size() * 10, ok, !ok, trigger));
        assertThat(ruling.line()).startsWith((ok ? "CONTINUE [" : "ESCALATE [") + trigger + "]");
    }

    @Test
    void limitsThatCannotWorkAreRefused() {
        assertThat(new Breaker(1, 1, 1, OptionalLong.of(1), 1, 1).similar("a", "A"))
                .isTrue();
        assertThatThrownBy(() -> Breaker.DEFAULT.withTokenBudget(OptionalLong.of(0)))
                .hasMessageContaining("from 1 up");
        for (double threshold : new double[] {0, 1.01, Double.NaN}) {
            assertThatThrownBy(() -> new Breaker(1, 1, 1, OptionalLong.empty(), 1, threshold))
                    .hasMessageContaining("similarity");
        }
    }

    @Test
    void aLedgerThatIsNoneIsRefused() {
        assertThatThrownBy(() -> ledger("")).hasMessageContaining("l.json is no ledger");
        assertThatThrownBy(() -> ledger("{\"goal\": \"g\"}")).hasMessageContaining("l.json is no ledger");
        assertThatThrownBy(() -> ledger("{\"goal\": \"g\", \"attempts\": [{}, 1]}"))
                .hasMessageContaining("attempt 2 ");
        assertThatThrownBy(() -> ledger("{\"goal\": \"g\", \"attempts\": [{\"tokensUsed\": \"9\"}]}"))
                .hasMessageContaining("tokensUsed");
        assertThat(ledger("\uFEFF" + LEDGER).warnings())
                .singleElement()
                .asString()
                .contains("`Failure`");
    }

    @Test
    void pruningKeepsTheLastAttemptsAndFoldsRepeats() {
        assertThat(ledger(LEDGER).pruned(new Breaker(3, 3, 5, OptionalLong.empty(), 10, 0.7), 5, 2))
                .isEqualTo(Json.attempt("""
                {"goal": "green", "startedAt": "noon", "attempts": [
                  {"iteration": 2, "action": "pin", "outcome": "failure", "error": "disk full"},
                  {"iteration": 3, "action": "wait", "outcome": "noop", "error": "disk full"},
                  {"iteration": 5, "action": "pin", "outcome": "failure", "error": "cannot reach the port 1\\na\\n  … (2 more lines pruned)", "tokensUsed": 0.5, "repeated": 2},
                  {"iteration": 6, "action": "retry", "outcome": "Failure"}]}
                """));
        assertThat(ledger(LEDGER).pruned(Breaker.DEFAULT, 3, 3).findValuesAsText("error"))
                .containsExactly(
                        "cannot reach the port 1\na \nb\n  … (1 more line pruned)", "cannot reach the port 2!");
        assertThat(ledger(LEDGER).pruned(Breaker.DEFAULT, 3, 4).findValuesAsText("error"))
                .contains("cannot reach the port 1\na \nb\nc");
    }

    @Test
    void aRecapGroupsSimilarErrors() {
        Recap recap = new Recap(ledger(LEDGER), new Breaker(3, 3, 5, OptionalLong.empty(), 6, 0.7));

        assertThat(Json.attempt(recap.json().toString())).isEqualTo(Json.attempt("""
                {"totalAttempts": 6, "successes": 1, "failures": 4, "noops": 1, "tokensUsed": 11, "distinctErrors": [
                  {"signature": "cannot reach the port #", "count": 2, "sample": "cannot reach the port 1"},
                  {"signature": "disk full", "count": 1, "sample": "disk full"}],
                 "actionsTried": ["look", "pin", "wait", "retry"]}
                """));
        assertThat(recap.briefing(5, 1))
                .containsSubsequence(
                        "Goal: green",
                        "Attempts: 6 (1 succeeded, 4 failed",
                        "- retry",
                        "- (2×) cannot reach",
                        "    cannot reach the port 1\n",
                        "> STOP. ESCALATE [max-iterations]");
        assertThat(new Recap(ledger("{\"goal\": \"g\", \"attempts\": []}"), Breaker.DEFAULT).briefing(5, 8))
                .contains("> CONTINUE")
                .doesNotContain("tried", "error");
        assertThat(new Recap(ledger(LEDGER.replace("\"noop\"", "\"success\"")), Breaker.DEFAULT)
                        .json()
                        .path("noops")
                        .asInt())
                .isZero();
    }

    @Test
    void theDailyCapCountsAcrossRunsUntilMidnight() {
        List<Attempt> run = List.of(new Attempt("a", "success", "", 900), new Attempt("a", "success", "", 50));
        BreakerRuling go = Breaker.DEFAULT.check(run);
        BreakerRuling stopped = go.tripped(BreakerRuling.Trigger.STAGNATION, "Stuck");
        DailySpend today = new DailySpend(folder.resolve("state"), "ci", 100, Project.NOW);

        assertThat(today.charge(List.of(), go)).isEqualTo(go);
        assertThat(today.charge(run, go)).isEqualTo(go);
        assertThat(today.charge(run, go).trigger()).isEqualTo(BreakerRuling.Trigger.DAILY_BUDGET);
        assertThat(today.charge(run, stopped)).isEqualTo(stopped);
        assertThat(folder.resolve("state/daily-spend.ci.json"))
                .content()
                .contains("\"date\": \"2026-12-24\"", "\"tokensUsedToday\": 150");
        assertThat(new DailySpend(today.folder(), "ci", 100, Project.after(Duration.ofHours(12))).charge(run, go))
                .isEqualTo(go);
        assertThatThrownBy(() -> new DailySpend(folder, "../a", 1, Project.NOW))
                .hasMessageContaining("cannot name a loop");
    }

    private static RunLedger ledger(String text) {
        return new RunLedger("l.json", Project.bytes(text));
    }
}
