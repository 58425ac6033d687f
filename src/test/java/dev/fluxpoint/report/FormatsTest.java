package dev.fluxpoint.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.evidence.Expense;
import dev.fluxpoint.guard.GuardState;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Severity;
import dev.fluxpoint.ratchet.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormatsTest {
    private static final Rule RULE = Rule.weakened("a-rule", Rule.SPEC_GUARD, "It says less.", "Why.", "Put it back.");
    private static final String HOSTILE =
            "</pre></code><script>x()</script>\n\n::error::x %0A ##[add-mask]a \u001b[2J [a](https://x.invalid) {0}";

    @TempDir
    Path top;

    @Test
    void sarifGivesEachLossItsRulePlaceAndLevel() throws IOException {
        JsonNode run = json("report.sarif", mixed()).at("/runs/0");
        assertThat(run.at("/tool/driver/rules").findValuesAsText("id")).containsExactly("a-rule");
        assertThat(run.get("results").findValuesAsText("level")).containsExactly("error", "warning", "note");
        assertThat(run.at("/results/0/locations/0/physicalLocation/region/startLine")
                        .asInt())
                .isEqualTo(7);
        assertThat(run.at("/results/0/suppressions")).isEmpty();
        assertThat(run.at("/results/2/suppressions/0/justification").asText()).isEqualTo("It is meant");
        assertThat(run.at("/invocations/0/executionSuccessful").asBoolean()).isTrue();
    }

    @Test
    void fingerprintsOutliveShiftsAndMovesAndTellTwinsApart() throws IOException {
        List<String> first = fingerprints(loss("A.java", 3, "a", "b"), loss("A.java", 9, "a", "b"));
        assertThat(first).doesNotHaveDuplicates().hasSize(2);
        assertThat(fingerprints(
                        loss("x/A.java", 1, "c", "d"), loss("x/A.java", 5, "a", "b"), loss("x/A.java", 20, "a", "b")))
                .hasSize(3)
                .doesNotHaveDuplicates()
                .containsAll(first);
    }

    @Test
    void hostsGetPathsFromTheTopOfTheRepository() throws IOException {
        Files.createDirectories(top.resolve(".git"));
        Outcome outcome = of(loss("a b,é#.java", 2, "a", "b"));
        assertThat(json("report.sarif", outcome).findValue("uri").asText()).isEqualTo("shop/a%20b%2C%C3%A9%23.java");
        assertThat(json("gl-code-quality-report.json", outcome)
                        .at("/0/location/path")
                        .asText())
                .isEqualTo("shop/a b,é#.java");
        assertThat(inActions().annotations(outcome).get(0))
                .startsWith("::error file=shop/a b%2Cé#.java,line=2,title=fluxpoint a-rule::It says less.");
    }

    @Test
    void gitLabGetsEveryKeyThatItNeeds() throws IOException {
        JsonNode entries = json("gl-code-quality-report.json", mixed());
        assertThat(entries.findValuesAsText("severity")).containsExactly("critical", "minor", "info");
        assertThat(entries.findValuesAsText("fingerprint")).hasSize(3).doesNotHaveDuplicates();
        assertThat(entries.at("/0/check_name").asText()).isEqualTo("a-rule");
        assertThat(entries.at("/0/description").asText()).contains("It says less.", "before:  a == 1");
        assertThat(entries.at("/0/location/lines/begin").asInt()).isEqualTo(7);
    }

    @Test
    void noFormatShowsAnErrorAsAPass() throws IOException {
        Outcome error = Outcome.error("No baseline.");
        assertThat(json("report.sarif", error)
                        .at("/runs/0/invocations/0/executionSuccessful")
                        .asBoolean(true))
                .isFalse();
        assertThat(json("gl-code-quality-report.json", error).at("/0/severity").asText())
                .isEqualTo("blocker");
        assertThat(inActions().annotations(error))
                .containsExactly("::error title=fluxpoint could not check::No baseline.");
        assertThat(List.of(file("report.html", error), summary(error)))
                .allSatisfy(page -> assertThat(page)
                        .contains("could not check", "No baseline.")
                        .doesNotContain("Passed"));
    }

    @Test
    void sourceTextStaysTextInEveryFormat() throws IOException {
        Outcome outcome = new Outcome(
                List.of(loss("::error::<b>.java", 1, HOSTILE, "x")),
                List.of(HOSTILE),
                List.of(HOSTILE),
                List.of(HOSTILE),
                false);
        assertThat(TextReport.lines(outcome))
                .extracting(Line::text)
                .noneMatch(line -> line.matches("(?s)\\s*::.*|.*(##\\[|\\p{Cntrl}).*"));
        assertThat(inActions().annotations(outcome))
                .hasSize(3)
                .allSatisfy(
                        command -> assertThat(command).contains("%250A").doesNotContain("\n", "\r", "\u001b", "##["));
        assertThat(file("report.json", outcome)).doesNotContain("##[");
        assertThat(json("report.json", outcome).at("/findings/0/before").asText())
                .isEqualTo(HOSTILE);
        assertThat(json("report.sarif", outcome)
                        .at("/runs/0/results/0/message/text")
                        .asText())
                .contains("\\[a\\](", "{{0}}")
                .doesNotContain("\u001b");
        assertThat(file("report.html", outcome))
                .contains("&lt;script&gt;")
                .doesNotContain("<script", "<b>.java", "\u001b");
        assertThat(summary(outcome).lines().filter(line -> line.contains("script")))
                .hasSize(4)
                .allSatisfy(line ->
                        assertThat(line).matches("<(tr|li)>.*</(tr|li)>").doesNotContain("<script", "\u001b"));
    }

    @Test
    void theSummaryStaysUnderGitHubsLimitAndSaysWhatItLeftOut() throws IOException {
        String wide = "\"".repeat(9000);
        Ruling ruling = new Ruling(
                Finding.loss(RULE, new Site(wide, 1, wide), wide, wide, wide).as(Change.ACCEPTED), Severity.OFF, wide);
        List<String> texts = Collections.nCopies(500, wide);
        assertThat(summary(new Outcome(Collections.nCopies(500, ruling), texts, texts, texts, false)))
                .hasSizeLessThan(1 << 20)
                .contains("The log has 450 more.");
    }

    @Test
    void aLaterSummaryReplacesItsOwnAndKeepsThoseOfOthers() throws IOException {
        Path file = Files.writeString(top.resolve("summary.md"), "# Before é");
        Reports reports = inActions();
        reports.summarise(of());
        Files.writeString(file, "# After\n", StandardOpenOption.APPEND);
        reports.summarise(mixed());
        assertThat(Files.readString(file))
                .startsWith("# Before é\n## fluxpoint failed")
                .endsWith("# After\n")
                .doesNotContain("fluxpoint passed");
    }

    @Test
    void outsideActionsNothingIsSaidToGitHub() throws IOException {
        Reports reports = new Reports(
                top, Map.of(Reports.SUMMARY, top.resolve("summary.md").toString()));
        reports.summarise(mixed());
        assertThat(reports.annotations(mixed())).isEmpty();
        assertThat(top).isEmptyDirectory();
    }

    @Test
    void thePageMarksWhatDiffersAndHoldsBudgetsToTheLowerBound() throws IOException {
        Outcome budgets = new Outcome(
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                false,
                Map.of("plutus-budget", GuardState.PASSED),
                List.of(new Expense("plutus.json", "pool", "bytes", 9000, 16384, 8000L, 7000L, true)));
        assertThat(file("report.html", mixed().and(budgets)))
                .contains("a == <del>1</del>", "a == <ins>12</ins>", "It is meant", "<b>Over</b> 112.5%", "16,384")
                .contains("spec-guard <b>Failed", "plutus-budget <b>Passed", "cex-check <b>Not run")
                .doesNotContain("src=", "href=", "url(", "More.");
    }

    private static Outcome mixed() {
        Finding gain = Finding.gain(RULE, new Site("B.java", 3, "B"), "More.", "", "b");
        return of(
                new Ruling(loss("A.java", 1, "c", "d").finding().as(Change.ACCEPTED), Severity.OFF, "It is meant"),
                new Ruling(loss("A.java", 2, "e", "f").finding(), Severity.WARN, ""),
                loss("A.java", 7, "a == 1", "a == 12"),
                new Ruling(gain, Severity.OFF, ""));
    }

    private static Ruling loss(String path, int line, String before, String after) {
        return new Ruling(Finding.loss(RULE, new Site(path, line, "A#b"), "", before, after), Severity.FAIL, "");
    }

    private static Outcome of(Ruling... rulings) {
        return Outcome.NONE.with(List.of(rulings));
    }

    private List<String> fingerprints(Ruling... rulings) throws IOException {
        return json("report.sarif", of(rulings)).findValuesAsText("fluxpoint/v1");
    }

    private Reports inActions() {
        return new Reports(
                top.resolve("shop"),
                Map.of(
                        Reports.IN_ACTIONS,
                        "true",
                        Reports.SUMMARY,
                        top.resolve("summary.md").toString()));
    }

    private String summary(Outcome outcome) throws IOException {
        inActions().summarise(outcome);
        return Files.readString(top.resolve("summary.md"));
    }

    private String file(String name, Outcome outcome) throws IOException {
        inActions().write(outcome, top.resolve("out"), "1.2.3");
        return Files.readString(top.resolve("out").resolve(name));
    }

    private JsonNode json(String name, Outcome outcome) throws IOException {
        return new ObjectMapper().readTree(file(name, outcome));
    }
}
