package dev.fluxpoint.store;

import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.repo.Tree;
import dev.fluxpoint.repo.WorkTree;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes under {@code .fluxpoint}, one writer at a time. All is staged first and then renamed into place. */
public final class StoreWriter implements AutoCloseable {
    private static final String STAGE = WorkTree.SCRATCH + "stage/";

    private final Disk disk;
    private final FileChannel lock;

    private interface Step {
        void run() throws IOException;
    }

    public StoreWriter(Disk disk) {
        this.disk = disk;
        for (String folder : List.of(Tree.STORE, WorkTree.SCRATCH, Baseline.FOLDER, Decision.FOLDER)) {
            if (Files.isSymbolicLink(disk.file(folder))) {
                throw new CannotCheck(folder + " is a symbolic link. Make it a folder.");
            }
        }
        try {
            write(WorkTree.SCRATCH + ".gitignore", bytes("*\n"));
            lock = FileChannel.open(
                    disk.file(WorkTree.SCRATCH + "lock"),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE,
                    LinkOption.NOFOLLOW_LINKS);
        } catch (IOException | UncheckedIOException e) {
            throw failed(e);
        }
        if (!acquire(lock)) {
            close();
            throw new CannotCheck("Another fluxpoint is writing to " + Tree.STORE + ". Try again when it has ended.");
        }
    }

    /** Starts a new baseline from the sheets of these files, holding few at a time; returns how many had facts. Each one's bytes, or none, go to {@code staged}. */
    public int stage(Set<String> paths, Function<String, Sheet> sheets, BiConsumer<String, byte[]> staged) {
        AtomicInteger count = new AtomicInteger();
        attempt(() -> delete(STAGE));
        Workers.forEach(paths, path -> {
            Sheet sheet = sheets.apply(path);
            byte[] record = sheet.isEmpty() ? new byte[0] : SheetText.write(sheet);
            staged.accept(path, record);
            if (!sheet.isEmpty()) {
                attempt(() -> write(STAGE + path + Baseline.FACTS, record));
                count.incrementAndGet();
            }
        });
        return count.get();
    }

    /** Adds what a gauge measured to the new baseline. */
    public void stageMeasures(String gauge, String name, List<Fact> facts) {
        byte[] text = SheetText.write(new Sheet(Map.of(gauge, facts)));
        attempt(() -> write(STAGE + gauge + "/" + name + Baseline.MEASURES, text));
    }

    /** Puts the new baseline in the place of the old. */
    public void publish(Manifest manifest) {
        attempt(() -> {
            write(STAGE + ".gitignore", bytes("# Every file here is committed, whatever its name.\n!*\n"));
            write(Baseline.manifestIn(STAGE), manifest.write());
            swap();
        });
    }

    /** Writes a new decision, and returns its name. */
    public String decide(Decision decision, LocalDate day) {
        String name = decision.name(day);
        for (int copy = 2; Files.exists(disk.file(Decision.file(name))); copy++) {
            name = decision.name(day) + "-" + copy;
        }
        place(Decision.file(name), decision.write());
        return name;
    }

    /** Lets a decision excuse its losses against the baseline until they are recorded. */
    public void markPending(String decision) {
        attempt(this::restore);
        place(Baseline.FOLDER + decision + Baseline.PENDING, bytes("This decision is not recorded yet.\n"));
    }

    @Override
    public void close() {
        attempt(lock::close);
    }

    private void swap() throws IOException {
        restore();
        discard(Baseline.SET_ASIDE);
        if (Files.exists(disk.file(Baseline.FOLDER))) {
            move(Baseline.FOLDER, Baseline.SET_ASIDE);
        }
        move(STAGE, Baseline.FOLDER);
        discard(Baseline.SET_ASIDE);
    }

    /** Undoes a swap that was interrupted half way. */
    private void restore() throws IOException {
        if (!Files.exists(disk.file(Baseline.FOLDER)) && Files.exists(disk.file(Baseline.SET_ASIDE))) {
            move(Baseline.SET_ASIDE, Baseline.FOLDER);
        }
    }

    /** Moved first, so that no reader meets half of it. */
    private void discard(String folder) throws IOException {
        String bin = WorkTree.SCRATCH + "bin/";
        delete(bin);
        if (Files.exists(disk.file(folder), LinkOption.NOFOLLOW_LINKS)) {
            move(folder, bin);
            delete(bin);
        }
    }

    private void place(String path, byte[] bytes) {
        attempt(() -> {
            write(WorkTree.SCRATCH + "file", bytes);
            Files.createDirectories(disk.file(folderOf(path)));
            move(WorkTree.SCRATCH + "file", path);
        });
    }

    private void write(String path, byte[] bytes) throws IOException {
        Path folder = disk.file(folderOf(path));
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try (OutputStream out = Files.newOutputStream(
                disk.file(path),
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                LinkOption.NOFOLLOW_LINKS)) {
            out.write(bytes);
        }
    }

    private static void attempt(Step step) {
        try {
            step.run();
        } catch (IOException | UncheckedIOException e) {
            throw failed(e);
        }
    }

    private void move(String from, String to) throws IOException {
        Files.move(disk.file(from), disk.file(to), StandardCopyOption.ATOMIC_MOVE);
    }

    private void delete(String folder) throws IOException {
        if (Files.exists(disk.file(folder), LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> files = Files.walk(disk.file(folder))) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private static boolean acquire(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException held) {
            return false;
        } catch (IOException e) {
            throw failed(e);
        }
    }

    private static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/'));
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static CannotCheck failed(Exception e) {
        return new CannotCheck(
                Tree.STORE + " cannot be written (" + e.getMessage() + "). Make room or grant access, and run again.",
                e);
    }
}
