package dev.fluxpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.guard.Rules;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.ratchet.Rule;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportsCommandTest {
    private static final String TEST = "src/test/java/ATest.java";

    @TempDir
    Path folder;

    private Sandbox repo;
    private StringWriter out;
    private StringWriter err;

    @BeforeEach
    void start() {
        repo = new Sandbox(folder.resolve("repo"))
                .init()
                .write(
                        TEST,
                        "import org.junit.jupiter.api.*;",
                        "class ATest {",
                        "  @Test void a() { Assertions.assertEquals(1, A.one()); }",
                        "}")
                .commit();
    }

    @Test
    void eachGuardSaysWhatBecameOfIt() throws IOException {
        assertThat(states("check --json")).containsOnly("could-not-check");
        assertThat(states("check --since HEAD --json"))
                .containsExactly(
                        "passed",
                        "passed",
                        "nothing-to-guard",
                        "nothing-to-guard",
                        "nothing-to-guard",
                        "nothing-to-guard");
        disable();
        assertThat(states("proof-guard --since HEAD --json"))
                .containsExactly("failed", "not-run", "not-run", "not-run", "not-run", "not-run");
        repo.write(TEST, "class {");
        assertThat(states("check --since HEAD --json")).startsWith("could-not-check", "could-not-check");
    }

    @Test
    void thePageShowsADecisionAfterTheBaselineHasTakenItIn() {
        run("baseline");
        disable();
        assertThat(run("accept --reason <flaky>")).isZero();
        assertThat(run("check --report-dir out")).isZero();
        assertThat(repo.read("out/report.html")).contains("Decisions on record", "&lt;flaky&gt;", "@Disabled");
    }

    @Test
    void reportsAreWrittenForAnErrorToo() {
        assertThat(run("check --root nope --report-dir out")).isEqualTo(2);
        assertThat(repo.read("out/report.html")).contains("could not check");
        assertThat(run("check --since HEAD --report-dir " + TEST)).isEqualTo(2);
        assertThat(err.toString()).contains("A report cannot be written");
    }

    @Test
    void inActionsTheJsonKeepsStdoutToItself() throws IOException {
        repo.environment.put("GITHUB_ACTIONS", "true");
        repo.environment.put("GITHUB_STEP_SUMMARY", folder.resolve("summary").toString());
        disable();
        String annotation = "::error file=" + TEST + ",line=3,";
        assertThat(run("check --since HEAD")).isEqualTo(1);
        assertThat(out.toString()).contains("\n" + annotation);
        assertThat(folder.resolve("summary")).content().contains("test-disabled");
        assertThat(run("check --since HEAD --json")).isEqualTo(1);
        assertThat(out.toString()).startsWith("{").hasLineCount(1);
        assertThat(err.toString()).startsWith(annotation);
    }

    @Test
    void explainKnowsEveryRuleAndTheNearestToATypo() throws IOException {
        for (Rule rule : Rules.all()) {
            assertThat(run("explain " + rule.id().toUpperCase(Locale.ROOT))).isZero();
            assertThat(out.toString()).contains(rule.why(), rule.restore(), rule.guard());
        }
        assertThat(run("explain")).isZero();
        assertThat(out.toString()).hasLineCount(Rules.all().size() + 6);
        assertThat(json("explain --json test-disabled").findValuesAsText("guard"))
                .containsExactly("proof-guard");
        assertThat(run("explain policy-loosened")).isZero();
        assertThat(out.toString()).contains("always fails");
        assertThat(run("explain test-disabeld")).isEqualTo(2);
        assertThat(err.toString()).contains("`test-disabled`");
    }

    @Test
    void debtListsHatchesRelaxationsAndDecisionsWithoutABaseline() throws IOException {
        assertThat(run("debt")).isZero();
        assertThat(out.toString()).endsWith("0 hatches and 0 decisions.\n");
        disable();
        run("accept --since HEAD --reason flaky");
        repo.write("Pay.lean", "theorem pay : 1 = 1 := sorry")
                .write("src/main/java/A.java", "@SuppressWarnings(\"all\") class A {}")
                .write("vendor/B.java", "@SuppressWarnings(\"all\") class B {}")
                .write(".mvn/maven.config", "-DskipTests")
                .write(".fluxpoint/config.yaml", "excludes: [vendor]");
        JsonNode debt = json("debt --json");
        assertThat(debt.get("hatches").findValuesAsText("path"))
                .containsExactly(".mvn/maven.config", "Pay.lean", "src/main/java/A.java", TEST);
        assertThat(debt.get("policy").findValuesAsText("text")).containsExactly("vendor");
        assertThat(debt.at("/decisions/0/reason").asText()).isEqualTo("flaky");
        assertThat(run("debt")).isZero();
        assertThat(out.toString())
                .contains("test-disabled (1)", TEST + ":[3,1] ATest#a: @Disabled", "4 hatches and 1 decision.");
    }

    @Test
    void debtThatCouldNotReadEverythingSaysSo() throws IOException {
        disable();
        repo.write("src/main/java/A.java", "class {");
        assertThat(run("debt")).isEqualTo(2);
        assertThat(out.toString()).contains("test-disabled", "A.java", "not complete");
        assertThat(json("debt --json --root nope").get("complete").asBoolean(true))
                .isFalse();
    }

    private void disable() {
        repo.edit(TEST, "@Test", "@Disabled @Test");
    }

    private List<String> states(String line) throws IOException {
        return json(line).get("guards").valueStream().map(JsonNode::asText).toList();
    }

    private JsonNode json(String line) throws IOException {
        run(line);
        return new ObjectMapper().readTree(out.toString());
    }

    private int run(String line) {
        out = new StringWriter();
        err = new StringWriter();
        return Shell.run(
                new Console(new PrintWriter(out), new PrintWriter(err), repo.root, repo.environment), line.split(" "));
    }
}
