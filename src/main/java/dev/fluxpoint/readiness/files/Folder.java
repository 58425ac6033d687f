package dev.fluxpoint.readiness.files;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A project's folder. A link is followed as long as it stays inside. */
public final class Folder {
    private final Disk disk;

    /** Throws {@link CannotCheck} when it is no folder. */
    public Folder(Path root) {
        this.disk = new Disk(root);
    }

    /** The content of a file that the user named, wherever it is. */
    public static byte[] readNamed(Path file, String cure) {
        try {
            Path real = file.toRealPath();
            return new Disk(real.resolveSibling(".")).read(Disk.name(real));
        } catch (IOException e) {
            throw new CannotCheck(file + " was not found. " + cure, e);
        }
    }

    public Path root() {
        return disk.root();
    }

    /** Also true of a link that leads nowhere, or outside. */
    public boolean exists(String path) {
        return Files.exists(disk.file(path), LinkOption.NOFOLLOW_LINKS);
    }

    /** Empty unless it is a regular file. */
    public Optional<byte[]> read(String path) {
        return disk.hasFile(path) ? Optional.of(disk.read(path)) : Optional.empty();
    }

    /** The first bytes of a regular file of any size. */
    public byte[] head(String path, int count) {
        try (InputStream content = Files.newInputStream(disk.file(path))) {
            return content.readNBytes(count);
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    /** The paths of the regular files directly in a folder, which is empty or ends with a slash. Links are left out. */
    public List<String> files(String folder) {
        return list(folder, entry -> Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS), "");
    }

    /** Likewise its folders, each ending with a slash. */
    public List<String> folders(String folder) {
        return list(folder, entry -> Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS), "/");
    }

    /** One key of fluxpoint's policy, as it is written. */
    public Optional<Yaml> setting(String key) {
        return read(Policy.FILE)
                .flatMap(bytes -> Yaml.parse(Policy.FILE, bytes))
                .map(policy -> policy.entries("key").get(key));
    }

    /** Replaces a file at once, and makes its folders. */
    public void write(String path, byte[] content) {
        Path file = disk.file(path).normalize();
        Path existing = file.resolveSibling(".").normalize();
        while (!Files.exists(existing)) {
            existing = existing.resolve("..").normalize();
        }
        try {
            if (!existing.toRealPath().startsWith(root())) {
                throw new CannotCheck(path + " lies outside " + root() + ", and was not written.");
            }
            Path parent = Files.createDirectories(file.resolveSibling(".").normalize());
            Path draft = parent.resolve(".fluxpoint-" + ProcessHandle.current().pid() + ".tmp");
            try {
                Files.move(
                        Files.write(draft, content, StandardOpenOption.CREATE_NEW),
                        file,
                        StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new CannotCheck(path + " cannot be written (" + e + "). Make its folder writable.", e);
        }
    }

    private List<String> list(String folder, Predicate<Path> wanted, String ending) {
        if (!disk.isInside(folder) || !Files.isDirectory(disk.file(folder))) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(disk.file(folder))) {
            return entries.filter(wanted)
                    .map(Disk::name)
                    .sorted()
                    .map(name -> folder + name + ending)
                    .toList();
        } catch (IOException e) {
            throw unreadable(folder, e);
        }
    }

    private static CannotCheck unreadable(String path, IOException cause) {
        return new CannotCheck(path + " cannot be read (" + cause + "). Make it readable.", cause);
    }
}
