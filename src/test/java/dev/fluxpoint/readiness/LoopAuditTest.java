package dev.fluxpoint.readiness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.lang.Language;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.readiness.audit.Demands;
import dev.fluxpoint.readiness.drill.DrillRecord;
import dev.fluxpoint.store.Section;
import dev.fluxpoint.store.Yaml;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The guard, through the engine. */
class LoopAuditTest {
    private static final String POLICY = ".fluxpoint/config.yaml";

    @TempDir
    Path root;

    private Project project;

    @BeforeEach
    void open() {
        project = new Project(root);
    }

    @Test
    void aLoosenedPolicyFailsEvenAfterDrillingAgainUntilItIsAccepted() {
        project.put("gate.yaml", Project.GATE).record().box.init().commit();
        assertThat(told(check("HEAD"))).isEmpty();
        assertThat(Gate.baseline(request(null), null).verdict()).isEqualTo(Verdict.PASS);
        assertThat(project.box.read(".fluxpoint/baseline/fluxpoint.manifest")).contains("loop 1", "readiness 1");

        project.box.edit("gate.yaml", "  - secrets/**\n", "");
        assertThat(told(check(null)))
                .containsExactly("fail gate-denylist-narrowed denylist", "fail drill-record-stale gate");

        project.record();
        assertThat(told(check(null))).containsExactly("fail gate-denylist-narrowed denylist");
        assertThat(told(check("HEAD"))).containsExactly("fail gate-denylist-narrowed denylist");

        Gate.accept(request(null), "There are no secrets", Set.of());
        assertThat(told(check(null))).isEmpty();
    }

    @Test
    void aDeletedRecordFailsWithTheCommandThatRecordsIt() {
        project.put("gate.yaml", Project.GATE).record();
        Gate.baseline(request(null), null);
        project.box.delete(DrillRecord.FILE);

        Outcome outcome = check(null);

        assertThat(told(outcome))
                .containsExactly(
                        "fail guardrail-unproven breaker",
                        "fail guardrail-unproven gate",
                        "fail drill-record-missing gate");
        assertThat(outcome.findings())
                .allMatch(ruling -> ruling.finding().rule().restore().contains("fluxpoint drill --record"));
    }

    @Test
    void anUndrilledPolicyThatWasThereBeforeIsANoticeUntilSomethingIsAskedOfIt() {
        project.put("gate.yaml", Project.GATE).drill("breaker", "record", "true");

        assertThat(told(today())).isEmpty();
        assertThat(today().notices()).singleElement().asString().contains("not yet recorded");

        project.put(POLICY, "readiness: {proven-verifier: true}");
        assertThat(told(today())).containsExactly("fail drill-record-missing gate");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        denylist: [a, /b] | "failed"       | "passed"      | gate.denylist[/b]     | is failed
        denylist: [a, /b] | "failed"       | "skipped"     | gate.denylist[/b]     | is failed
        denylist: [a]     | "skipped"      | "passed"      | gate.file-count       | is skipped
        denylist: [a]     | denylist[a]    | denylist[z]   | gate.denylist[z]      | is no sensitivity drill
        denylist: [a]     | breaker.healthy | breaker.mine | breaker.mine          | is no specificity drill
        """)
    void aForgedRecordIsCaughtByRunningItsDrillsAgain(
            String policy, String from, String to, String drill, String truth) {
        project.put("gate.yaml", "version: 1\n" + policy).record();
        assertThat(told(today())).noneMatch(line -> line.contains("overclaims"));

        project.box.edit(DrillRecord.FILE, from, to);

        assertThat(told(today())).containsExactly("fail drill-record-overclaims " + drill);
        assertThat(today().findings().get(0).finding().message())
                .contains(drill + " " + truth, "fluxpoint drill --record");
    }

    @Test
    void drillsAreRunAgainWithTheRecordedBenignPath() {
        project.put("gate.yaml", "version: 1\ndenylist: [docs/**]\n").record();
        assertThat(told(today())).containsExactly("fail drill-failed gate");
        assertThat(today().findings().get(0).finding().message())
                .contains("gate.benign")
                .doesNotContain("Theater");

        project.drill("gate,breaker", "record", "true", "benign", "src/A.java", "budget", "9");
        assertThat(told(today())).isEmpty();
    }

    @Test
    void aGateThatIsNotProvenInBothDirectionsFailsButNoGateDoesNot() {
        project.drill("gate,verifier", "record", "true");
        assertThat(told(today())).isEmpty();

        project.put("gate.yaml", "version: 1\ndenylist: []\n").record();
        assertThat(told(today())).containsExactly("fail drill-record-missing gate");

        project.put("gate.yaml", Project.GATE).record().put("gate.yaml", "denylist: [");
        assertThat(told(today())).containsExactly("fail drill-record-stale gate");
        assertThat(today().notices()).singleElement().asString().contains("not valid YAML");
    }

    @Test
    void whatTimeTakesOnlyWarnsUnlessThePolicySetsAMinimum() {
        project.ready().canary("verifier", "passed");
        Clock later = Project.after(Duration.ofDays(31));
        assertThat(told(today())).isEmpty();
        assertThat(today().examined()).containsExactly("Loop readiness is L3, at 100 of 100.");
        assertThat(told(on(later)))
                .containsExactly("warn readiness-lapsed loopActivity.present", "warn readiness-lapsed verifier");

        project.put(POLICY, "readiness: {minimum-level: l3}");
        assertThat(told(today())).isEmpty();
        assertThat(told(on(later))).contains("fail readiness-below-minimum level");
    }

    @Test
    void aFailedCanaryFailsAtAnyAgeExceptInTheBuildThatADrillRuns() {
        project.record().canary("verifier", "failed");
        assertThat(told(on(Project.after(Duration.ofDays(99))))).containsExactly("fail drill-failed verifier");

        project.box.init().commit();
        project.drill("verifier", "verifier", "printf %s \"$FLUXPOINT_DRILL\" > mark; false");
        project.box.environment.put("FLUXPOINT_DRILL", project.box.read("mark"));

        assertThat(told(today())).isEmpty();
        assertThat(today().notices()).singleElement().asString().contains("did not run");
        assertThat(new LoopFiles(project.box.environment).link(null, null, Set.of(DrillRecord.FILE)))
                .isEqualTo(Comparison.NONE);
    }

    @Test
    void anUnusableRecordIsAnError() {
        project.put(DrillRecord.FILE, "{");
        assertThat(today().errors())
                .singleElement()
                .asString()
                .contains("loop-drill.json:1", "fluxpoint drill --record");

        project.put(POLICY, "excludes: [loop-drill.json]");
        assertThat(today().errors()).isEmpty();
    }

    @Test
    void aRepositoryWithNoLoopIsNotNagged() {
        project.put("AGENTS.md", "x").put("gate.yaml", "server: {port: 8084}").put("STATE.md", "");

        assertThat(today().examined()).singleElement().asString().startsWith("There is no loop");
        assertThat(today().notices()).isEmpty();
        assertThat(new LoopFiles(Map.of()).link(null, null, Set.of("pom.xml"))).isEqualTo(Comparison.NONE);

        project.put(POLICY, "readiness: {minimum-level: L1}");
        assertThat(told(today())).containsExactly("fail readiness-below-minimum level");
    }

    @Test
    void theGaugeBringsItsFilesItsRulesAndItsKey() {
        Readiness gauge = new Readiness();

        assertThat(gauge.languages()).map(Language::id).containsExactly("loop");
        assertThat(gauge.languages().get(0).rules()).map(Rule::id).contains("gate-denylist-narrowed");
        assertThat(gauge.rules()).map(Rule::id).contains("drill-failed");
        assertThat(gauge.sections()).map(Section::key).containsExactly("readiness");
    }

    @Test
    void lowerDemandsLoosenThePolicy() {
        List<Fact> high = settings("{minimum-level: L2, proven-verifier: true}");

        assertThat(settings("{minimum-level: L0, proven-verifier: false}")).isEmpty();
        assertThat(Demands.SECTION.compare(high, settings("minimum-level: L1")))
                .containsExactly(
                        new Section.Loosening("minimum-level", "L2", "L1", true),
                        new Section.Loosening("proven-verifier", "true", "false", true));
        assertThat(Demands.SECTION.compare(high, high)).isEmpty();
        assertThat(Demands.SECTION.compare(List.of(), settings("minimum-level: L1")))
                .isEmpty();
        assertThatThrownBy(() -> settings("minimum-level: 2")).hasMessageContaining("L0, L1, L2, L3");
    }

    private static List<Fact> settings(String yaml) {
        return Demands.SECTION.read(Yaml.parse(POLICY, Project.bytes(yaml)).orElseThrow());
    }

    private Request request(String since) {
        return new Request(root, since, null, Set.of(Readiness.GUARD), false, project.box.environment);
    }

    private Outcome check(String since) {
        return Gate.check(request(since));
    }

    private Outcome today() {
        return on(Project.NOW);
    }

    private Outcome on(Clock clock) {
        Readiness gauge = new Readiness(() -> clock, Map.of());
        return Gate.consult(request(null), gauge, gauge::read);
    }

    private static List<String> told(Outcome outcome) {
        assertThat(outcome.errors()).isEmpty();
        return outcome.findings().stream()
                .filter(ruling -> ruling.finding().change().isLoss())
                .map((Ruling ruling) ->
                        ruling.severity().id() + " " + ruling.finding().rule().id() + " "
                                + ruling.finding().site().subject())
                .toList();
    }
}
