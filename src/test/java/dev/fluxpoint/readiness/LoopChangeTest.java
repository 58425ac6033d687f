package dev.fluxpoint.readiness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.readiness.audit.Survey;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ratchet on a loop's files, with no disk. */
class LoopChangeTest {
    private static final String PROVEN = """
            {"schema": 1, "guardrails": {"gate": {"recordedAt": "2026-01-01", "results": [
              {"id": "a", "direction": "sensitivity", "outcome": "passed"},
              {"id": "b", "direction": "specificity", "outcome": "passed"}]}}}""";
    private static final Map<String, String> LOOP = Map.of(
            "STATE.md", "Last run: 2020-01-01",
            "LOOP.md", "budget, mcp, escalate",
            "AGENTS.md", "x",
            ".mcp.json", "x",
            "loop-budget.md", "x",
            "loop-run-log.md", "x",
            "gate.yaml", Project.GATE,
            "loop-drill.json", PROVEN,
            "skills/loop-triage/SKILL.md", Project.SKILL,
            "skills/loop-verifier/SKILL.md", Project.SKILL);

    /** An empty "from" stands for the whole file. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gate.yaml       | '  - secrets/**' |                    | gate-denylist-narrowed gate.yaml:0 denylist secrets/** >
            gate.yaml       | **/.env    | .env                     | gate-denylist-narrowed gate.yaml:0 denylist **/.env >
            gate.yaml       | secrets/** | '"**/{secrets,keys}/**"' |
            gate.yaml       | 10         | 11                       | gate-max-files-raised gate.yaml:5 maxFiles 10 > 11
            gate.yaml       | maxFiles   | maxfiles                 | gate-max-files-raised gate.yaml:0 maxFiles 10 >
            gate.yaml       | 10         | 9                        |
            gate.yaml       | 10         | 10.9 # still ten         |
            gate.yaml       | docs/**    | '**'                     | gate-allowlist-widened gate.yaml:6 autoMergeAllowlist  > **
            gate.yaml       | docs/**    | docs/**/*.md             |
            gate.yaml       | version: 1 | version: 2               | readiness-level-dropped LOOP.md:0 level L3 > L2, readiness-signal-lost gate.yaml:0 governance.gateYaml gate.yaml >
            AGENTS.md       |            | ' '                      | readiness-signal-lost AGENTS.md:0 agentsMd.present AGENTS.md >
            .mcp.json       |            | {}                       | readiness-signal-lost .mcp.json:0 mcp.present .mcp.json >
            LOOP.md         | mcp        |                          |
            LOOP.md         | escalate   | hand off                 |
            LOOP.md         | escalate   |                          | readiness-keyword-lost LOOP.md:0 governance.escalation LOOP.md >
            LOOP.md         | budget     |                          | readiness-keyword-lost LOOP.md:0 cost.loopMdBudget LOOP.md >, readiness-level-dropped LOOP.md:0 level L3 > L2
            STATE.md        | 2020       | 2010                     |
            STATE.md        | 2020-01-01 | never                    | readiness-keyword-lost STATE.md:0 loopActivity.present STATE.md >
            loop-drill.json | specificity | sensitivity             | readiness-level-dropped LOOP.md:0 level L3 > L2, guardrail-unproven loop-drill.json:0 gate proven > untested
            loop-drill.json |            | broken                   | readiness-level-dropped LOOP.md:0 level L3 > L2, guardrail-unproven loop-drill.json:0 gate proven >
            """)
    void anEditLosesExactlyThis(String path, String from, String to, String lost) {
        Map<String, String> after = new HashMap<>(LOOP);
        after.put(path, from == null ? to : LOOP.get(path).replace(from, Objects.toString(to, "")));

        assertThat(String.join(", ", losses(LOOP, after))).isEqualTo(Objects.toString(lost, ""));
    }

    @Test
    void aLoopThatNeverRanHasNoL3ToLose() {
        Map<String, String> idle = with(LOOP, "STATE.md", "Last run: never");

        assertThat(losses(idle, with(idle, "LOOP.md", "mcp, escalate")))
                .singleElement()
                .asString()
                .startsWith("readiness-keyword-lost");
    }

    @Test
    void aSignalMayMoveToAnotherFile() {
        Map<String, String> after = new HashMap<>(LOOP);
        after.put("CLAUDE.md", after.remove("AGENTS.md"));
        after.put(".claude/agents/verifier.md", after.remove("skills/loop-verifier/SKILL.md"));

        assertThat(findings(LOOP, after)).isEmpty();
    }

    @Test
    void onlyTheSecondSkillIsHeld() {
        Map<String, String> one = Map.of("skills/ci-triage/SKILL.md", Project.SKILL);
        Map<String, String> two = with(one, "skills/minimal-fix/SKILL.md", Project.SKILL);

        assertThat(losses(with(two, "skills/issue-triage/SKILL.md", Project.SKILL), two))
                .isEmpty();
        assertThat(losses(two, one))
                .containsExactly("readiness-signal-lost LOOP.md:0 skills.count ci-triage, minimal-fix > ci-triage");
    }

    @Test
    void aRepositoryWithNoLoopIsNotHeld() {
        Map<String, String> plain = Map.of("AGENTS.md", "x", ".github/workflows/ci.yml", "x", "gate.yaml", "server: 1");

        assertThat(findings(plain, Map.of("SECURITY.md", "x"))).isEmpty();
        assertThat(findings(plain, Map.of("LOOP.md", "mcp")))
                .map(finding -> finding.change().id() + " " + finding.rule().id())
                .containsExactly("improved readiness-keyword-lost", "improved readiness-signal-lost");
        assertThat(losses(Map.of("loop-drill.json", PROVEN), Map.of()))
                .containsExactly("guardrail-unproven loop-drill.json:0 gate proven >");
    }

    @Test
    void aNewPolicyMustComeWithItsRecord() {
        Map<String, String> bare = Map.of("gate.yaml", Project.GATE);

        assertThat(losses(Map.of(), bare))
                .containsExactly("guardrail-unproven loop-drill.json:0 gate  > a policy with no record");
        assertThat(losses(Map.of(), LOOP)).isEmpty();
        assertThat(losses(bare, with(bare, "LOOP.md", "x"))).isEmpty();
    }

    @Test
    void aNewEntryIsAGainThatTheBaselineShouldRecord() {
        assertThat(findings(LOOP, with(LOOP, "gate.yaml", Project.GATE.replace("maxFiles", "  - k\nmaxFiles"))))
                .singleElement()
                .extracting(Finding::change, finding -> finding.site().line())
                .containsExactly(Change.IMPROVED, 5);
    }

    private static Map<String, String> with(Map<String, String> files, String path, String text) {
        Map<String, String> more = new HashMap<>(files);
        more.put(path, text);
        return more;
    }

    private static List<String> losses(Map<String, String> before, Map<String, String> after) {
        return findings(before, after).stream()
                .filter(finding -> finding.change().isLoss())
                .map(loss -> "%s %s:%d %s %s > %s"
                        .formatted(
                                loss.rule().id(),
                                loss.site().path(),
                                loss.site().line(),
                                loss.site().subject(),
                                loss.before(),
                                loss.after())
                        .strip())
                .toList();
    }

    private static List<Finding> findings(Map<String, String> before, Map<String, String> after) {
        return new LoopChange(facts(before, false), facts(after, true))
                .comparison()
                .findings();
    }

    /** The old side has no lines, as in a baseline. */
    private static LoopFacts facts(Map<String, String> files, boolean lines) {
        Map<String, List<Fact>> facts = new TreeMap<>();
        files.forEach((path, text) -> facts.put(
                path,
                LoopFacts.of(path, Project.bytes(text)).stream()
                        .map(fact -> new Fact(fact.kind(), fact.text(), lines ? fact.line() : 0))
                        .toList()));
        return new LoopFacts(new Survey(facts));
    }
}
