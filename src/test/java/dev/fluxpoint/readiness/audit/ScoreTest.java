package dev.fluxpoint.readiness.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.readiness.Project;
import dev.fluxpoint.readiness.drill.Proof.Status;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rows and thresholds, with no disk. */
class ScoreTest {
    /** The text SKILL stands for frontmatter, and a semicolon for a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ci-sweeper-state.md              | x      | 18
            STATE.md                         | ~ ;~   | 0
            LOOP.md                          | x      | 9
            LOOP.md                          | investiGATE | 13
            LOOP.md                          | Plugins & Connectors | 12
            LOOP.md                          | kill switch | 11
            LOOP.md                          | harness-foundry | 10
            CLAUDE.md                        | gate   | 9
            SECURITY.md                      | install, exit 20 | 4
            SECURITY.md                      | stalled | 7
            docs/safety.md                   | allow-list, HITL | 10
            loop-constraints.md              | hand off | 7
            docs/operating-loops.md          | worktrees | 3
            .mcp.json                        | { ;}   | 0
            mcp.json                         | []     | 0
            .mcp/config.json                 | null   | 3
            AGENTS.md                        | {}     | 9
            patterns/registry.yaml           | x      | 2
            loop-budget.md                   | x      | 3
            loop-run-log.md                  | x      | 3
            gate.yaml                        | version: 1;denylist: [] | 3
            gate.yaml                        | version: 1;denylist:    | 0
            My-LEDGER.json                   | ~~     | 3
            a/ledger.json                    | x      | 0
            .github/a/b/c/CODEOWNERS         | x      | 6
            .github/a/b/c/d/e.md             | x      | 0
            .github/workflows/a.YAML         | x      | 10
            .github/workflows/a.yml          | ~~     | 0
            .github/workflows/a.md           | x      | 6
            .github/workflows/old/a.yml      | x      | 6
            .foundry/stack.yaml              | x      | 4
            .foundry/stack.yaml              | outerloop | 5
            .foundry/stack.lock              | x      | 1
            .foundry/hooks/outerloop.yaml    | x      | 1
            .foundry/sessions/1              | ~~     | 2
            .foundry/sessions/.gitkeep       | x      | 0
            .foundry/host/cursor/a           | ~~     | 1
            .foundry/host/cursors            | x      | 0
            .claude/foundry.md               | x      | 1
            memory-tiers.md                  | x      | 4
            memory-budget.md                 | x      | 2
            fleet-registry.md                | x      | 4
            fleet-inbox.md                   | x      | 2
            skills/ci-triage/SKILL.md        | SKILL  | 21
            skills/ci-triage/README.md       | SKILL  | 0
            docs/ci-triage/SKILL.md          | SKILL  | 0
            .grok/skills/minimal-fix/SKILL.md | SKILL | 7
            skills/loop-constraints/SKILL.md | SKILL  | 9
            skills/loop-budget/SKILL.md      | SKILL  | 2
            skills/loop-guard/SKILL.md       | SKILL  | 3
            skills/other/SKILL.md            | Allowed-Tools : Read | 3
            skills/minimal-fix/SKILL.md      | ---;description: >;name: "";---  | 7
            skills/minimal-fix/SKILL.md      | ---;name: a;description:; b;---  | 0
            skills/minimal-fix/SKILL.md      | ---;name: a;---;description: b;--- | 0
            skills/minimal-fix/SKILL.md      | ---;name: a;description: b;----  | 0
            skills/minimal-fix/SKILL.md      | ;---;name: a;description: b;---  | 0
            .claude/agents/my-verifier.MD    | SKILL  | 21
            .claude/agents/my-verifier.MD    | x      | 0
            .claude/agents/Verifier.md       | SKILL  | 0
            .codex/agents/verifier.toml      | x      | 21
            agents/verifier.toml             | x      | 0
            opencode.json                    | {"agent": {"a": {}, "b": {"name": "VERIFIER"}}} | 21
            opencode.json.example            | {"agent": {"verifier": 1}} | 21
            opencode.json                    | {"agent": {"a": {}}} | 0
            opencode.json                    | {"agent": {"verifier" | 0
            """)
    void aFileEarnsItsRowsHoweverItIsSaved(String path, String content, int points) {
        String text = content.replace("SKILL", Project.SKILL).replace(';', '\n');

        for (String saved : List.of(text, "\uFEFF" + text.replace("\n", "\r\n"))) {
            Survey survey = new Survey(Map.of(path, Clues.of(path, Project.bytes(saved))));
            assertThat(new Standing(survey, Map.of(), false, false).score()).isEqualTo(7 + points);
        }
        assertThat(points == 0 || Clues.mayEarn(path)).isTrue();
    }

    @Test
    void theGuardReadsNoFileThatCannotEarnOrMayBeHuge() {
        assertThat(List.of(
                        "README.md",
                        "src/A.java",
                        ".github/demo.gif",
                        "ledger.db",
                        "skills/a/b/SKILL.md",
                        ".foundry/other"))
                .noneMatch(Clues::mayEarn);
    }

    @Test
    void aLargeFileIsFilledWhateverItHolds() {
        assertThat(Clues.counts("LOOP.md", Project.bytes(" ".repeat(65_536)))).isFalse();
        assertThat(Clues.counts("LOOP.md", Project.bytes(" ".repeat(65_537)))).isTrue();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            STATE LOOP MCP,                                             37, L0, Not ready
            STATE LOOP TIERS,                                           38, L1, Not ready
            TRIAGE LOOP AGENTS INBOX,                                   41, L0, Not ready
            TRIAGE LOOP AGENTS MCP,                                     42, L0, An early
            STATE TRIAGE LOOP AGENTS,                                   57, L1, An early
            STATE TRIAGE LOOP AGENTS LOCK,                              58, L2, An early
            STATE VERIFIER LOOP AGENTS TIERS,                           61, L1, An early
            STATE TRIAGE LOOP AGENTS TIERS LOCK,                        62, L2, A good
            + LOOP TIERS,                                               77, L1, A good
            + LOOP TIERS LOCK,                                          78, L3, A good
            + LOOP TIERS FLEET,                                         81, L3, A good
            + LOOP AGENTS,                                              82, L3, 'Strong, with'
            + LOOP AGENTS TRIAGE GITHUB,                                100, L3, 'Strong, with'
            + LOOP AGENTS TRIAGE -VERIFIER,                             82, L2, 'Strong, with'
            + LOOP AGENTS TRIAGE GITHUB -STATE,                         84, L2, 'Strong, with'
            + LOOP AGENTS TRIAGE -RUN_LOG -ACTIVITY GITHUB,             85, L2, 'Strong, but L3 needs cost'
            + LOOP AGENTS TRIAGE -BUDGET_DOC,                           93, L2, 'Strong, but L3 needs cost'
            + LOOP AGENTS TRIAGE -BUDGET_MENTION,                       94, L2, 'Strong, but L3 needs cost'
            + LOOP AGENTS TRIAGE -ACTIVITY,                             82, L2, 'Strong, but L3 needs activity'
            + LOOP AGENTS TRIAGE -GATE,                                 93, L2, 'Strong, but L3 needs proof'
            """)
    void theLevelNeedsItsScoreAndItsSignals(String signals, int score, Level level, String assessment) {
        Standing standing = standing(signals, Map.of("gate", Status.PROVEN), false);

        assertThat(standing.score()).isEqualTo(score);
        assertThat(standing.level()).isEqualTo(level);
        assertThat(standing.assessment()).startsWith(assessment);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            STALE,    other,    PROVEN,   false, 99, L2
            UNTESTED, other,    PROVEN,   false, 96, L2
            FAILED,   other,    PROVEN,   false, 96, L2
            PROVEN,   other,    FAILED,   false, 99, L2
            PROVEN,   breaker,  FAILED,   false, 96, L2
            PROVEN,   verifier, FAILED,   false, 85, L2
            PROVEN,   verifier, STALE,    false, 99, L3
            PROVEN,   verifier, STALE,    true,  99, L2
            PROVEN,   verifier, PROVEN,   true,  99, L3
            """)
    void proofDecidesL3AndAFailureCostsItsPoints(
            Status gate, String other, Status status, boolean demanded, int score, Level level) {
        Standing standing = standing("+ LOOP AGENTS TRIAGE STALL", Map.of("gate", gate, other, status), demanded);

        assertThat(standing.score()).isEqualTo(score);
        assertThat(standing.level()).isEqualTo(level);
    }

    /** A plus stands for the signals that L3 needs, and a minus takes one away. */
    private static Standing standing(String names, Map<String, Status> proofs, boolean demanded) {
        List<String> all = List.of(names.replace("+", "STATE VERIFIER BUDGET_DOC RUN_LOG BUDGET_MENTION ACTIVITY GATE")
                .split(" "));
        List<Signal> signals = all.stream()
                .filter(name -> !name.startsWith("-") && !all.contains("-" + name))
                .map(Signal::valueOf)
                .toList();
        List<Fact> facts = signals.stream()
                .map(signal -> new Fact(Clues.FILE, signal.key(), 0))
                .toList();
        return new Standing(new Survey(Map.of("file", facts)), proofs, signals.contains(Signal.ACTIVITY), demanded);
    }
}
