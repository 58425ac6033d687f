package dev.fluxpoint.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheFileTest {
    private static final byte[] CONTENT = {1, 2, 3, 4, 5};

    @TempDir
    Path root;

    private Cache cache;
    private Path file;

    @BeforeEach
    void start() throws IOException {
        Files.createDirectory(root.resolve(".git"));
        cache = Cache.of(root);
        cache.write("a", CONTENT);
        file = files().get(0);
    }

    @Test
    void aFileThatIsCutOrHasAnyBitFlippedIsNotRead() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        assertThat(cache.read("a")).contains(ByteBuffer.wrap(CONTENT));

        for (int bit = 0; bit < whole.length * Byte.SIZE; bit++) {
            byte[] flipped = whole.clone();
            flipped[bit / Byte.SIZE] ^= (byte) (1 << bit % Byte.SIZE);
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, bit / Byte.SIZE), new byte[bit])) {
                Files.write(file, damaged);
                assertThat(cache.read("a")).isEmpty();
            }
        }
        cache.write("a", CONTENT);
        assertThat(cache.read("a")).isPresent();
    }

    @Test
    void aFileDoesNotAnswerUnderAnotherName() throws IOException {
        cache.write("b", CONTENT);
        Path other =
                files().stream().filter(each -> !each.equals(file)).findFirst().orElseThrow();

        Files.copy(file, other, StandardCopyOption.REPLACE_EXISTING);

        assertThat(cache.read("b")).isEmpty();
        assertThat(Cache.of(Files.createDirectory(root.resolve("inner"))).read("a"))
                .isEmpty();
    }

    @Test
    void anotherBuildOrJdkIsAnotherEdition() throws IOException {
        Path classes = Files.createDirectory(root.resolve("classes"));
        Path code = Files.writeString(classes.resolve("code"), "one");
        List<Long> before = List.of(Edition.of(code, "17"), Edition.of(classes, "17"));
        assertThat(before).contains(Edition.of(code, "17")).doesNotContain(Edition.of(code, "25"));

        FileTime time = Files.getLastModifiedTime(code);
        Files.setLastModifiedTime(Files.writeString(code, "two"), time);

        assertThat(before).doesNotContain(Edition.of(code, "17"), Edition.of(classes, "17"));
    }

    @Test
    void readersAmongWritersGetOneWritersWholeFile() {
        IntStream.range(0, 200).parallel().forEach(turn -> {
            byte[] content = new byte[50_000];
            Arrays.fill(content, (byte) turn);
            Cache.of(root).write("a", content);

            byte[] read = cache.read("a").orElseThrow().array();
            Arrays.fill(content, read[0]);
            assertThat(read).isEqualTo(content);
        });
    }

    @Test
    void theOldestFilesGoWhenThereAreTooManyBytes() throws IOException {
        Path draft = Path.of(file + ".123");
        try (RandomAccessFile leftByAKilledRun = new RandomAccessFile(draft.toFile(), "rw")) {
            leftByAKilledRun.setLength(Cache.MAX_BYTES);
        }
        Files.setLastModifiedTime(draft, FileTime.fromMillis(0));

        cache.write("b", CONTENT);
        cache.write("c", new byte[Cache.MAX_BYTES]);

        assertThat(files()).hasSize(2).contains(file);
    }

    @Test
    void theOldestFilesGoWhenThereAreTooMany() throws IOException {
        for (int i = 0; i < Cache.MAX_FILES; i++) {
            Files.setLastModifiedTime(Files.createFile(file.resolveSibling(i + ".bin")), FileTime.fromMillis(i));
        }

        cache.write("b", CONTENT);

        assertThat(files()).hasSize(Cache.MAX_FILES).contains(file);
    }

    @Test
    void withoutGitNothingIsWrittenThroughALink(@TempDir Path folder) throws IOException {
        Path plain = Files.createDirectory(folder.resolve("plain"));
        Files.createSymbolicLink(plain.resolve(".fluxpoint"), folder);

        Cache.of(plain).write("a", CONTENT);

        assertThat(folder.resolve("local")).doesNotExist();
    }

    @Test
    void rowsComeBackAsTheyWere() {
        List<List<String>> rows = List.of(List.of(), List.of("", "a\n\0", "\uD800"), List.of("a\n\0", "größe"));

        assertThat(Rows.read(ByteBuffer.wrap(Rows.write(rows)))).isEqualTo(rows);
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(root.resolve(".git/fluxpoint"))) {
            return files.filter(each -> !each.endsWith(".gitignore")).toList();
        }
    }
}
