package dev.fluxpoint.agent;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code claude -p}.  */
record ClaudeCli(String program) implements Agent {
    private static final List<String> READING = List.of("Read", "Glob", "Grep");
    private static final List<String> WRITING = List.of("Read", "Write", "Edit", "Bash", "Glob", "Grep", "Agent");
    private static final List<String> HARMLESS = List.of("LS", "WebSearch", "WebFetch");

    @Override
    public Reply attempt(Task task) {
        return Programs.run(
                arguments(task),
                task,
                task.prompt(),
                Map.of(),
                "Install Claude Code, or name it in " + Agents.CLAUDE_BIN + ".",
                exit -> {
                    Reply reply = read(exit.out().text(), task)
                            .orElseGet(() -> Reply.of("").failing(Programs.died(program, exit)));
                    return exit.succeeded() || reply.failure() != null
                            ? reply
                            : reply.failing(Programs.died(program, exit));
                });
    }

    private List<String> arguments(Task task) {
        List<String> arguments = new ArrayList<>(List.of(program, "-p", "--output-format", "json"));
        JsonNode schema = task.schema();
        option(
                arguments,
                "--json-schema",
                schema == null ? "" : Schemas.forClaude(schema).toString());
        option(arguments, "--model", task.model());
        option(arguments, "--effort", task.effort());
        option(arguments, "--append-system-prompt", task.system());
        boolean writes = task.access().writes();
        String tools = task.access() == Task.Access.NONE
                ? ""
                : Stream.concat(
                                (writes ? WRITING : READING).stream(),
                                task.tools().stream().filter(tool -> writes || HARMLESS.contains(tool)))
                        .distinct()
                        .collect(Collectors.joining(","));
        if (writes) {
            arguments.addAll(List.of("--permission-mode", "acceptEdits"));
        } else {
            arguments.addAll(List.of(
                    "--settings",
                    "{\"disableAllHooks\":true}",
                    "--setting-sources",
                    "user",
                    "--strict-mcp-config",
                    "--permission-mode",
                    "dontAsk",
                    "--tools",
                    tools));
        }
        option(arguments, "--allowedTools", tools);
        Session session = task.session();
        if (session == null) {
            arguments.add("--no-session-persistence");
        } else {
            option(arguments, "--resume", session.id());
        }
        return arguments;
    }

    /** A value that could pass for a flag is joined to its own. */
    private static void option(List<String> arguments, String flag, String value) {
        if (!value.isEmpty()) {
            arguments.addAll(value.startsWith("-") ? List.of(flag + "=" + value) : List.of(flag, value));
        }
    }

    /** Empty when the output holds no result. */
    static Optional<Reply> read(String output, Task task) {
        JsonNode found = Schemas.find(output);
        JsonNode result = found.isArray() ? found.path(found.size() - 1) : found;
        if (!result.has("result")
                && !result.has("structured_output")
                && !result.path("type").asText().equals("result")) {
            return Optional.empty();
        }
        Reply reply = Reply.of(result.path("result").asText(""));
        if (result.path("is_error").asBoolean()
                || !result.path("subtype").asText("success").equals("success")) {
            String words = Stream.concat(
                            Stream.of(result.path("result")),
                            result.path("errors").valueStream())
                    .map(JsonNode::asText)
                    .collect(Collectors.joining(" "))
                    .strip();
            String message = words.isEmpty() ? result.path("subtype").asText() : words;
            int status = result.path("api_error_status").asInt();
            reply = reply.failing(status == 0 ? Failure.told(message) : new Failure(Failure.ofStatus(status), message));
        } else if (result.path("num_turns").asInt(1) == 0) {
            reply = reply.failing(new Failure(Failure.Kind.REFUSED, reply.text()));
        } else if (result.hasNonNull("structured_output")) {
            reply = reply.holding(result.path("structured_output"));
        }
        String id = result.path("session_id").asText();
        Session asked = task.session();
        return Optional.of(reply.accounted(
                task, id, used(result, asked != null && asked.id().equals(id) ? asked.spent() : Usage.NONE)));
    }

    /** {@code modelUsage} and the cost take in subagents, and run on across resumes; {@code usage} does neither. */
    private static Usage used(JsonNode result, Usage earlier) {
        Usage total = new Usage(0, 0, 0, 0, result.path("total_cost_usd").decimalValue());
        for (JsonNode model : result.path("modelUsage")) {
            long cached = model.path("cacheReadInputTokens").asLong();
            total = total.plus(new Usage(
                    model.path("inputTokens").asLong()
                            + model.path("cacheCreationInputTokens").asLong()
                            + cached,
                    cached,
                    model.path("outputTokens").asLong(),
                    model.path("thinkingTokens").asLong(),
                    BigDecimal.ZERO));
        }
        Usage gained = total.since(earlier);
        Usage own = Usage.ofAnthropic(result.path("usage"));
        return gained.total() >= own.total() ? gained : own.plus(new Usage(0, 0, 0, 0, gained.dollars()));
    }
}
