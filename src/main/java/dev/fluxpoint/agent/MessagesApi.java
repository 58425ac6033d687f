package dev.fluxpoint.agent;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Repository;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Anthropic Messages API, with tools that only read. It keeps no conversation. */
final class MessagesApi implements Agent {
    private static final int MAX_TOKENS = 16_000;
    private static final int TOOL_ROUNDS = 8;
    private static final int TOOL_CALLS = 20;

    /** The API does not know the CLI's aliases. */
    private static final Map<String, String> MODELS = Map.of(
            "",
            "claude-fable-5",
            "fable",
            "claude-fable-5",
            "opus",
            "claude-opus-5",
            "sonnet",
            "claude-sonnet-5",
            "haiku",
            "claude-haiku-4-5");

    private final MessagesEndpoint endpoint;

    MessagesApi(MessagesEndpoint endpoint) {
        this.endpoint = endpoint;
    }

    @Override
    public Reply attempt(Task task) {
        if (task.access().writes()) {
            return Reply.failed(
                    Failure.Kind.REFUSED,
                    "The API backend only reads. Use claude, codex or a command to change files.");
        }
        List<Usage> used = new ArrayList<>();
        Reply reply;
        try (Repository repository = new Repository(task.directory(), task.environment())) {
            reply = converse(task, repository, used);
        } catch (MessagesEndpoint.Refusal e) {
            reply = Reply.of("").failing(e.failure);
        } catch (CannotCheck | IllegalArgumentException e) {
            // The latter quotes a header that it refuses, which may be the key.
            reply = Reply.failed(
                    Failure.Kind.REFUSED,
                    e instanceof CannotCheck
                            ? String.valueOf(e.getMessage())
                            : "The API's key or address is not well formed.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            reply = Reply.failed(Failure.Kind.CANCELLED, "The agent was cancelled.");
        }
        return reply.accounted(task, "", used.stream().reduce(Usage.NONE, Usage::plus));
    }

    private Reply converse(Task task, Repository repository, List<Usage> used)
            throws MessagesEndpoint.Refusal, InterruptedException {
        Instant deadline = Instant.now().plus(task.limit());
        ObjectNode request = request(task);
        ArrayNode messages = request.putArray("messages");
        messages.addObject().put("role", "user").put("content", task.prompt());
        WorkspaceTools tools = null;
        int calls = 0;
        for (int round = 0; round <= TOOL_ROUNDS; round++) {
            if (round == TOOL_ROUNDS || calls >= TOOL_CALLS) {
                request.putObject("tool_choice").put("type", "none");
            }
            JsonNode answer = endpoint.post(request, deadline);
            used.add(Usage.ofAnthropic(answer.path("usage")));
            String stop = answer.path("stop_reason").asText();
            if (!stop.equals("tool_use") && !stop.equals("pause_turn")) {
                Reply reply = Reply.of(blocks(answer, "text")
                        .map(block -> block.path("text").asText())
                        .collect(Collectors.joining()));
                return List.of("end_turn", "stop_sequence").contains(stop)
                        ? reply
                        : reply.failing(new Failure(Failure.Kind.OTHER, "The model stopped early: " + stop + "."));
            }
            messages.addObject().put("role", "assistant").set("content", answer.path("content"));
            if (stop.equals("tool_use")) {
                tools = tools == null ? new WorkspaceTools(repository, task.environment()) : tools;
                ArrayNode results = messages.addObject().put("role", "user").putArray("content");
                for (JsonNode call : blocks(answer, "tool_use").toList()) {
                    answer(call, ++calls <= TOOL_CALLS && request.has("tools") ? tools : null, results.addObject());
                }
            }
        }
        return Reply.failed(Failure.Kind.OTHER, "The model gave no answer in " + TOOL_ROUNDS + " rounds.");
    }

    private static ObjectNode request(Task task) {
        ObjectNode request = Schemas.JSON
                .createObjectNode()
                .put("model", MODELS.getOrDefault(task.model(), task.model()))
                .put("max_tokens", MAX_TOKENS);
        if (!task.system().isEmpty()) {
            request.put("system", task.system());
        }
        if (!task.effort().isEmpty()) {
            request.withObjectProperty("output_config").put("effort", task.effort());
        }
        JsonNode schema = task.schema();
        if (schema != null) {
            request.withObjectProperty("output_config")
                    .putObject("format")
                    .put("type", "json_schema")
                    .set("schema", Schemas.forApi(schema));
        }
        if (task.access() != Task.Access.NONE) {
            request.set("tools", WorkspaceTools.definitions());
        }
        return request;
    }

    private static void answer(JsonNode call, @Nullable WorkspaceTools tools, ObjectNode result) {
        result.put("type", "tool_result").put("tool_use_id", call.path("id").asText());
        try {
            result.put(
                    "content",
                    tools == null
                            ? "No more tool calls are left. Give your answer."
                            : tools.call(call.path("name").asText(), call.path("input")));
        } catch (CannotCheck e) {
            result.put("is_error", true).put("content", e.getMessage());
        }
    }

    private static Stream<JsonNode> blocks(JsonNode answer, String type) {
        return answer.path("content")
                .valueStream()
                .filter(block -> block.path("type").asText().equals(type));
    }
}
