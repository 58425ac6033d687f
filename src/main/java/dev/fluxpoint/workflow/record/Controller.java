package dev.fluxpoint.workflow.record;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.readiness.files.Json;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;

/** The process that runs a workflow. */
final class Controller {
    /** The system works a process's start out from the time of boot, so two readings differ a little. */
    private static final Duration DRIFT = Duration.ofSeconds(5);

    private Controller() {}

    static ObjectNode current() {
        ProcessHandle process = ProcessHandle.current();
        return Json.object()
                .put("pid", process.pid())
                .put(
                        "process_started_at",
                        process.info().startInstant().map(Instant::toString).orElse(""))
                .put("command_line", process.info().command().orElse(""))
                .put("heartbeat_at", Journal.now());
    }

    /** False also when another process has its id by now. */
    static boolean isAlive(JsonNode controller) {
        long pid = controller.path("pid").asLong();
        // A dead process that nobody has collected yet has an id and no command.
        return pid > 0
                && ProcessHandle.of(pid)
                        .map(ProcessHandle::info)
                        .filter(info ->
                                info.command().isPresent() || info.commandLine().isPresent())
                        .filter(info -> info.startInstant()
                                .map(start -> agrees(
                                        start,
                                        controller.path("process_started_at").asText()))
                                .orElse(true))
                        .isPresent();
    }

    private static boolean agrees(Instant start, String recorded) {
        try {
            return Duration.between(start, Instant.parse(recorded)).abs().compareTo(DRIFT) <= 0;
        } catch (DateTimeParseException unknown) {
            return true;
        }
    }
}
