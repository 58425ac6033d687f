package dev.fluxpoint.hook;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.agent.Agents;
import dev.fluxpoint.ratchet.Digest;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One thread's goal on disk, held by one hook at a time and replaced in one step. */
final class GoalFile implements AutoCloseable {
    private static final int LISTED = 40;
    private static final long POLL_MILLIS = 50;

    private final Path file;
    private final FileChannel lock;

    private GoalFile(Path file, FileChannel lock) {
        this.file = file;
        this.lock = lock;
    }

    /** By the session alone, since Claude Code's {@code cwd} follows the agent about. */
    static Path of(Event event, Map<String, String> environment) {
        String id = event.session();
        return folder(environment).resolve((id.matches("[0-9a-z-]{1,100}") ? id : Digest.of(id)) + ".json");
    }

    /** Read without the lock, since each file is replaced in one step. */
    static List<ObjectNode> latest(Map<String, String> environment) {
        ObjectMapper json = new ObjectMapper();
        return Stream.ofNullable(folder(environment).toFile().listFiles())
                .flatMap(Stream::of)
                .filter(file -> file.getName().endsWith(".json"))
                .map(file -> Map.entry(file.lastModified(), file))
                .sorted(Map.Entry.<Long, File>comparingByKey().reversed())
                .limit(LISTED)
                .map(Map.Entry::getValue)
                .map(file -> {
                    ObjectNode goal =
                            json.createObjectNode().put("id", file.getName().replace(".json", ""));
                    try {
                        return json.readTree(file) instanceof ObjectNode read ? goal.<ObjectNode>setAll(read) : goal;
                    } catch (IOException e) {
                        return goal.put("goal", e.getMessage()).put("status", "error");
                    }
                })
                .toList();
    }

    private static Path folder(Map<String, String> environment) {
        return Agents.home(environment).resolve("loop/sessions");
    }

    static GoalFile hold(Path file, Instant deadline) throws IOException, InterruptedException {
        Files.createDirectories(file.resolveSibling(""));
        FileChannel channel =
                FileChannel.open(Path.of(file + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        while (channel.tryLock() == null) {
            if (Instant.now().isAfter(deadline)) {
                channel.close();
                throw new IOException("another hook of this thread did not end in time");
            }
            Thread.sleep(POLL_MILLIS);
        }
        return new GoalFile(file, channel);
    }

    /** A damaged file is set aside, which is thrown unless a new goal is to take its place. */
    Goal read(boolean replacing) throws IOException {
        ObjectMapper json = new ObjectMapper();
        if (!Files.exists(file)) {
            return new Goal(json.createObjectNode());
        }
        try {
            if (json.readTree(file.toFile()) instanceof ObjectNode object) {
                return new Goal(object);
            }
            throw new JsonParseException("no object");
        } catch (JsonProcessingException e) {
            Path aside = Files.move(file, Path.of(file + ".damaged"), StandardCopyOption.REPLACE_EXISTING);
            if (replacing) {
                return new Goal(json.createObjectNode());
            }
            throw new IOException("this thread's state was damaged, and is kept as " + aside + "; say [loop] again", e);
        }
    }

    void write(Goal goal) throws IOException {
        Path fresh = Path.of(file + ".new");
        new ObjectMapper()
                .writerWithDefaultPrettyPrinter()
                .writeValue(fresh.toFile(), goal.json.put("updated_at", Goal.now()));
        Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
