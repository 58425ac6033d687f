package dev.fluxpoint.readiness;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.readiness.files.Json;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded repositories, globs and ledgers that stay clear of the documented differences from the npm tools. */
public final class Generator {
    private static final List<String> FILES = words("""
            STATE.md ci-sweeper-state.md post-merge-state.md issue-triage-state.md LOOP.md LOOP.md AGENTS.md CLAUDE.md
            safety.md docs/safety.md SECURITY.md .github/CODEOWNERS .github/workflows/ci.yml .github/workflows/thin-loop.yml
            .mcp.json mcp.json .mcp/config.json patterns/pr-babysitter.md patterns/registry.yaml docs/operating-loops.md
            starters/minimal-loop-codex/LOOP.md loop-budget.md loop-run-log.md loop-constraints.md Loop-Ledger.json
            .foundry/stack.yaml .foundry/stack.lock .foundry/stack.lock.yaml .foundry/sessions/1/trace .foundry/sessions/.gitkeep
            .foundry/hooks/outerloop.yaml .foundry/host/cursor/a .cursor/rules/foundry.mdc .claude/foundry.md
            memory-tiers.md memory-budget.md fleet-registry.md fleet-inbox.md README.md docs/ledger.md""");
    private static final List<String> SKILLS = words("""
            loop-triage pr-review-triage ci-triage dependency-triage post-merge-scan changelog-scan issue-triage minimal-fix
            rebase-and-clean loop-constraints draft-release-notes loop-budget loop-context loop-guard other""");
    private static final List<String> PHRASES =
            List.of(("investigate,Denylist,auto-merge,SAFETY,mcp,plugins & connectors,worktree,"
                            + "budget,max tokens,token cap,kill switch,loop-pause-all,least-privilege,tool scope,scoped tools,allowlist,"
                            + "read-only tool,permission scope,circuit breaker,max attempts,no progress,same error,stalled,install,stuck,"
                            + "éstall,unstuck,escalation,hand-off,human in-the loop,human review,needs human,stop and ask,exit code 2,"
                            + "exit 2,exit 20,HITL,outerloop,harness-foundry,allowed-tools :,plain,words,only")
                    .split(","));
    private static final List<String> NAMES =
            words("a b c ab abc ba .a .env a.js b.md x.y.z 1 2 03 a_key A docs é (a) {a} [a a,b - *");
    private static final List<String> PIECES = words("""
            a b c ab .a .env .js .md docs 1 é * * * ? ** [abc] [!a] [^b] [a-c] [[:digit:]] [[:alpha:]] []a] [a-] {a,b} {a,b/c} {,.js}
            {1..3} {01..03} {a..c} {a} {a,{b,c}} @(a|b) +(a|b) *(a|c) ?(a) !(a) !(a|b) !(*.js) @(*.js|b*) \\* \\[ (a) , -""");
    private static final List<String> ERRORS = List.of(
            "",
            "2026-01-02T03:04:0%dZ NPE at /src/main/App.java:4%<d:7 addr 0xF%<d",
            "\n \n connect ECONNREFUSED 127.0.0.1:543%d\r\n at a\n at b",
            "C:\\a\\b%d\\X.java:3 bad v2 in D:/x/",
            "expected %d but was 1%<d in tést\u00a0É%<d",
            "2026-01-02 03:04. timeout after %ds",
            "trace %d" + "\n  at line".repeat(8));

    private final Random random;

    public Generator(long seed) {
        this.random = new Random(seed);
    }

    /** Filled files only, and each skill once, since 1.9.0 counts one again for each place. */
    public void repository(Project project) {
        double share = random.nextDouble();
        for (String path : FILES) {
            if (random.nextDouble() < share * share) {
                project.put(
                        path,
                        "text " + join(" ", random.nextInt(4), () -> pick(PHRASES)) + "\nLast run: " + stamp()
                                + "\n{\"run_id\": \"" + stamp() + "\"}\n");
            }
        }
        for (String skill : SKILLS) {
            if (random.nextDouble() < share / 3) {
                project.put(
                        pick(words(".grok/skills/ .claude/skills/ .codex/skills/ skills/")) + skill + "/SKILL.md",
                        Project.SKILL + pick(PHRASES));
            }
        }
        String verifier = pick(
                words(
                        "skills/loop-verifier/SKILL.md .claude/agents/a-verifier.md .codex/agents/verifier.toml opencode.json .claude/agents/a.md"));
        project.put(
                verifier,
                verifier.endsWith(".json") ? "{\"agent\": {\"a\": {\"name\": \"Verifier\"}}}" : Project.SKILL);
        if (random.nextBoolean()) {
            project.put("gate.yaml", Project.GATE).record();
        }
    }

    /** minimatch throws on a named class beside one of a few plain characters, so that pair is left out. */
    public String glob() {
        return Stream.generate(this::anyGlob)
                .filter(glob -> !glob.contains("[[:") || !glob.matches(".*[-,#].*"))
                .findFirst()
                .orElseThrow();
    }

    private String anyGlob() {
        Supplier<String> segment =
                () -> random.nextInt(4) == 0 ? "**" : join("", 1 + random.nextInt(7) / 3, () -> pick(PIECES));
        return rarely("!")
                + rarely("#")
                + rarely("/")
                + rarely("./")
                + join("/", 1 + random.nextInt(3), segment)
                + rarely("/");
    }

    /** A path from the root, as git gives it. */
    public String path() {
        return join("/", 1 + random.nextInt(3), () -> pick(NAMES));
    }

    public String oddPath() {
        return rarely("/") + rarely("./") + rarely("a/../") + rarely("a//") + path() + rarely("/");
    }

    public String policy() {
        Supplier<String> globs = () -> "[" + join(", ", random.nextInt(4), () -> "'" + glob() + "'") + "]";
        return "version: " + (random.nextInt(20) > 0 ? "1" : pick(words("1.0 '1' 2 0x1")))
                + "\ndenylist: " + (random.nextInt(20) > 0 ? globs.get() : pick(words("null a [1] [yes]")))
                + (random.nextBoolean() ? "\nmaxFiles: " + pick(words("1 2 3 2.5 010 -1 0o2 1e1 4 5 null '2'")) : "")
                + (random.nextBoolean()
                        ? "\nautoMergeAllowlist: " + pick(List.of(globs.get(), "['**']", "['*', '*/*']"))
                        : "")
                + rarely("\nother: 1") + rarely("\nversion: 1") + "\n";
    }

    public JsonNode ledger() {
        ObjectNode ledger = Json.object().put("goal", "green").put("startedAt", "noon");
        ArrayNode attempts = ledger.putArray("attempts");
        String error = pick(ERRORS);
        for (int i = 0, count = random.nextInt(12); i < count; i++) {
            error = random.nextBoolean() ? error : pick(ERRORS);
            ObjectNode attempt = attempts.addObject()
                    .put("iteration", i + 1)
                    .put(
                            "action",
                            pick(List.of("attempt strategy ", "Raise the timeout of the slow integration test to "))
                                    + random.nextInt(3))
                    .put("outcome", random.nextInt(4) > 0 ? "failure" : pick(words("success noop failed")));
            if (random.nextInt(8) > 0) {
                attempt.put("error", error.formatted(random.nextInt(10))).put("tokensUsed", random.nextInt(100));
            }
        }
        return ledger;
    }

    public int upTo(int most) {
        return 1 + random.nextInt(most);
    }

    public String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** The npm tool reads the real clock, so these keep days away from the limits. */
    private String stamp() {
        return LocalDate.now(ZoneOffset.UTC).minusDays(List.of(3, 10, 20, -5).get(random.nextInt(4)))
                + pick(List.of("", "T10:00", " 10:00:01.5Z", "T10:00+02:00", "T10:00-0200", "T10", "T10:00+02"));
    }

    private String rarely(String text) {
        return random.nextInt(25) == 0 ? text : "";
    }

    private static String join(String separator, int count, Supplier<String> part) {
        return Stream.generate(part).limit(count).collect(Collectors.joining(separator));
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }
}
