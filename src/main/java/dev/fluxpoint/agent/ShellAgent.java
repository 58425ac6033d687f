package dev.fluxpoint.agent;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.process.Job;
import java.util.Locale;
import java.util.Map;

/** Any command: the prompt on stdin, the answer on stdout. Nothing here can keep it from writing. */
record ShellAgent(String line) implements Agent {
    @Override
    public Reply attempt(Task task) {
        JsonNode schema = task.schema();
        Map<String, String> variables = Map.of(
                "FLUXPOINT_SCHEMA", schema == null ? "" : schema.toString(),
                "FLUXPOINT_ACCESS",
                        task.access().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                "FLUXPOINT_MODEL", task.model(),
                "FLUXPOINT_EFFORT", task.effort());
        return Programs.run(Job.shell(line), task, task.wholePrompt(), variables, "Install a shell.", exit -> {
            if (exit.code() == 126 || exit.code() == 127) {
                return Reply.failed(
                        Failure.Kind.MISSING, Programs.died("The command", exit).message());
            }
            Reply reply = Reply.of(exit.out().text().strip());
            return exit.succeeded() ? reply : reply.failing(Programs.died("The command", exit));
        });
    }
}
