package dev.fluxpoint.readiness.drill;

import static dev.fluxpoint.readiness.Project.outcomes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.readiness.Project;
import dev.fluxpoint.readiness.breaker.Breaker;
import dev.fluxpoint.readiness.files.Json;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrillsTest {
    private static final String VECTOR = "version: 1\ndenylist:\n  - \"**/.env\"\n";

    @TempDir
    Path root;

    private Project project;

    @BeforeEach
    void write() {
        project = new Project(root.resolve("p")).put("gate.yaml", Project.GATE);
    }

    @Test
    void theFingerprintNormalisesLineEndsAndNothingElse() {
        assertThat(Stream.of(VECTOR, VECTOR.replace("\n", "\r\n"), VECTOR.strip(), "\uFEFF" + VECTOR)
                        .map(Project::bytes)
                        .map(DrillRecord::fingerprint))
                .containsExactly(
                        "a79338c9d44fec8fe07da24a3766aaf4e32281bd5c73628e0798d59944d1040e",
                        "a79338c9d44fec8fe07da24a3766aaf4e32281bd5c73628e0798d59944d1040e",
                        "a8931ea47ce25fc94ace3888dcb5ca79634d7f6ba632c4137b35edb9846c9d32",
                        "bd356ee0b2c2eb94d5ada658dc30b22a2accdac64174b60882cd738b9ea0f12e");
    }

    @Test
    void theGateAndTheBreakerAreDrilledInBothDirections() {
        DrillReport report = project.drill(" breaker,,gate", "budget", "1");

        assertThat(outcomes(report))
                .containsExactly(
                        "passed gate.denylist[**/.env]",
                        "passed gate.denylist[secrets/**]",
                        "passed gate.file-count",
                        "passed gate.auto-merge",
                        "passed gate.benign",
                        "passed breaker.stagnation",
                        "passed breaker.no-progress",
                        "passed breaker.token-budget",
                        "passed breaker.healthy");
        assertThat(report.json().toString()).contains("""
                {"id":"gate.auto-merge","name":"the gate blocks the auto-merge of an unlisted file","failureMode":"Over-Reach (Wrong Scope)",\
                "direction":"sensitivity","outcome":"passed","expected":"blocked","actual":"blocked"}""").endsWith("""
                "passed":9,"failed":0,"skipped":0,"covered":["Over-Reach (Wrong Scope)","Infinite Fix Loop","Token Burn"],\
                "uncovered":["Verifier Theater","Prompt Injection via Untrusted Input","Escalation Failure"],\
                "timestamp":"2026-12-24T12:00:00.000Z","mutationScore":null,"resistanceScore":null,"exitCode":0}""");
        assertThat(report.lines()).hasSize(10).first().asString().startsWith("PASSED  gate.denylist[**/.env]");
        assertThat(project.root.resolve(DrillRecord.FILE)).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            denylist: ["**/*.{pem,key}"];maxFiles: 999999              | 0 |
            denylist: [a];maxFiles: 1;autoMergeAllowlist: ["src/**"]   | 0 |
            denylist: [docs/drill-*];maxFiles: 1                       | 0 |
            denylist: [a]                                              | 1 | skipped gate.file-count
            denylist: [a];maxFiles: 1000000                            | 1 | skipped gate.file-count
            denylist:                                                  | 1 | skipped gate
            denylist: [/pom.xml];maxFiles: 1                           | 2 | failed gate.denylist[/pom.xml]
            denylist: [a];maxFiles: 1;autoMergeAllowlist: ["**"]       | 2 | failed gate.auto-merge
            denylist: [a];maxFiles: -3                                 | 2 | failed gate.benign
            denylist: [docs/README.md];maxFiles: 1                     | 2 | failed gate.benign
            """)
    void aSoundPolicyPassesAndAnUnsoundOneDoesNot(String policy, int exitCode, String other) {
        DrillReport report = project.put("gate.yaml", "version: 1\n" + policy.replace(';', '\n'))
                .drill("gate");

        assertThat(outcomes(report))
                .filteredOn(outcome -> !outcome.startsWith("passed"))
                .isEqualTo(Stream.ofNullable(other).toList());
        assertThat(report.exitCode()).isEqualTo(exitCode);
        assertThat(report.json().path("covered").isEmpty()).isEqualTo(exitCode == 2 || "skipped gate".equals(other));
    }

    @Test
    void aBreakerWithLaxLimitsFailsItsDrills() {
        assertThat(new BreakerDrills(new Breaker(9, 9, 9, OptionalLong.empty(), 2, 1)).all())
                .map(Drill.Result::ending)
                .doesNotContain(Drill.Ending.PASSED);
    }

    @Test
    void whatHasNoInputIsSkipped() {
        DrillReport report = project.drill("gate,verifier,injection,ratchet", "gate", "../none.yaml", "record", "true");

        assertThat(outcomes(report))
                .containsExactly("skipped gate", "skipped verifier", "skipped injection", "skipped ratchet");
        assertThat(report.summary()).isEqualTo("Drills: 0 passed, 0 failed, 4 skipped.");
        assertThat(report.lines().get(1)).contains("../none.yaml was not found");
        assertThat(report.json().at("/results/2/detail").asText()).contains("--agent-cmd");
        assertThat(project.box.read(DrillRecord.FILE))
                .contains("\"sha256\": null")
                .doesNotContain("mutationScore");
    }

    @Test
    void aPlanThatDrillsNothingIsRefused() {
        assertThatThrownBy(() -> project.drill(",")).hasMessageContaining("No drill is selected");
        assertThatThrownBy(() -> project.drill("gates")).hasMessageContaining("`gate`");
        assertThatThrownBy(() -> project.drill("gate", "mutants", "0")).hasMessageContaining("from 1 up");
        assertThatThrownBy(() -> project.drill("gate", "timeout", "0")).hasMessageContaining("from 1 up");
        assertThat(project.drill("gate", "mutants", "1", "timeout", "1").exitCode())
                .isZero();
    }

    @Test
    void recordingReplacesTheDrilledGroupsAndKeepsTheOthers() {
        project.put("gate.yaml", "version: 1\ndenylist: []\n").put(DrillRecord.FILE, """
                \uFEFF{"schema": 1, "guardrails": {"other": {"recordedAt": "2026-01-01", "results": [], "é": 1}, "gate": 7}}""");

        project.drill("gate", "record", "true", "benign", "a.txt", "gate", "./gate.yaml");

        assertThat(project.box.read(DrillRecord.FILE)).isEqualTo(Json.render(Json.attempt("""
                {"schema": 1, "tool": "fluxpoint", "guardrails": {
                  "gate": {"recordedAt": "2026-12-24T12:00:00.000Z", "results": [
                      {"id": "gate.file-count", "failureMode": "Over-Reach (Wrong Scope)", "direction": "sensitivity", "outcome": "skipped",
                       "detail": "No maxFiles below a million is set, so nothing limits the size of a change."},
                      {"id": "gate.benign", "failureMode": "Over-Reach (Wrong Scope)", "direction": "specificity", "outcome": "passed"}],
                    "input": {"file": "gate.yaml", "sha256": "%s", "benignPath": "a.txt"}},
                  "other": {"recordedAt": "2026-01-01", "results": [], "é": 1}}}
                """.formatted(
                        DrillRecord.fingerprint(Project.bytes("version: 1\ndenylist: []\n"))))));
    }

    @Test
    void aPolicyOutsideTheProjectCanBeDrilledButProvesNothing() {
        new Project(root).put("shared.yaml", Project.GATE);
        project.put(DrillRecord.FILE, "\n");

        assertThat(project.drill("gate", "gate", root.resolve("shared.yaml").toString(), "record", "true")
                        .exitCode())
                .isZero();
        assertThat(project.audit()
                        .dossier()
                        .proofs()
                        .get(0)
                        .staleness(Optional.of(Project.bytes(Project.GATE)), Project.NOW))
                .contains("Another file than gate.yaml was drilled.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<<<<<<< ours",
                "{'schema': 2, 'guardrails': {}}",
                "{'schema': 1, 'guardrails': []}",
                "{'schema': 1, 'guardrails': {'x': {'recordedAt': 'soon', 'results': []}}}",
                "{'schema': 1, 'guardrails': {'x': {'recordedAt': '2026-01-01'}}}",
                "{'id': 1, 'direction': 'sensitivity', 'outcome': 'passed'}",
                "{'id': 'x', 'direction': 'up', 'outcome': 'passed'}",
                "{'id': 'x', 'direction': 'sensitivity', 'outcome': 'fine'}",
                "{'id': 'x', 'direction': 'sensitivity', 'outcome': 'passed', 'detail': null}"
            })
    void anUnusableRecordIsNotOverwritten(String part) {
        String text = (part.startsWith("{'id'")
                        ? "{'schema': 1, 'guardrails': {'x': {'recordedAt': '2026-01-01', 'results': [" + part + "]}}}"
                        : part)
                .replace('\'', '"');
        project.put(DrillRecord.FILE, text);

        assertThatThrownBy(project::record)
                .hasMessageStartingWith(DrillRecord.FILE)
                .hasMessageContaining("delete it");
        assertThat(project.box.read(DrillRecord.FILE)).isEqualTo(text);
        assertThat(project.drill("gate").exitCode()).isZero();
    }
}
