package dev.fluxpoint.readiness.audit;

import dev.fluxpoint.readiness.gate.GatePolicy;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The rows of the score, but for the count of skills. {@link Clues} has the few ways to earn one that fit no column. */
public enum Signal {
    STATE("stateFile.present", 18, "a state file", Places.STATE),
    LOOP("loopConfig.present", 9, "a description of the loop", List.of(Places.LOOP)),
    VERIFIER("verifier.present", 14, "a verifier", By.skills("loop-verifier")),
    TRIAGE(
            "triage.present",
            14,
            "a triage skill",
            By.skills(
                    "loop-triage",
                    "pr-review-triage",
                    "ci-triage",
                    "dependency-triage",
                    "post-merge-scan",
                    "changelog-scan",
                    "issue-triage")),
    AGENTS("agentsMd.present", 9, "instructions for agents", List.of("AGENTS.md", "CLAUDE.md")),
    SAFETY_MENTION(
            "safety.loopMdMentionsSafety",
            4,
            "an account of the loop's gates",
            By.loop("gate|denylist|auto-merge|safety")),
    SAFETY_DOC("safety.safetyDocPresent", 4, "a safety policy", List.of("safety.md", "docs/safety.md", "SECURITY.md")),
    GITHUB("github.present", 6, "a file in .github", List.of()),
    WORKFLOWS("github.workflows", 4, "a workflow in .github/workflows", List.of()),
    MCP(
            "mcp.present",
            3,
            "a list of connectors",
            By.loop("mcp|plugins & connectors").or(".mcp.json", "mcp.json", ".mcp/config.json")),
    CONSTRAINTS("constraints.present", 4, "a list of constraints", List.of("loop-constraints.md")),
    CONSTRAINTS_SKILL(
            "constraints.hasConstraintsSkill",
            2,
            "a skill that enforces the constraints",
            By.skills("loop-constraints")),
    WORKTREE(
            "worktreeEvidence.present",
            3,
            "an account of worktree isolation",
            By.words(
                    "worktree",
                    List.of(
                            Places.LOOP,
                            "patterns/pr-babysitter.md",
                            "starters/minimal-loop/LOOP.md",
                            "starters/minimal-loop-claude/LOOP.md",
                            "starters/minimal-loop-codex/LOOP.md",
                            "docs/operating-loops.md"))),
    REGISTRY("registry.present", 2, "a registry of patterns", List.of("patterns/registry.yaml")),
    BUDGET_DOC("cost.budgetDoc", 3, "a budget", List.of("loop-budget.md")),
    RUN_LOG("cost.runLog", 3, "a log of runs", List.of(Places.RUN_LOG)),
    BUDGET_MENTION(
            "cost.loopMdBudget",
            2,
            "a budget or a kill switch",
            By.loop("budget|max tokens|token cap|kill switch|loop-pause-all")),
    BUDGET_SKILL("cost.budgetSkill", 2, "a skill that enforces the budget", By.skills("loop-budget")),
    TOOL_SCOPE(
            "governance.toolScope",
            3,
            "a limit on the agent's tools",
            By.words(
                    "least[- ]privilege|tool scope|scoped tool|allow-?list|read-only tool|permission scope",
                    Places.GOVERNANCE)),
    STALL(
            "governance.stallDetection",
            3,
            "a way to notice a stall",
            new By(
                    List.of(),
                    List.of("loop-context", "loop-guard"),
                    Places.GOVERNANCE,
                    "loop-context|circuit breaker|max attempts|no[- ]progress|same error|(?<!\\w)(stall(s|ed|ing)?|stuck)(?!\\w)")),
    ESCALATION(
            "governance.escalation",
            3,
            "a way to escalate to a person",
            By.words(
                    "escalat|hand[- ]?off|human[- ]in[- ]the[- ]loop|human review|needs? human|stop and ask|exit code 2|(?<!\\w)(hitl|exit 2)(?!\\w)",
                    Places.GOVERNANCE)),
    GATE("governance.gateYaml", 3, "a gate policy that holds", List.of(GatePolicy.FILE)),
    ACTIVITY(
            "loopActivity.present",
            14,
            "a run in the last 14 days (`Last run: YYYY-MM-DD` in the state file)",
            List.of()),
    STACK("harness.stack", 4, "a harness stack", List.of(Places.STACK)),
    LOCK("harness.lock", 1, "a lock of the harness", List.of(".foundry/stack.lock", ".foundry/stack.lock.yaml")),
    SESSIONS("harness.sessions", 2, "a session in .foundry/sessions", List.of()),
    EMIT(
            "harness.emit",
            1,
            "a hook that emits evidence",
            By.words("outerloop", List.of(Places.STACK)).or(".foundry/hooks/outerloop.yaml")),
    HOST(
            "harness.host",
            1,
            "a bridge from the harness to its host",
            By.loop("foundry host integrate|harness-foundry").or(".cursor/rules/foundry.mdc", ".claude/foundry.md")),
    TIERS("memory.tiers", 4, "tiers of memory", List.of("memory-tiers.md")),
    MEMORY_BUDGET("memory.budget", 2, "a memory budget", List.of("memory-budget.md")),
    FLEET("fleet.registry", 4, "a registry of the fleet", List.of("fleet-registry.md")),
    INBOX("fleet.inbox", 2, "an inbox for the fleet", List.of("fleet-inbox.md"));

    final int points;
    final String what;

    @SuppressWarnings("ImmutableEnumChecker") // Its lists are unmodifiable.
    final By by;

    private final String key;

    /** What earns a signal: a filled file, a skill, or one of the keywords in one of the texts. */
    record By(List<String> files, List<String> skills, List<String> texts, String keywords) {
        static By skills(String... names) {
            return new By(List.of(), List.of(names), List.of(), "");
        }

        static By words(String keywords, List<String> texts) {
            return new By(List.of(), List.of(), texts, keywords);
        }

        static By loop(String keywords) {
            return words(keywords, List.of(Places.LOOP));
        }

        By or(String... paths) {
            return new By(List.of(paths), skills, texts, keywords);
        }
    }

    Signal(String key, int points, String what, List<String> files) {
        this(key, points, what, new By(files, List.of(), List.of(), ""));
    }

    Signal(String key, int points, String what, By by) {
        this.key = key;
        this.points = points;
        this.what = what;
        this.by = by;
    }

    /** Its path under {@code signals} in the audit's JSON. Baselines store it. */
    public String key() {
        return key;
    }

    String advice() {
        String place = Stream.of(
                        by.files().stream(),
                        by.texts().stream(),
                        by.skills().stream().map(skill -> ".claude/skills/" + skill + "/" + Places.SKILL))
                .flatMap(Function.identity())
                .findFirst()
                .map(path -> " in " + path)
                .orElse("");
        return "Add " + what + place + " (+" + points + ").";
    }
}
