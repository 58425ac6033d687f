package dev.fluxpoint.agent;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The copies of the real CLIs that {@code .ci/lib/with-agents} installs, pointed at a scripted model. */
public final class RealAgents {
    private RealAgents() {}

    /** A whole environment, with all state under {@code folder}, which is to be outside the project. */
    public static Map<String, String> environment(Path folder, ModelServer model) throws IOException {
        Path programs = Path.of(Objects.requireNonNull(
                System.getenv("FLUXPOINT_TEST_AGENTS"), "Run this test through .ci/lib/with-agents."));
        Map<String, String> environment = new HashMap<>();
        for (String place :
                List.of("HOME", "TMPDIR", "CLAUDE_CONFIG_DIR", "CLAUDE_CODE_TMPDIR", "CODEX_HOME", "FLUXPOINT_HOME")) {
            environment.put(
                    place, Files.createDirectories(folder.resolve(place)).toString());
        }
        for (String off : List.of(
                "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC",
                "DISABLE_TELEMETRY",
                "DISABLE_ERROR_REPORTING",
                "DISABLE_AUTOUPDATER")) {
            environment.put(off, "1");
        }
        environment.putAll(Map.of(
                "PATH",
                System.getenv("PATH"),
                "LC_ALL",
                "C.UTF-8",
                Agents.CLAUDE_BIN,
                programs.resolve("claude").toString(),
                Agents.CODEX_BIN,
                programs.resolve("codex").toString(),
                "ANTHROPIC_BASE_URL",
                model.address(),
                "CLAUDE_CODE_MAX_RETRIES",
                "0",
                "MOCK_API_KEY",
                "dummy-key"));
        // A reviewer is given no key in its environment, so the settings hold one, as a login would.
        Files.writeString(
                folder.resolve("CLAUDE_CONFIG_DIR/settings.json"), "{\"env\": {\"ANTHROPIC_API_KEY\": \"dummy-key\"}}");
        Files.writeString(folder.resolve("CODEX_HOME/config.toml"), """
                model = "gpt-5.5"
                model_provider = "mock"
                approval_policy = "never"
                check_for_update_on_startup = false
                analytics.enabled = false
                feedback.enabled = false
                features.plugins = false
                features.apps = false

                [model_providers.mock]
                name = "mock"
                base_url = "%s/v1"
                wire_api = "responses"
                env_key = "MOCK_API_KEY"
                request_max_retries = 0
                stream_max_retries = 0
                """.formatted(model.address()));
        return environment;
    }
}
