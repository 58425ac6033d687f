package dev.fluxpoint.loop;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.fluxpoint.agent.Agents;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Digest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The private folder of the loops in one working folder. One process holds it at a time. */
final class Logbook implements AutoCloseable {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private static final String RUNS = "loop/runs";
    private static final String JOURNAL = "journal.json";

    private final Path folder;
    private final Path file;
    private final FileChannel lock;

    private Logbook(Path folder, FileChannel lock) {
        this.folder = folder;
        this.file = folder.resolve(JOURNAL);
        this.lock = lock;
    }

    static Logbook open(Path root, Map<String, String> environment) {
        Path home = Agents.home(environment).normalize();
        try {
            if (home.startsWith(root)
                    || Files.createDirectories(home).toRealPath().startsWith(root)) {
                throw new CannotCheck("The loop's private state would lie in the producer's reach, in " + home
                        + ". Set FLUXPOINT_HOME to a folder outside " + root + ".");
            }
            Path folder = Files.createDirectories(home.resolve(RUNS).resolve(Digest.of(root.toString())));
            // Snapshots hold whatever secrets gate.yaml speaks of.
            if (Files.getFileAttributeView(folder, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            }
            FileChannel lock =
                    FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw new CannotCheck("Another loop is running in " + root + ". Wait for it, or end it.");
            }
            return new Logbook(folder, lock);
        } catch (IOException e) {
            throw new CannotCheck(home + " cannot be used (" + e + "). Set FLUXPOINT_HOME to a writable folder.", e);
        }
    }

    Path folderOf(Journal journal) {
        return folder.resolve(journal.id);
    }

    /** The journals of all working folders, but those that cannot be read. */
    static List<Journal> all(Map<String, String> environment) {
        try (Stream<Path> folders = Files.list(Agents.home(environment).resolve(RUNS))) {
            return folders.flatMap(Logbook::readable).toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    private static Stream<Journal> readable(Path folder) {
        try {
            return read(folder.resolve(JOURNAL)).stream();
        } catch (CannotCheck damaged) {
            return Stream.empty();
        }
    }

    Optional<Journal> read() {
        return read(file);
    }

    private static Optional<Journal> read(Path file) {
        String cure = "Start again from today's files with `fluxpoint loop --restart`.";
        try {
            if (!Files.exists(file)) {
                return Optional.empty();
            }
            Journal journal = JSON.readValue(file.toFile(), Journal.class);
            if (journal == null || journal.format != Journal.FORMAT || journal.origin.isEmpty()) {
                throw new CannotCheck(file + " is no journal that this version of fluxpoint reads. " + cure);
            }
            return Optional.of(journal);
        } catch (IOException e) {
            throw new CannotCheck(file + " is damaged. " + cure, e);
        }
    }

    void save(Journal journal) {
        try {
            Path fresh = Files.write(
                    folder.resolve("journal.new"),
                    JSON.writeValueAsBytes(journal),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.DSYNC);
            Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new CannotCheck(file + " cannot be written (" + e + "). Make room, and continue the loop.", e);
        }
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
