package dev.fluxpoint.agent;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run of an agent.
 *
 * @param environment all the variables that it is given
 * @param schema of the answer; null for plain text
 * @param system added to the backend's own instructions; may be empty
 * @param model empty for the backend's own, as is {@code effort}
 * @param tools Claude's, beyond those that the access gives
 * @param session the conversation to continue, or to keep; null when none is kept
 */
public record Task(
        String prompt,
        Path directory,
        Access access,
        Map<String, String> environment,
        Duration limit,
        @Nullable JsonNode schema,
        String system,
        String model,
        String effort,
        List<String> tools,
        @Nullable Session session) {
    private static final List<String> WITHHELD =
            List.of("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY", "CODEX_API_KEY", "NODE_OPTIONS");

    /** What an agent may do to the folder. */
    public enum Access {
        /** It has no tools. */
        NONE,
        READ_ONLY,
        WORKSPACE_WRITE,
        FULL;

        public boolean writes() {
            return this == WORKSPACE_WRITE || this == FULL;
        }
    }

    public Task {
        environment = Map.copyOf(environment);
        tools = List.copyOf(tools);
    }

    public static Task of(
            String prompt, Path directory, Access access, Map<String, String> environment, Duration limit) {
        return new Task(prompt, directory, access, environment, limit, null, "", "", "", List.of(), null);
    }

    /** For a reviewer or an evaluator: it cannot write, and it is given no key and no {@code NODE_OPTIONS}. */
    public Task asJudge() {
        Map<String, String> reduced = new HashMap<>(environment);
        WITHHELD.forEach(reduced::remove);
        return new Task(
                prompt,
                directory,
                access.writes() ? Access.READ_ONLY : access,
                reduced,
                limit,
                schema,
                system,
                model,
                effort,
                tools,
                session);
    }

    public Task answering(@Nullable JsonNode wanted) {
        return new Task(prompt, directory, access, environment, limit, wanted, system, model, effort, tools, session);
    }

    public Task instructed(String instructions) {
        return new Task(
                prompt, directory, access, environment, limit, schema, instructions, model, effort, tools, session);
    }

    public Task on(String wantedModel, String wantedEffort) {
        return new Task(
                prompt,
                directory,
                access,
                environment,
                limit,
                schema,
                system,
                wantedModel,
                wantedEffort,
                tools,
                session);
    }

    public Task withTools(List<String> more) {
        return new Task(prompt, directory, access, environment, limit, schema, system, model, effort, more, session);
    }

    public Task in(@Nullable Session conversation) {
        return new Task(
                prompt, directory, access, environment, limit, schema, system, model, effort, tools, conversation);
    }

    /** For a backend that takes no instructions apart from the prompt. */
    String wholePrompt() {
        return system.isEmpty() ? prompt : system + "\n\n" + prompt;
    }
}
