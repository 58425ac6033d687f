package dev.fluxpoint.evidence.cex.read;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one run of a tool printed.
 *
 * @param name what messages call it: its path from the root where it has one
 * @param text with LF line ends, and without colours
 * @param exit the tool's exit code, where that is known
 * @param folder where the tool ran, from the root
 */
public record Log(Disk disk, String name, String text, OptionalInt exit, String folder) {
    /** What is read of one run, in bytes. */
    public static final int MAX_BYTES = 128 << 20;

    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]");
    private static final Pattern SPACE = Pattern.compile("[\\p{IsWhite_Space}\\x1c-\\x1f]+");

    public Log {
        text = COLOUR.matcher(text.replace("\r\n", "\n")).replaceAll("");
    }

    public static Log of(Disk disk, Path file, OptionalInt exit, String folder) {
        String name = inside(disk, file);
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > MAX_BYTES) {
                throw tooLarge(name);
            }
            return of(disk, name, in, exit, folder);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    public static Log of(Disk disk, String name, InputStream in, OptionalInt exit, String folder) {
        try {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw tooLarge(name);
            }
            return new Log(disk, name, new Source(name, bytes).text(), exit, folder);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private static CannotCheck unreadable(String name, IOException cause) {
        return new CannotCheck(
                name + " cannot be read (" + cause + "). Name a file that holds a tool's output.", cause);
    }

    private static CannotCheck tooLarge(String name) {
        return new CannotCheck(name + " is over the limit of 128 MiB for a tool's output. Cut it down to the failure.");
    }

    public Log named(String other) {
        return new Log(disk, other, text, exit, folder);
    }

    /** With what the tool wrote to its other stream. */
    public Log followedBy(String more) {
        return new Log(disk, name, text + "\n" + more, exit, folder);
    }

    boolean has(String regex) {
        return find(regex, text).isPresent();
    }

    public CannotCheck unrecognised() {
        return refusal(
                (text.isBlank() ? "is empty" : "is not the output of a tool that fluxpoint knows")
                        + ". Name a Surefire report, or what TLC, Apalache, Quint, Dafny, Kani, Aiken, fast-check or proptest printed.");
    }

    CannotCheck refusal(String cause) {
        return new CannotCheck(name + " " + cause);
    }

    /** A path that the tool printed, from the root if it lies under it. */
    String path(String printed) {
        String path = printed.replace('\\', '/').replaceFirst("^file://", "");
        try {
            return Path.of(path).isAbsolute()
                    ? inside(disk, Path.of(path))
                    : path.isEmpty() || folder.isEmpty() ? path : Paths.resolve(folder, path);
        } catch (InvalidPathException e) {
            return path;
        }
    }

    /** The file's path from the root, or its whole path when it lies elsewhere. */
    public static String inside(Disk disk, Path file) {
        Path real;
        try {
            real = file.toRealPath();
        } catch (IOException absent) {
            real = file.toAbsolutePath().normalize();
        }
        return (real.startsWith(disk.root()) ? disk.root().relativize(real) : real)
                .toString()
                .replace('\\', '/');
    }

    /** The first match; {@code ^} and {@code $} stand at each line. */
    static Optional<MatchResult> find(String regex, String text) {
        return all(regex, text).findFirst();
    }

    static Stream<MatchResult> all(String regex, String text) {
        return Pattern.compile(regex, Pattern.MULTILINE | Pattern.UNIX_LINES)
                .matcher(text)
                .results();
    }

    /** The first group of the first match, or nothing. */
    static String group(String regex, String text) {
        return find(regex, text).map(match -> match.group(1)).orElse("");
    }

    static @Nullable BigInteger number(String regex, String text) {
        return find(regex, text).map(match -> new BigInteger(match.group(1))).orElse(null);
    }

    /** The spelling that ids are made from: single spaces, and no comma before a closing bracket. */
    public static String tidy(String text) {
        return SPACE.matcher(text).replaceAll(" ").strip().replaceAll(", ?(?=[}\\])])", "");
    }
}
