package dev.fluxpoint.workflow.record;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.agent.Usage;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * The one writer of a run's record. Each change is a line appended to {@code ID.jsonl}, so it costs the same however long
 * the run, and a crash loses at most the line in hand. {@code ID.json} is a copy for other tools.
 */
public final class Journal implements AutoCloseable {
    private final Path path;
    private final Path copy;
    private final RandomAccessFile lock;
    // Not a channel, which a cancelled worker's interrupt would close.
    private final RandomAccessFile file;
    private final RunRecord record;
    private final Consumer<JsonNode> listener;

    private Journal(Runs runs, String id, RandomAccessFile lock, Consumer<JsonNode> listener) throws IOException {
        this.path = runs.own(id, Runs.JOURNAL);
        this.copy = runs.own(id, Runs.RECORD);
        this.lock = lock;
        this.listener = listener;
        byte[] bytes = Files.exists(path) ? Files.readAllBytes(path) : new byte[0];
        this.record = Runs.replay(path, bytes);
        int whole = bytes.length;
        while (whole > 0 && bytes[whole - 1] != '\n') {
            whole--;
        }
        this.file = new RandomAccessFile(path.toFile(), "rw");
        file.setLength(whole);
        file.seek(whole);
    }

    /**
     * Opens a run's journal, or begins one.
     *
     * @param listener is told each event
     */
    public static Journal open(Runs runs, String id, Consumer<JsonNode> listener) {
        Path lockFile = runs.own(id, ".lock");
        try {
            Files.createDirectories(lockFile.resolveSibling(""));
            RandomAccessFile lock = new RandomAccessFile(lockFile.toFile(), "rw");
            try {
                if (lock.getChannel().tryLock() == null) {
                    throw new OverlappingFileLockException();
                }
                return new Journal(runs, id, lock, listener);
            } catch (IOException | RuntimeException e) {
                lock.close();
                throw e;
            }
        } catch (OverlappingFileLockException e) {
            throw new CannotCheck(stillRunning(id), e);
        } catch (IOException e) {
            throw unwritable(lockFile.resolveSibling(""), e);
        }
    }

    public static String stillRunning(String id) {
        return id + " is still running. Wait for it, or cancel it with Ctrl-C.";
    }

    public static String now() {
        return Instant.now().truncatedTo(ChronoUnit.MILLIS).toString();
    }

    /** Makes a journal of a record that has none here, all at once. Its workers are marked {@code imported} if they have no fingerprint. */
    public static void adopt(Runs runs, ObjectNode foreign) {
        Path journal = runs.own(foreign.path("id").asText(), Runs.JOURNAL);
        if (Files.exists(journal)) {
            return;
        }
        StringBuilder lines = new StringBuilder();
        Consumer<JsonNode> line = change -> lines.append(change).append('\n');
        line.accept(Json.object().set("run", foreign.deepCopy().remove(List.of("workers", "steps", "events"))));
        foreign.path("workers").forEach(worker -> adopt(worker, line));
        foreign.path("events").forEach(event -> line.accept(Json.object().set("event", event)));
        replace(journal, lines.toString());
    }

    private static void adopt(JsonNode worker, Consumer<JsonNode> line) {
        if (worker.deepCopy() instanceof ObjectNode fields) {
            fields.set("value", worker.has("value") ? worker.get("value") : worker.get("result"));
            if (!worker.has("fingerprint")) {
                fields.put("imported", true);
            }
            line.accept(change(worker.path("id").asText()).set("set", fields.remove(List.of("result", "calls"))));
            worker.path("calls").forEach(call -> adopt(call, line));
        }
    }

    /** Brings the copy of one of our records up to date. */
    public static void keepCopy(Runs runs, ObjectNode record) {
        String id = record.path("id").asText();
        if (Runs.ID.matcher(id).matches() && Files.exists(runs.own(id, Runs.JOURNAL))) {
            replace(runs.own(id, Runs.RECORD), Json.render(record));
        }
    }

    /** Records that this process runs it from now on. */
    public synchronized void begin(ObjectNode fields) {
        note(fields.deepCopy()
                .put("status", Status.RUNNING.id())
                .put("state_path", copy.toString())
                .set("controller", Controller.current()));
        save();
    }

    /** Sets fields at the top of the record. A null takes one away. */
    public void note(ObjectNode fields) {
        write(Json.object().set("run", fields));
    }

    /** Adds to a list at the top of the record. */
    public void add(String list, JsonNode item) {
        write(Json.object().put("to", list).set("add", item));
    }

    /** Sets fields of a worker, which is new if its id is. A null takes one away. */
    public void set(String worker, ObjectNode fields) {
        write(change(worker).set("set", fields));
    }

    public void drop(String worker) {
        write(change(worker).put("drop", true));
    }

    /** Counts one attempt, for the worker, its step and the run. */
    public void spend(String worker, Usage usage) {
        ObjectNode spent = Json.object()
                .put("input_tokens", usage.input())
                .put("cached_input_tokens", usage.cachedInput())
                .put("output_tokens", usage.output())
                .put("reasoning_output_tokens", usage.reasoning())
                .put("total_tokens", usage.total());
        if (usage.dollars().signum() > 0) {
            spent.put("cost_usd", usage.dollars());
        }
        write(change(worker).set("spent", spent));
    }

    public synchronized void event(String type, ObjectNode fields) {
        ObjectNode event = Json.object().put("at", now()).put("type", type);
        fields.properties().forEach(field -> event.putIfAbsent(field.getKey(), field.getValue()));
        write(Json.object().set("event", event));
        listener.accept(event);
    }

    /** Shows that the run is alive, and has the system put what was written on the disk. */
    public void beat() {
        note(Json.object().set("controller", Controller.current()));
        try {
            file.getFD().sync();
        } catch (IOException e) {
            throw unwritable(path, e);
        }
    }

    public synchronized Set<String> ids() {
        return record.ids();
    }

    /** Empty when there is no such worker. */
    public synchronized ObjectNode worker(String id) {
        return record.worker(id);
    }

    public synchronized ObjectNode json() {
        return record.json();
    }

    /** Writes the copy, and gives what it holds. */
    public synchronized ObjectNode save() {
        ObjectNode whole = record.json();
        replace(copy, Json.render(whole));
        return whole;
    }

    @Override
    public synchronized void close() {
        try (lock;
                file) {
            file.getFD().sync();
        } catch (IOException e) {
            throw unwritable(path, e);
        }
    }

    private synchronized void write(JsonNode change) {
        try {
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            Runs.JSON.writeValue(line, change);
            line.write('\n');
            long end = file.getFilePointer();
            try {
                file.write(line.toByteArray());
            } catch (IOException full) {
                file.setLength(end);
                throw full;
            }
        } catch (IOException e) {
            throw unwritable(path, e);
        }
        record.apply(change);
    }

    private static ObjectNode change(String worker) {
        return Json.object().put("worker", worker);
    }

    private static void replace(Path target, String text) {
        Path draft = target.resolveSibling("." + UUID.randomUUID());
        try {
            Files.createDirectories(target.resolveSibling(""));
            Files.write(draft, text.getBytes(StandardCharsets.UTF_8));
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw unwritable(target, e);
        }
    }

    private static CannotCheck unwritable(Path place, IOException cause) {
        return new CannotCheck(
                "The run cannot be recorded in " + place + " (" + cause + "). Make room, or set FLUXPOINT_HOME.",
                cause);
    }
}
