package dev.fluxpoint.agent;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fluxpoint.process.Exit;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** {@code codex exec}. */
record CodexCli(String program) implements Agent {
    @Override
    public Reply attempt(Task task) {
        JsonNode schema = task.schema();
        return Programs.withFile(
                schema == null ? null : Schemas.forCodex(schema),
                schemaFile -> Programs.withFile(
                        null,
                        lastMessage -> Programs.run(
                                arguments(task, schemaFile, lastMessage),
                                task,
                                task.wholePrompt(),
                                Map.of(),
                                "Install Codex, or name it in " + Agents.CODEX_BIN + ".",
                                exit -> finish(exit, lastMessage, task))));
    }

    /** The sandbox is always named, since its default depends on the project's trust, and it must precede {@code resume}. */
    private List<String> arguments(Task task, Path schemaFile, Path lastMessage) {
        String sandbox = switch (task.access()) {
            case NONE, READ_ONLY -> "read-only";
            case WORKSPACE_WRITE -> "workspace-write";
            case FULL -> "danger-full-access";
        };
        List<String> arguments = new ArrayList<>(List.of(program, "exec", "--sandbox", sandbox));
        Session session = task.session();
        if (session != null && !session.id().isEmpty()) {
            arguments.addAll(List.of("resume", session.id()));
        }
        arguments.addAll(List.of("--json", "--skip-git-repo-check", "-c", "approval_policy=\"never\""));
        if (session == null) {
            arguments.add("--ephemeral");
        }
        if (!task.access().writes()) {
            arguments.addAll(List.of("-c", "features.hooks=false"));
        }
        if (!task.model().isEmpty()) {
            arguments.addAll(List.of("-m", task.model()));
        }
        if (!task.effort().isEmpty()) {
            arguments.addAll(List.of("-c", "model_reasoning_effort=" + TextNode.valueOf(task.effort())));
        }
        if (task.schema() != null) {
            arguments.addAll(List.of("--output-schema", schemaFile.toString()));
        }
        arguments.addAll(List.of("--output-last-message", lastMessage.toString(), "-"));
        return arguments;
    }

    private Reply finish(Exit exit, Path lastMessage, Task task) {
        String last;
        try {
            last = Files.size(lastMessage) > 32 << 20
                    ? ""
                    : new String(Files.readAllBytes(lastMessage), StandardCharsets.UTF_8);
        } catch (IOException gone) {
            last = "";
        }
        Reply reply = read(exit.out().text(), last, task);
        return exit.succeeded() || (reply.failure() != null && !reply.failedWith(Failure.Kind.REFUSED))
                ? reply
                : reply.failing(Programs.died(program, exit));
    }

    /** Events of type {@code error} are also harmless notices; only a failed turn is a failure. */
    static Reply read(String events, String lastMessage, Task task) {
        String thread = "";
        String message = lastMessage;
        Usage total = Usage.NONE;
        Failure failure = null;
        for (JsonNode event : events.lines()
                .filter(line -> line.startsWith("{"))
                .map(Schemas::parse)
                .toList()) {
            switch (event.path("type").asText()) {
                case "thread.started" -> thread = event.path("thread_id").asText();
                case "turn.failed" ->
                    failure = Failure.told(event.at("/error/message").asText("The turn failed."));
                case "turn.completed" -> total = usage(event.path("usage"));
                case "item.completed" ->
                    message = lastMessage.isBlank()
                                    && event.at("/item/type").asText().equals("agent_message")
                            ? event.at("/item/text").asText()
                            : message;
                default -> {}
            }
        }
        if (failure == null && message.isBlank() && total.total() == 0) {
            failure = new Failure(
                    Failure.Kind.REFUSED, "Codex ended without a turn; a hook may have rejected the prompt.");
        }
        // An unknown id that is no UUID starts a new thread in silence, so the thread's own id is what counts.
        Session asked = task.session();
        Reply reply = Reply.of(message.strip())
                .accounted(
                        task,
                        thread,
                        total.since(asked != null && asked.id().equals(thread) ? asked.spent() : Usage.NONE));
        return failure == null ? reply : reply.failing(failure);
    }

    private static Usage usage(JsonNode usage) {
        return new Usage(
                usage.path("input_tokens").asLong(),
                usage.path("cached_input_tokens").asLong(),
                usage.path("output_tokens").asLong(),
                usage.path("reasoning_output_tokens").asLong(),
                BigDecimal.ZERO);
    }
}
