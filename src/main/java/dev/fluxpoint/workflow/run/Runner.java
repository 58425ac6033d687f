package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.workflow.record.Journal;
import dev.fluxpoint.workflow.record.Runs;
import dev.fluxpoint.workflow.record.Status;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Takes a program from its first record to its last. Interrupting the thread cancels the run, and saves it. */
public final class Runner {
    private static final int LONGEST_NAME = 60;
    private static final int LONGEST_SLUG = 40;

    private final Settings settings;
    private final Runs runs;
    private final Consumer<JsonNode> listener;
    private final Consumer<Run> onStart;

    /**
     * @param listener is told each event
     * @param onStart is called once the record exists, before any worker
     */
    public Runner(Settings settings, Consumer<JsonNode> listener, Consumer<Run> onStart) {
        this.settings = settings;
        this.runs = new Runs(settings.environment);
        this.listener = listener;
        this.onStart = onStart;
    }

    /** Gives the record. The finished calls of the {@code earlier} record, which may be empty, are used again. */
    public ObjectNode start(Program program, JsonNode earlier) {
        ObjectNode heading = program.heading();
        String task = settings.options.text("task", heading.path("task").asText(""));
        String title = task.strip().lines().findFirst().orElse("workflow");
        String name = settings.options.text("name", heading.path("name").asText(shortened(title, LONGEST_NAME)));
        String words = shortened(name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-"), LONGEST_SLUG)
                .replaceAll("^-|-$", "");
        String slug = words.isEmpty() ? "workflow" : words;
        String id = String.join(
                "-",
                "ultra",
                DateTimeFormatter.ofPattern("yyyyMMddHHmmss", Locale.ROOT)
                        .format(Instant.now().atZone(ZoneOffset.UTC)),
                UUID.randomUUID().toString().substring(0, 6),
                slug);
        ObjectNode top =
                Json.object().put("id", id).put("name", name).put("slug", slug).put("status", "");
        top.setAll(heading);
        top.put("name", name).put("task", task).put("started_at", Journal.now());
        try (Journal journal = Journal.open(runs, id, listener)) {
            return conduct(id, program, journal, top, new Roster(journal, earlier, List.of()));
        }
    }

    /** Goes on in the same record, with a fresh budget. The {@code forced} are run although they have finished. */
    public ObjectNode resume(Program program, ObjectNode record, List<String> forced) {
        String id = record.path("id").asText();
        if (Status.RUNNING.describes(record)) {
            throw new CannotCheck(Journal.stillRunning(id));
        }
        for (String name : forced) {
            if (record.path("workers").valueStream().noneMatch(worker -> Roster.isNamed(worker, name))) {
                throw new CannotCheck(id + " has no step \"" + name + "\". See its workers' ids in `workflow status`.");
            }
        }
        Journal.adopt(runs, record);
        try (Journal journal = Journal.open(runs, id, listener)) {
            ObjectNode earlier = journal.json();
            ObjectNode top = program.heading().deepCopy().remove(List.of("name", "task"));
            top.put("resumed_at", Journal.now())
                    .put("duration_ms", earlier.path("duration_ms").asLong());
            List.of("completed_at", "result", "error").stream()
                    .filter(earlier::has)
                    .forEach(top::putNull);
            return conduct(id, program, journal, top, new Roster(journal, earlier, forced));
        }
    }

    private ObjectNode conduct(String id, Program program, Journal journal, ObjectNode top, Roster roster) {
        long start = System.nanoTime();
        top.put("cwd", settings.cwd().toString()).set("options", settings.json());
        top.putObject("budget")
                .put("total", settings.tokens.isPresent() ? Long.valueOf(settings.tokens.getAsLong()) : null)
                .put("spent", 0)
                .put("max_agents", settings.agents)
                .put("agents", 0);
        top.putArray("phases");
        top.putArray("warnings");
        journal.begin(top);
        ObjectNode end = Json.object();
        Worktrees worktrees = new Worktrees(Runs.folder(settings.environment).resolve("worktrees/" + id), settings);
        try (Crew crew = new Crew(settings, journal, roster, worktrees)) {
            Status status = perform(program, new Run(id, crew), crew, end);
            if (status == Status.CANCELLED) {
                journal.event("cancelled", Json.object());
            } else if (!end.has("error")) {
                roster.prune();
            }
            // A script may cope with any worker's failure, so only its own fails it.
            boolean coped = status == Status.FAILED
                    && !end.has("error")
                    && top.path("kind").asText().equals("script");
            end.put("status", (coped ? Status.PARTIAL : status).id());
        }
        long took = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        journal.note(end.put("completed_at", Journal.now())
                .put("duration_ms", top.path("duration_ms").asLong() + took));
        return journal.save();
    }

    private Status perform(Program program, Run run, Crew crew, ObjectNode end) {
        try {
            onStart.accept(run);
            JsonNode result = program.perform(run);
            if (!result.isMissingNode()) {
                end.set("result", result);
            }
            run.drain();
            return crew.isCancelled() ? Status.CANCELLED : crew.roster.standing();
        } catch (InterruptedException e) {
            stop(run, crew);
            return Status.CANCELLED;
        } catch (ExecutionException | RuntimeException e) {
            boolean cancelled = Thread.interrupted() || crew.isCancelled();
            stop(run, crew);
            if (cancelled) {
                return Status.CANCELLED;
            }
            Throwable cause = e instanceof ExecutionException && e.getCause() != null ? e.getCause() : e;
            end.put("error", cause instanceof CannotCheck ? cause.getMessage() : cause.toString());
            return Status.FAILED;
        }
    }

    private static void stop(Run run, Crew crew) {
        crew.cancel();
        boolean stopped = false;
        while (!stopped) {
            try {
                run.drain();
                stopped = true;
            } catch (InterruptedException | ExecutionException e) {
                crew.cancel();
            }
        }
    }

    private static String shortened(String text, int longest) {
        return text.substring(0, text.offsetByCodePoints(0, Math.min(longest, text.codePointCount(0, text.length()))));
    }
}
