package dev.fluxpoint.hook;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.agent.Agents;
import dev.fluxpoint.ratchet.Digest;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Map;

/** One thread's goal on disk, held by one hook at a time and replaced in one step. */
final class GoalFile implements AutoCloseable {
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
        return Agents.home(environment)
                .resolve("loop/sessions")
                .resolve((id.matches("[0-9a-z-]{1,100}") ? id : Digest.of(id)) + ".json");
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
