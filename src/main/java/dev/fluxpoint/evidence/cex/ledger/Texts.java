package dev.fluxpoint.evidence.cex.ledger;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Disk;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Reads and replaces whole files under the root, never through a link that leaves it. */
public final class Texts {
    private Texts() {}

    /** Empty when there is no such file. */
    public static byte[] bytes(Disk disk, String path) {
        requireInside(disk, path);
        return Files.exists(disk.file(path)) ? disk.read(path) : new byte[0];
    }

    public static String read(Disk disk, String path) {
        return new Source(path, bytes(disk, path)).text();
    }

    /** Adds lines, ending them as the file's others end. */
    public static void append(Disk disk, String path, String lines) {
        String old = new String(bytes(disk, path), StandardCharsets.ISO_8859_1);
        String added = (old.isEmpty() || old.endsWith("\n") ? "" : "\n") + lines;
        write(disk, path, (old + endedLike(old, added)).getBytes(StandardCharsets.ISO_8859_1));
    }

    public static String endedLike(String text, String lines) {
        return text.contains("\r\n") ? lines.replace("\n", "\r\n") : lines;
    }

    public static void write(Disk disk, String path, String text) {
        write(disk, path, text.getBytes(StandardCharsets.UTF_8));
    }

    /** No reader meets half of the file. */
    public static void write(Disk disk, String path, byte[] bytes) {
        requireInside(disk, path);
        Path file = disk.file(path);
        Path draft = disk.file(path + "." + UUID.randomUUID() + ".tmp");
        try {
            Files.createDirectories(disk.file(Paths.folder(path)));
            try {
                Files.write(draft, bytes);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new CannotCheck(path + " cannot be written (" + e + "). Make it writable.", e);
        }
    }

    private static void requireInside(Disk disk, String path) {
        String nearest = path;
        while (!nearest.isEmpty() && !Files.exists(disk.file(nearest), LinkOption.NOFOLLOW_LINKS)) {
            nearest = Paths.folder(nearest);
        }
        if (!disk.isInside(nearest)) {
            throw new CannotCheck(nearest + " links to a place outside the root. Put the real thing there.");
        }
    }
}
