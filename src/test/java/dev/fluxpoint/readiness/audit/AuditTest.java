package dev.fluxpoint.readiness.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.readiness.Project;
import dev.fluxpoint.readiness.drill.DrillRecord;
import dev.fluxpoint.readiness.files.Folder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditTest {
    @TempDir
    Path root;

    private Project project;

    @BeforeEach
    void open() {
        project = new Project(root);
    }

    @Test
    void nineteenFilesOf142BytesScore72AtL1() throws IOException {
        project.put("STATE.md", "Last run: 2026-12-24\n")
                .put("loop-run-log.md", "{\"run_id\":\"2026-12-24\"}\n")
                .put(".mcp.json", "{}\n");
        project.put(
                "LOOP.md",
                "gate denylist safety budget kill switch worktree MCP least privilege circuit breaker escalate\n");
        List<String> empty = List.of(
                "AGENTS.md",
                "docs/safety.md",
                "loop-constraints.md",
                "patterns/registry.yaml",
                "loop-budget.md",
                "gate.yaml",
                "memory-tiers.md",
                "memory-budget.md",
                "fleet-registry.md",
                "fleet-inbox.md",
                "skills/loop-triage/SKILL.md",
                "skills/loop-verifier/SKILL.md",
                "skills/minimal-fix/SKILL.md",
                ".claude/agents/verifier.md",
                ".github/workflows/ci.yml");
        empty.forEach(path -> project.put(path, ""));
        try (Stream<Path> files = Files.walk(root).filter(Files::isRegularFile)) {
            assertThat(files.mapToLong(file -> file.toFile().length()).summaryStatistics())
                    .extracting("count", "sum")
                    .containsExactly(19L, 142L);
        }

        assertThat(json().toString()).contains("\"score\":72,\"level\":\"L1\"");
        assertThat(findings().get(0))
                .startsWith("warn Not counted")
                .contains(empty.subList(0, 14))
                .contains(".mcp.json")
                .doesNotContain("ci.yml", "STATE.md");
        assertThat(findings()).noneMatch(finding -> finding.startsWith("fail") || finding.contains("Held back"));
    }

    @Test
    void theJsonHasTheOriginalsKeysInItsOrder() {
        project.ready().skill("loop-verifier").put("ci-sweeper-state.md", "x");
        JsonNode json = json();

        assertThat(json.fieldNames())
                .toIterable()
                .containsExactly("target", "score", "level", "assessment", "signals", "findings", "recommendations");
        assertThat(json.path("signals").toString().replace("\"", "")).isEqualTo("""
            {stateFile:{present:true,paths:[STATE.md,ci-sweeper-state.md]},loopConfig:{present:true,path:LOOP.md},\
            skills:{count:2,loopSkills:[loop-triage,loop-verifier]},verifier:{present:true},triage:{present:true},\
            agentsMd:{present:false},patterns:{documented:true},safety:{loopMdMentionsSafety:false,safetyDocPresent:false},\
            starters:{used:true},github:{present:false,workflows:false},mcp:{present:false},\
            constraints:{present:false,hasConstraintsSkill:false},worktreeEvidence:{present:false},registry:{present:false},\
            cost:{budgetDoc:true,runLog:true,loopMdBudget:true,budgetSkill:false},\
            governance:{toolScope:false,stallDetection:false,escalation:false,gateYaml:true},\
            loopActivity:{present:true,evidence:[state:STATE.md:fresh]},\
            harness:{stack:false,lock:false,sessions:false,emit:false,host:false},memory:{tiers:false,budget:false},\
            fleet:{registry:false,inbox:false},\
            proof:{present:true,proven:[breaker,gate],failed:[],untested:[],stale:[],failures:[],skipReasons:{}}}\
            """);
        assertThat(findings())
                .contains(
                        "ok Proven by drills: breaker, gate.",
                        "ok Has a state file: STATE.md.",
                        "ok Has " + Signal.ACTIVITY.what + ".")
                .noneMatch(finding -> finding.matches(".*(Not counted|Held back|No guardrail|UTF-16|Rename).*"));
        assertThat(json.path("recommendations").toString())
                .contains(
                        "Add a skill that enforces the budget in .claude/skills/loop-budget/SKILL.md (+2).",
                        "Add a safety policy in safety.md (+4).")
                .doesNotContain("two loop skills", "drill");
    }

    @Test
    void anEmptyFolderScoresSevenAndOneThatIsMissingIsAnError() {
        assertThat(project.audit().standing().score()).isEqualTo(7);
        assertThat(findings())
                .filteredOn(finding -> !finding.startsWith("warn"))
                .containsExactly("fail Lacks a state file.");
        assertThat(json().toString())
                .contains("two loop skills", "No guardrail is proven", "\"proof\":{\"present\":false,\"proven\"");
        assertThatThrownBy(() -> new Folder(root.resolve("none"))).hasMessageContaining("does not exist");

        project.put(".github/workflows/thin-loop.yml", "x");
        assertThat(findings()).contains("warn Lacks a state file.");
    }

    @Test
    void theExitCodeTurnsAtForty() {
        project.put("STATE.md", "x")
                .put("LOOP.md", "x")
                .put("loop-budget.md", "x")
                .put("fleet-inbox.md", "x");
        assertThat(project.audit().exitCode()).isEqualTo(2);

        project.put(".foundry/host/cursor", "");
        assertThat(project.audit().exitCode()).isZero();
    }

    @Test
    void whatCountsByItsPlaceIsFoundOnDisk() throws IOException {
        project.put(".github/a/b/c/d/deep", "x")
                .put("LEDGER", "")
                .put("docs/operating-loops.md", "worktree")
                .put("AGENTS.md", "x")
                .put("CLAUDE.md", "")
                .put(".claude/agents/other.md", "")
                .put("STATE.md", "x")
                .put("post-merge-state.md", "");
        Files.createDirectories(root.resolve(".foundry/sessions/one"));
        Files.createDirectories(root.resolve("skills/bare"));
        assertThat(project.audit().standing().score()).isEqualTo(7 + 3 + 3 + 9 + 18 + 2);
        assertThat(findings().get(0)).endsWith(": post-merge-state.md, skills/bare/SKILL.md.");

        project.put(".github/a/b/c/logo.png", "x");
        assertThat(json().at("/signals/github/present").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        STATE.md        | last RUN: 2026-12-10T12:00Z                  | true  |
        STATE.md        | Last run: 2026-12-10T11:59:59Z               | false | not within the last 14 days
        STATE.md        | Last run: 2026-12-24 14:01                   | true  |
        STATE.md        | Last run: 2026-12-24 14:01:01                | false | not within the last 14 days
        STATE.md        | Last run: 2026-12-24 14:00 UTC               | false | not within the last 14 days
        STATE.md        | **Last run:** 2026-12-24                     | true  |
        STATE.md        | __Last run__: `2026-12-24`                   | true  |
        STATE.md        | Last run: 2026-01-01, Last run: 2026-12-24   | false | not within the last 14 days
        STATE.md        | Last run: 2026-12-24 3 items                 | false | is no date
        STATE.md        | {"run_id": "2026-12-24"}                     | false |
        loop-run-log.md | ' {"run_id": "Dec 24 2026"}'                 | true  |
        loop-run-log.md | {"run_id": 1798100000000}                    | true  |
        loop-run-log.md | {"run_id": "2026-12-24-001"}                 | false |
        loop-run-log.md | - {"run_id": "2026-12-24"}                   | false |
        loop-run-log.md | Last run: 2026-12-24                         | false |
        """)
    void aRunCountsForFourteenDays(String path, String line, boolean fresh, String warning) {
        Audit audit = project.put(path, "# Title\r\n" + line + "\r\n").audit();

        assertThat(audit.activity.evidence())
                .isEqualTo(
                        fresh ? List.of((path.equals("STATE.md") ? "state:" : "log:") + path + ":fresh") : List.of());
        assertThat(new AuditReport(audit).text())
                .filteredOn(finding -> finding.contains("The `Last run:`"))
                .hasSize(warning == null ? 0 : 1)
                .allMatch(finding -> finding.contains(warning));
    }

    @Test
    void aCommitOfAStateFileIsARunAndOnlyFourSignsAreKept() {
        project.box.environment.put("GIT_COMMITTER_DATE", "2026-12-20T00:00:00Z");
        project.put("docs/real-estate.md", "x").box.init().git("add", "-A").git("commit", "-qm", "m".repeat(99));

        assertThat(project.audit().activity.evidence())
                .singleElement()
                .asString()
                .matches("git:\\w{7} m{52}");
        assertThat(project.audit(Project.after(Duration.ofDays(10))).activity.evidence())
                .isEmpty();

        Places.STATE.forEach(path -> project.put(path, "Last run: 2026-12-24"));
        assertThat(project.audit().activity.evidence()).hasSize(4);
    }

    @Test
    void theGatesProofSurvivesCrlfAndTimeButNoEdit() {
        project.ready()
                .put("gate.yaml", Project.GATE.replace("\n", "\r\n"))
                .put(DrillRecord.FILE, "\uFEFF" + project.box.read(DrillRecord.FILE));
        assertThat(project.audit(Project.after(Duration.ofDays(999)))
                        .dossier()
                        .json()
                        .path("proven"))
                .hasSize(2);

        project.put("gate.yaml", Project.GATE + "# more\n");
        assertThat(findings())
                .contains("warn The proof of the gate is stale. gate.yaml was edited since it was drilled.")
                .anyMatch(finding -> finding.startsWith("warn Held back from L3, which needs proof"));

        project.put("gate.yaml", "\uFEFF" + Project.GATE);
        assertThat(findings()).anyMatch(finding -> finding.contains("byte order mark"));

        project.box.delete("gate.yaml");
        assertThat(findings()).contains("warn The proof of the gate is stale. gate.yaml is gone.");
    }

    @Test
    void aFailedVerifierIsTheaterUntilItsCanaryExpires() {
        project.ready().canary("verifier", "failed").canary("injection", "skipped");

        assertThat(json().at("/signals/proof").toString())
                .contains(
                        "\"failed\":[\"verifier\"],\"untested\":[\"injection\"],\"stale\":[],\"failures\":[\"verifier.fault\"],\"skipReasons\":{}");
        assertThat(findings())
                .filteredOn(finding -> finding.contains("verifier"))
                .singleElement()
                .asString()
                .startsWith("fail")
                .contains("verifier.fault", "Verifier Theater");
        assertThat(findings()).contains("warn The injection is untested. It was not drilled in both directions.");
        assertThat(new AuditReport(project.audit()).suggestions())
                .contains("- Prove the verifier with `fluxpoint drill --record --only verifier --verifier-cmd"
                        + " 'it'\\''s'`.")
                .anyMatch(advice -> advice.endsWith("--agent-cmd COMMAND`."));
        assertThat(project.audit(Project.after(Duration.ofDays(30))).standing().has(Signal.VERIFIER))
                .isFalse();
        assertThat(project.audit(Project.after(Duration.ofDays(30).plusSeconds(1)))
                        .standing()
                        .has(Signal.VERIFIER))
                .isTrue();
    }

    @Test
    void aPolicyThatIsUntestedOrIsNoneFails() {
        project.put("gate.yaml", "version: 1\ndenylist: []\nmaxfiles: 1\n").record();
        assertThat(findings())
                .anyMatch(finding -> finding.startsWith("fail The gate is untested. No maxFiles"))
                .anyMatch(finding -> finding.contains("`maxfiles`"));
        assertThat(json().at("/signals/proof/skipReasons/gate").asText()).startsWith("No maxFiles");

        project.put("gate.yaml", "version: 1\ndenylist:\n").record();
        assertThat(findings())
                .anyMatch(finding -> finding.startsWith("fail gate.yaml:2 is no gate policy"))
                .anyMatch(finding -> finding.startsWith("warn The gate is untested"));
        assertThat(findings().get(0)).endsWith(": gate.yaml.");
    }

    @Test
    void anUnusableRecordProvesNothing() {
        project.ready().put(DrillRecord.FILE, "{}");

        assertThat(json().at("/signals/proof").toString())
                .startsWith("{\"present\":true,\"error\":\"loop-drill.json is unusable")
                .contains("\"proven\":[]");
        assertThat(findings()).anyMatch(finding -> finding.startsWith("warn loop-drill.json is unusable"));
    }

    @Test
    void thePolicyCanAskForAProvenVerifier() {
        project.ready().put(".fluxpoint/config.yaml", "readiness:\n  proven-verifier: true\n");

        assertThat(findings()).anyMatch(finding -> finding.contains("asks for a proven verifier"));
        assertThat(project.canary("verifier", "passed").audit().standing().level())
                .isEqualTo(Level.L3);
    }

    @Test
    void aFileThatIsSavedSoThatItIsNotReadIsNamed() throws IOException {
        Files.writeString(root.resolve("LOOP.md"), "budget", StandardCharsets.UTF_16);
        project.put("gate.yml", Project.GATE);

        assertThat(findings())
                .contains("warn LOOP.md seems to be UTF-16, so its words are not read. Save it as UTF-8.");
        assertThat(findings())
                .filteredOn(finding -> finding.contains("Rename"))
                .containsExactly("warn gate.yml is not read. Rename it to gate.yaml.");
    }

    @Test
    void textMarkdownAndTheBadgeGiveTheScore() {
        AuditReport report =
                new AuditReport(project.ready().put("skills/<b>|/SKILL.md", "").audit());

        assertThat(report.text()).contains("Score: 100/100  Level: L3", "ok    Proven by drills: breaker, gate.");
        assertThat(report.markdown())
                .contains("| Score | **100/100** |", "## Recommendations", "- Add a safety policy in safety.md (+4).")
                .anyMatch(line -> line.endsWith("skills/\\<b>\\|/SKILL.md."));
        assertThat(report.badge())
                .startsWith(
                        "[![Loop Ready L3 (100/100)](https://img.shields.io/badge/Loop_Ready-L3_(100%2F100)-3ee8c5?");
    }

    @Test
    void startersFillGapsAndOverwriteNothing() {
        project.put("LOOP.md", "").put("CLAUDE.md", "x");

        assertThat(Starters.write(project.audit()))
                .hasSize(7)
                .contains("Left LOOP.md as it is.", "Wrote docs/safety.md.");
        assertThat(root.resolve("LOOP.md")).isEmptyFile();
        assertThat(root.resolve("AGENTS.md")).doesNotExist();
        assertThat(project.audit().standing().active()).isFalse();
        assertThat(project.drill("gate").exitCode()).isZero();
    }

    private JsonNode json() {
        return new AuditReport(project.audit()).json();
    }

    private List<String> findings() {
        return json().path("findings")
                .valueStream()
                .map(finding -> finding.path("level").asText() + " "
                        + finding.path("message").asText())
                .toList();
    }
}
