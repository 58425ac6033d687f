package dev.fluxpoint.evidence.prover;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.repo.Tree;
import dev.fluxpoint.repo.WorkTree;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The untracked folder in which provers' output is written. One process holds it at a time; the others wait. */
final class Workspace {
    private static final int KEPT_FAILURES = 20;
    private static final long POLL_MILLIS = 200;

    final Disk disk;
    final Consumer<String> progress;
    private int places;

    /** What is done while the folder is held. */
    interface Work<T> {
        T in(Workspace workspace) throws IOException;
    }

    private Workspace(Disk disk, Consumer<String> progress) {
        this.disk = disk;
        this.progress = progress;
    }

    static <T> T hold(Path root, Consumer<String> progress, Work<T> work) {
        Workspace workspace = new Workspace(new Disk(root), progress);
        try (FileChannel lock = workspace.open()) {
            workspace.await(lock);
            delete(workspace.file("work"));
            Files.createDirectories(workspace.file("work"));
            return work.in(workspace);
        } catch (IOException | UncheckedIOException e) {
            throw new CannotCheck(
                    "The provers' files cannot be read or written (" + e
                            + "). Make room or grant access, and run again.",
                    e);
        }
    }

    /** A file that stays between runs; what lies under {@code work/} does not. */
    Path file(String name) {
        return disk.file(Transcripts.FOLDER + name);
    }

    /** Drops the latest transcripts, but for the failures, which are put by. */
    void startAnew() throws IOException {
        Path latest = disk.file(Transcripts.LATEST);
        Path failed = Files.createDirectories(disk.file(Transcripts.FAILED));
        for (Transcript old : readable(latest)) {
            Path kept = failed.resolve(old.run().ended() + "-" + old.place().getFileName());
            if (old.run().exit() != 0 && !Files.exists(kept)) {
                Files.move(old.place(), kept);
            }
        }
        delete(latest);
        try (Stream<Path> all = Files.list(failed)) {
            for (Path old :
                    all.sorted(Comparator.reverseOrder()).skip(KEPT_FAILURES).toList()) {
                delete(old);
            }
        }
    }

    /** A new folder for one transcript. */
    Path place(Tool tool) throws IOException {
        return Files.createDirectories(
                disk.file(Transcripts.LATEST + String.format(Locale.ROOT, "%04d-%s", ++places, tool.id())));
    }

    /** The record is written last and at once, so a reader meets a whole transcript or none. */
    static void keep(Transcript transcript, Exit exit) throws IOException {
        Files.writeString(transcript.stdout(), exit.out().text());
        Files.writeString(transcript.stderr(), exit.err().text());
        Path draft = transcript.place().resolve("draft");
        Files.write(draft, new ObjectMapper().writeValueAsBytes(transcript.run()));
        Files.move(draft, transcript.place().resolve(Transcripts.RUN));
    }

    static void delete(Path folder) throws IOException {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private static List<Transcript> readable(Path folder) {
        try {
            return Transcripts.in(folder);
        } catch (CannotCheck damaged) {
            // It is about to be replaced.
            return List.of();
        }
    }

    private FileChannel open() throws IOException {
        for (String folder : List.of(Tree.STORE, WorkTree.SCRATCH, Transcripts.FOLDER, Transcripts.FAILED)) {
            if (Files.isSymbolicLink(disk.file(folder))) {
                throw new CannotCheck(folder + " is a symbolic link. Make it a folder.");
            }
        }
        Files.createDirectories(disk.file(Transcripts.FOLDER));
        Path ignore = disk.file(WorkTree.SCRATCH + ".gitignore");
        if (!Files.exists(ignore, LinkOption.NOFOLLOW_LINKS)) {
            Files.writeString(ignore, "*\n");
        }
        return FileChannel.open(
                file("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
    }

    private void await(FileChannel lock) throws IOException {
        for (boolean told = false; !acquire(lock); told = true) {
            if (!told) {
                progress.accept("Waiting for another fluxpoint that is running provers here.");
            }
            try {
                Thread.sleep(POLL_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("interrupted while waiting");
            }
        }
    }

    private static boolean acquire(FileChannel lock) throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException held) {
            return false;
        }
    }
}
