package dev.fluxpoint.store;

import dev.fluxpoint.repo.Tree;
import dev.fluxpoint.repo.WorkTree;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one run leaves for the next, a file to a topic. A file is replaced whole and ends with a checksum, so a reader
 * gets what this build on this JDK wrote, or nothing. No trouble with it is ever an error.
 */
public final class Cache {
    public static final Cache NONE = new Cache(null, "");

    static final int MAX_BYTES = 32 << 20;
    static final int MAX_FILES = 2000;

    private static final String LINK = "gitdir:";

    private final @Nullable Path folder;
    private final String owner;

    private Cache(@Nullable Path folder, String owner) {
        this.folder = folder;
        this.owner = owner;
    }

    /** In git's own folder, where no commit can put a file. Only without one does it lie in the tree. */
    public static Cache of(Path root) {
        try {
            Path real = root.toRealPath();
            for (Path top = real; top != null; top = top.getParent()) {
                Path git = top.resolve(".git");
                if (Files.exists(git)) {
                    return new Cache(
                            gitFolder(git).resolve("fluxpoint"),
                            top.relativize(real).toString());
                }
            }
            Path folder = real.resolve(WorkTree.SCRATCH + "cache");
            boolean linked = Stream.of(real.resolve(Tree.STORE), real.resolve(WorkTree.SCRATCH), folder)
                    .anyMatch(Files::isSymbolicLink);
            return linked ? NONE : new Cache(folder, "");
        } catch (IOException | InvalidPathException unusable) {
            return NONE;
        }
    }

    public Optional<ByteBuffer> read(String topic) {
        if (folder == null || Edition.RUNNING.isEmpty()) {
            return Optional.empty();
        }
        try {
            Path file = folder.resolve(name(topic));
            if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.size(file) > MAX_BYTES) {
                return Optional.empty();
            }
            byte[] stored = Files.readAllBytes(file);
            byte[] content = Arrays.copyOf(stored, Math.max(0, stored.length - Long.BYTES));
            return Arrays.equals(stored, withSeal(topic, content))
                    ? Optional.of(ByteBuffer.wrap(content))
                    : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    public void write(String topic, byte[] content) {
        if (folder == null || Edition.RUNNING.isEmpty() || content.length > MAX_BYTES - Long.BYTES) {
            return;
        }
        Path draft = folder.resolve(name(topic) + "." + System.nanoTime());
        try {
            Files.createDirectories(folder);
            if (!Files.exists(folder.resolve(".gitignore"), LinkOption.NOFOLLOW_LINKS)) {
                Files.writeString(folder.resolve(".gitignore"), StoredText.HEADER + "*\n");
            }
            Files.write(draft, withSeal(topic, content), StandardOpenOption.CREATE_NEW);
            Files.move(draft, folder.resolve(name(topic)), StandardCopyOption.ATOMIC_MOVE);
            prune(folder);
        } catch (IOException unwritable) {
            draft.toFile().delete();
        }
    }

    /** A worktree or a submodule has a file that names the folder. */
    private static Path gitFolder(Path git) throws IOException {
        if (Files.isDirectory(git)) {
            return git;
        }
        String link = Files.readString(git);
        if (!link.startsWith(LINK)) {
            throw new IOException(git + " names no folder");
        }
        return git.resolveSibling(link.substring(LINK.length()).strip()).toRealPath();
    }

    /** Each edition has its own files, so that Maven and the command line do not take turns to lose theirs. */
    private String name(String topic) {
        return HexFormat.of().toHexDigits(identity(topic).value()) + ".bin";
    }

    private Checksum identity(String topic) {
        return new Checksum().add(Edition.RUNNING.getAsLong()).add(owner).add(topic);
    }

    private byte[] withSeal(String topic, byte[] content) {
        return ByteBuffer.allocate(content.length + Long.BYTES)
                .put(content)
                .putLong(identity(topic).add(content).value())
                .array();
    }

    /** The oldest go first, and among them the drafts of runs that were killed. */
    private static void prune(Path folder) throws IOException {
        List<Map.Entry<File, Long>> files;
        try (Stream<Path> listed = Files.list(folder)) {
            files = listed.map(Path::toFile)
                    .filter(file -> file.getName().contains(".bin"))
                    .map(file -> Map.entry(file, -file.lastModified()))
                    .sorted(Map.Entry.comparingByValue())
                    .toList();
        }
        long bytes = 0;
        for (int i = 0; i < files.size(); i++) {
            bytes += files.get(i).getKey().length();
            if (bytes > MAX_BYTES || i >= MAX_FILES) {
                files.get(i).getKey().delete();
            }
        }
    }
}
