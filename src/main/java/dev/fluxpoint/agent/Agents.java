package dev.fluxpoint.agent;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.store.Spelling;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The four backends, and the place for the private state of what drives them. */
public final class Agents {
    public static final String CLAUDE_BIN = "LOOP_CLAUDE_BIN";
    public static final String CODEX_BIN = "CODEX_CLI_PATH";

    /** Set to 1 for every agent that fluxpoint starts. */
    public static final String CHILD = "FLUXPOINT_CHILD";

    private Agents() {}

    /**
     * By its name: {@code claude}, {@code codex} or {@code api}.
     *
     * @throws CannotCheck for another name, or when the API has no key
     */
    public static Agent named(String name, Map<String, String> environment) {
        return switch (name.strip().toLowerCase(Locale.ROOT)) {
            case "claude" -> new ClaudeCli(program(setting(environment, CLAUDE_BIN, "claude")));
            case "codex" -> new CodexCli(program(setting(environment, CODEX_BIN, "codex")));
            case "api" -> api(environment);
            default -> throw new CannotCheck(Spelling.unknown("agent", name, List.of("claude", "codex", "api")));
        };
    }

    /** A command line for the shell. */
    public static Agent command(String line) {
        return new ShellAgent(line);
    }

    /** Why answers cannot be held to the schema; empty when they can. */
    public static Optional<String> flawOf(JsonNode schema) {
        try {
            Schemas.validator(schema);
            return Optional.empty();
        } catch (IllegalArgumentException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** {@code FLUXPOINT_HOME}, or else {@code ~/.fluxpoint}. */
    public static Path home(Map<String, String> environment) {
        Path user = Path.of(setting(environment, "HOME", System.getProperty("user.home")));
        return Path.of(setting(
                        environment,
                        "FLUXPOINT_HOME",
                        user.resolve(".fluxpoint").toString()))
                .toAbsolutePath();
    }

    private static Agent api(Map<String, String> environment) {
        String key = setting(environment, "ANTHROPIC_API_KEY", "");
        String base = setting(environment, "ANTHROPIC_BASE_URL", "https://api.anthropic.com");
        if (key.isEmpty()) {
            throw new CannotCheck("The API needs a key. Set ANTHROPIC_API_KEY.");
        }
        try {
            return new MessagesApi(new MessagesEndpoint(new URI(base.replaceFirst("/+$", "") + "/v1/messages"), key));
        } catch (URISyntaxException e) {
            throw new CannotCheck("ANTHROPIC_BASE_URL is not an address: " + e.getMessage(), e);
        }
    }

    /** A relative path is meant from where fluxpoint was started, not from the agent's folder. */
    private static String program(String name) {
        return name.contains("/") ? Path.of(name).toAbsolutePath().toString() : name;
    }

    private static String setting(Map<String, String> environment, String name, String otherwise) {
        String value = environment.getOrDefault(name, "").strip();
        return value.isEmpty() ? otherwise : value;
    }
}
