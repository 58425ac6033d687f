package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.agent.Task;
import dev.fluxpoint.readiness.files.Json;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** How a worker is run: the run's flags, unless it has options of its own. */
record Terms(
        String sandbox,
        String model,
        String effort,
        Duration limit,
        Path cwd,
        boolean isolated,
        boolean keepsSession,
        Retries retries) {
    private static final String READ_ONLY = "read-only";
    private static final String WRITE = "workspace-write";
    private static final String WORKTREE = "worktree";
    private static final long LONGEST_MILLIS = Duration.ofDays(365).toMillis();

    static Terms in(Path folder) {
        return new Terms(READ_ONLY, "", "", Duration.ofMinutes(20), folder, false, false, Retries.DEFAULT);
    }

    Terms with(Fields fields) {
        return new Terms(
                fields.choice("sandbox", List.of(READ_ONLY, WRITE, "danger-full-access"), sandbox),
                fields.text("model", model),
                fields.choice("reasoning_effort", List.of("low", "medium", "high", "xhigh"), effort),
                Duration.ofMillis(
                        Math.min(LONGEST_MILLIS, Math.max(1000, fields.number("timeout_ms", 1, limit.toMillis())))),
                folder(fields),
                fields.choice("isolation", List.of(WORKTREE, "none"), isolated ? WORKTREE : "")
                        .equals(WORKTREE),
                fields.choice("executor", List.of("cold", "resume", "fork"), keepsSession ? "resume" : "")
                        .equals("resume"),
                retries.with(fields));
    }

    Task.Access access() {
        return switch (sandbox) {
            case READ_ONLY -> isolated ? Task.Access.WORKSPACE_WRITE : Task.Access.READ_ONLY;
            case WRITE -> Task.Access.WORKSPACE_WRITE;
            default -> Task.Access.FULL;
        };
    }

    ObjectNode json() {
        return Json.object()
                .put("sandbox", isolated && sandbox.equals(READ_ONLY) ? WRITE : sandbox)
                .put("model", model.isEmpty() ? null : model)
                .put("reasoning_effort", effort.isEmpty() ? null : effort)
                .put("timeout_ms", limit.toMillis())
                .put("cwd", cwd.toString())
                .put("isolation", isolated ? WORKTREE : null)
                .put("executor", keepsSession ? "resume" : "cold")
                .put("max_retries", retries.passing());
    }

    private Path folder(Fields fields) {
        try {
            return cwd.resolve(fields.text("cwd", "")).normalize();
        } catch (InvalidPathException e) {
            throw fields.wrong("cwd is not a path: " + e.getMessage());
        }
    }
}
