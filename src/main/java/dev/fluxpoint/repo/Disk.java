package dev.fluxpoint.repo;

import dev.fluxpoint.ratchet.CannotCheck;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/**
 * Files by their UTF-8 names under a root. Names beyond ASCII travel as URIs, which the JDK maps to bytes in any
 * locale.
 */
public final class Disk {
    static final int MAX_BYTES = 32 << 20;

    private final Path root;
    private final boolean plainRoot;

    public Disk(Path root) {
        try {
            this.root = root.toRealPath();
        } catch (IOException e) {
            throw new CannotCheck(root + " does not exist or cannot be opened. Name the repository's folder.", e);
        }
        this.plainRoot = isAscii(this.root.toString()) && this.root.toString().indexOf('?') < 0;
        if (!Files.isDirectory(root)) {
            throw new CannotCheck(root + " is not a folder. Name the repository's folder.");
        }
    }

    public Path root() {
        return root;
    }

    public Path file(String path) {
        if (isAscii(path)) {
            return root.resolve(path);
        }
        StringBuilder uri = new StringBuilder(root.toUri().toString());
        for (byte b : path.getBytes(StandardCharsets.UTF_8)) {
            uri.append(b == '/' ? "/" : "%" + HexFormat.of().toHexDigits(b));
        }
        return Path.of(URI.create(uri.toString()));
    }

    /** Whether the path leads to something that is under the root, whatever links are on the way. */
    public boolean isInside(String path) {
        try {
            return file(path).toRealPath().startsWith(root);
        } catch (IOException | IllegalArgumentException absent) {
            return false;
        }
    }

    public boolean hasFile(String path) {
        return isInside(path) && Files.isRegularFile(file(path));
    }

    public byte[] read(String path) {
        try (InputStream in = open(path)) {
            if (in.available() > MAX_BYTES) {
                throw tooLarge(path);
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new CannotCheck(path + " cannot be read (" + e + "). Make it readable, or exclude it.", e);
        }
    }

    /** The older stream reads many small files in half the time, but takes only names that the locale can spell. */
    private InputStream open(String path) throws IOException {
        return plainRoot && isAscii(path)
                ? new FileInputStream(root + File.separator + path)
                : Files.newInputStream(file(path));
    }

    static CannotCheck tooLarge(String path) {
        return new CannotCheck(path + " is over the limit of 32 MiB. Split it, or exclude it in the policy.");
    }

    public static String name(Path file) {
        String name = String.valueOf(file.getFileName());
        if (isAscii(name) && name.indexOf('?') < 0) {
            return name;
        }
        String path = file.toUri().getPath();
        int end = path.length() - (path.endsWith("/") ? 1 : 0);
        return path.substring(path.lastIndexOf('/', end - 1) + 1, end);
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0x7f) {
                return false;
            }
        }
        return true;
    }
}
