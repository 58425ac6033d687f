package dev.fluxpoint.agent;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.process.Job;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the backends that are programs share. */
final class Programs {
    private static final int MAX_OUTPUT = 32 << 20;

    /** A host sets these for its hooks; a child that had them would take itself for that host. */
    private static final List<String> OF_THE_HOST =
            List.of("CLAUDECODE", "CLAUDE_CODE_SESSION_ID", "CLAUDE_CODE_ENTRYPOINT");

    private Programs() {}

    /** Gives the reader the exit of a program that ended by itself, with all of its output. */
    static Reply run(
            List<String> arguments,
            Task task,
            String input,
            Map<String, String> more,
            String ifMissing,
            Function<Exit, Reply> reader) {
        Map<String, String> environment = new HashMap<>(task.environment());
        OF_THE_HOST.forEach(environment::remove);
        environment.putAll(more);
        environment.put(Agents.CHILD, "1");
        String name = arguments.get(0);
        try {
            Exit exit = Job.run(
                    new Command(arguments, task.directory(), environment, task.limit(), MAX_OUTPUT),
                    input.getBytes(StandardCharsets.UTF_8),
                    output -> {});
            if (exit.timedOut()) {
                return Reply.failed(
                        Failure.Kind.TIMEOUT,
                        "The agent timed out after "
                                + BigDecimal.valueOf(task.limit().toMillis(), 3)
                                        .stripTrailingZeros()
                                        .toPlainString() + " s, and was ended.");
            }
            return exit.out().isWhole()
                    ? reader.apply(exit)
                    : Reply.failed(Failure.Kind.OTHER, "The agent printed more than the limit of 32 MiB.");
        } catch (NoSuchFileException e) {
            return Reply.failed(Failure.Kind.MISSING, name + " was not found. " + ifMissing);
        } catch (InterruptedIOException e) {
            return Reply.failed(Failure.Kind.CANCELLED, "The agent was cancelled.");
        } catch (IOException e) {
            return Reply.failed(Failure.Kind.OTHER, name + " cannot be run: " + e.getMessage());
        }
    }

    static Failure died(String name, Exit exit) {
        String words = (exit.err().tail().strip() + "\n"
                        + (exit.err().tail().isBlank() ? exit.out().tail().strip() : ""))
                .strip();
        return Failure.told(name + " exited with " + exit.code()
                + (exit.code() == 0 || words.isEmpty() ? " and gave no answer" : "")
                + (words.isEmpty() ? "." : ": " + words.substring(Math.max(0, words.length() - 1500))));
    }

    /** Lends the work a file that holds the content, or an empty one. */
    static Reply withFile(@Nullable JsonNode content, Function<Path, Reply> work) {
        try {
            Path file = Files.createTempFile("fluxpoint-", ".json");
            try {
                return work.apply(content == null ? file : Files.writeString(file, content.toString()));
            } finally {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            return Reply.failed(
                    Thread.currentThread().isInterrupted() ? Failure.Kind.CANCELLED : Failure.Kind.OTHER,
                    "A temporary file cannot be used: " + e);
        }
    }
}
