package dev.fluxpoint.readiness.audit;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Where a loop keeps things. */
public final class Places {
    public static final String LOOP = "LOOP.md";
    public static final String RUN_LOG = "loop-run-log.md";
    public static final List<String> STATE = List.of(
            "STATE.md",
            "pr-babysitter-state.md",
            "ci-sweeper-state.md",
            "post-merge-state.md",
            "dependency-sweeper-state.md",
            "changelog-drafter-state.md",
            "issue-triage-state.md");

    static final String GITHUB = ".github/";
    static final int GITHUB_DEPTH = 3;
    static final String WORKFLOWS = GITHUB + "workflows/";
    static final String THIN_LOOP = WORKFLOWS + "thin-loop.yml";
    static final String STACK = ".foundry/stack.yaml";
    static final String SESSIONS = ".foundry/sessions/";
    static final String SKILL = "SKILL.md";
    static final List<String> HOSTS = List.of(".foundry/host/cursor", ".foundry/host/claude-code");
    static final List<String> SKILLS = List.of(".grok/skills/", ".claude/skills/", ".codex/skills/", "skills/");
    static final List<String> AGENTS = List.of(".claude/agents/", ".codex/agents/");
    static final List<String> OPENCODE = List.of("opencode.json", "opencode.json.example");
    static final List<String> GOVERNANCE =
            List.of(LOOP, "docs/safety.md", "safety.md", "SECURITY.md", "loop-constraints.md");

    private Places() {}

    /** The skill that a file defines, by its place. */
    static Optional<String> skill(String path) {
        String folder = folder(path);
        if (!path.endsWith("/" + SKILL)) {
            return Optional.empty();
        }
        String named = folder.substring(0, folder.length() - 1);
        return SKILLS.contains(folder(named)) ? Optional.of(name(named)) : Optional.empty();
    }

    static boolean isVerifierAgent(String path) {
        return path.contains("verifier") && AGENTS.contains(folder(path));
    }

    static boolean isLedger(String path) {
        return !path.contains("/") && path.toLowerCase(Locale.ROOT).contains("ledger");
    }

    static boolean isInGithub(String path) {
        return path.startsWith(GITHUB) && path.split("/", -1).length <= GITHUB_DEPTH + 2;
    }

    static boolean isWorkflow(String path) {
        return folder(path).equals(WORKFLOWS) && path.matches("(?is).*\\.ya?ml");
    }

    static boolean isSession(String path) {
        return path.startsWith(SESSIONS) && !path.equals(SESSIONS + ".gitkeep");
    }

    static boolean isHost(String path) {
        for (String host : HOSTS) {
            if (path.startsWith(host) && (path + "/").startsWith(host + "/")) {
                return true;
            }
        }
        return false;
    }

    private static String folder(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    private static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
