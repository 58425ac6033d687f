package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fluxpoint.agent.Failure;
import dev.fluxpoint.agent.Reply;
import dev.fluxpoint.agent.Session;
import dev.fluxpoint.agent.Task;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** One worker's attempts, from its first launch to its outcome. */
final class Worker {
    /** Leaves room for the record around it within what JSON readers take. */
    private static final int DEEPEST_ANSWER = 900;

    private final Crew crew;
    private final String id;
    private final Spec spec;
    private final Retries retries;
    private @Nullable Session session;
    private int retried;
    private int corrected;
    private boolean refreshed;

    Worker(Crew crew, String id, Spec spec, @Nullable Session session) {
        this.crew = crew;
        this.id = id;
        this.spec = spec;
        this.retries = spec.terms().retries();
        this.session = session == null && spec.terms().keepsSession() ? Session.NEW : session;
    }

    @Nullable
    Session session() {
        return session;
    }

    /** Gives the fields that say how it ended. */
    ObjectNode work() {
        Path cwd = spec.terms().cwd();
        if (!Files.isDirectory(cwd)) {
            return Ending.failed("Not run: " + cwd + " is not a folder.");
        }
        Optional<String> refusal = crew.budget.launch();
        if (refusal.isPresent()) {
            return Ending.failed("Not run: " + refusal.get());
        }
        crew.roster.start(id);
        crew.roster.event("worker.started", id, Json.object());
        try {
            return spec.terms().isolated() ? crew.worktrees.around(cwd, this::attempts) : attempts(cwd);
        } catch (CannotCheck | CancellationException e) {
            return crew.isCancelled() ? Ending.cancelled() : Ending.failed(String.valueOf(e.getMessage()));
        }
    }

    private ObjectNode attempts(Path folder) {
        try {
            String prompt = spec.prompt();
            while (true) {
                Reply reply = attempt(prompt, folder);
                Failure failure = reply.failure();
                if (failure != null && crew.isCancelled()) {
                    return Ending.cancelled();
                }
                if (failure == null || !awaitRetry(failure)) {
                    return outcome(reply, "");
                }
                Optional<String> refusal = crew.budget.launch();
                if (refusal.isPresent()) {
                    return outcome(reply, " Not tried again: " + refusal.get());
                }
                if (failure.kind() == Failure.Kind.MISMATCH) {
                    prompt = spec.prompt() + "\n\nYour last answer was rejected. " + failure.message()
                            + "\nAnswer again, with JSON that fits the schema.";
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Ending.cancelled();
        }
    }

    private Reply attempt(String prompt, Path folder) throws InterruptedException {
        crew.stagger();
        if (crew.isCancelled()) {
            throw new InterruptedException();
        }
        Terms terms = spec.terms();
        Map<String, String> environment =
                new HashMap<>(terms.isolated() ? crew.worktrees.environment() : crew.settings.environment);
        environment.put("FLUXPOINT_WORKER", id);
        Reply reply = crew.settings.agent.run(Task.of(prompt, folder, terms.access(), environment, terms.limit())
                .answering(spec.schema())
                .on(terms.model(), terms.effort())
                .in(session));
        crew.budget.spend(reply.usage().total());
        crew.journal.spend(id, reply.usage());
        if (reply.session() != null) {
            session = reply.session();
        }
        return reply;
    }

    /** Whether it is to be tried again; if so, after the pause. */
    private boolean awaitRetry(Failure failure) throws InterruptedException {
        long pause;
        if (failure.kind() == Failure.Kind.MISMATCH && corrected < retries.misfits()) {
            corrected++;
            pause = 0;
        } else if (failure.kind().mayPass() && retried < retries.passing()) {
            pause = Math.max(
                    retries.delayMillis(retried++), failure.retryAfter().toMillis());
        } else if (failure.isRefreshGlitch() && !refreshed) {
            refreshed = true;
            pause = retries.delayMillis(0);
        } else {
            return false;
        }
        if (crew.budget.refusal().isEmpty()) {
            crew.roster.event(
                    "worker.retry",
                    id,
                    Json.object()
                            .put("reason", failure.kind().name().toLowerCase(Locale.ROOT))
                            .put("error", failure.message())
                            .put("delay_ms", pause));
            Thread.sleep(pause);
        }
        return true;
    }

    private ObjectNode outcome(Reply reply, String remark) {
        Failure failure = reply.failure();
        ObjectNode outcome;
        if (failure != null && failure.kind() != Failure.Kind.MISMATCH) {
            outcome = Ending.failed(failure.message() + remark);
        } else if (spec.schema() == null) {
            outcome = Ending.completed(TextNode.valueOf(reply.text()));
        } else if (exceeds(reply.value(), DEEPEST_ANSWER)) {
            outcome = Ending.failed("The answer is nested more than " + DEEPEST_ANSWER + " deep.");
        } else {
            outcome = Ending.completed(reply.value()).put("schema_valid", failure == null);
            if (failure != null) {
                outcome.put("schema_error", failure.message());
            }
        }
        return session == null || session.id().isEmpty() ? outcome : outcome.put("thread_id", session.id());
    }

    private static boolean exceeds(JsonNode value, int depth) {
        for (JsonNode part : value) {
            if (depth == 0 || exceeds(part, depth - 1)) {
                return true;
            }
        }
        return false;
    }
}
