package dev.fluxpoint.readiness.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.readiness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilesTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-12-24                                    | 2026-12-24T00:00:00Z
            2026-12-24T10:00                              | 2026-12-24T08:00:00Z
            2026-12-24 10:00:01.123456789Z                | 2026-12-24T10:00:01.123456789Z
            2026-12-24T10:00-01:00                        | 2026-12-24T11:00:00Z
            2026-12-24T10:00+0100                         | 2026-12-24T09:00:00Z
            2026-12-24 10:00 UTC                          | 2026-12-24T10:00:00Z
            dec 24 2026                                   | 2026-12-23T22:00:00Z
            December 24, 2026 9:30                        | 2026-12-24T07:30:00Z
            Thu, 24 Dec 2026 10:00:00 GMT                 | 2026-12-24T10:00:00Z
            Thu Dec 24 2026 10:00:00 GMT+0100 (Some Time) | 2026-12-24T09:00:00Z
            2026/12/24                                    | 2026-12-23T22:00:00Z
            12/24/2026                                    | 2026-12-23T22:00:00Z
            2026-12-24T10                                 |
            2026-12-24 9:00                               |
            2026-12-24T10:00+02                           |
            2026-12-24T10:00.                             |
            2026-12-24-001                                |
            2026-12-24T10-00-00Z                          |
            2026-12-24T10:00Z[UTC]                        |
            """)
    void datesAreReadAsJavaScriptReadsThem(String text, Instant expected) {
        assertThat(Dates.parse(text, ZoneOffset.ofHours(2))).isEqualTo(Optional.ofNullable(expected));
    }

    @Test
    void trimmingTakesJavaScriptsWhiteSpace() {
        assertThat(Text.trim("\uFEFF\u00a0\t\u2028a \n b\u3000\r\n")).isEqualTo("a \n b");
        assertThat(Text.trim("\u001f")).isEqualTo("\u001f");
        assertThat(Text.trim(" \n")).isEmpty();
    }

    @Test
    void jsonIsLaidOutAsJavaScriptDoes() {
        assertThat(Json.render(Json.attempt("{\"a\":[],\"b\":{},\"c\":[\"é\"]}")))
                .isEqualTo("{\n  \"a\": [],\n  \"b\": {},\n  \"c\": [\n    \"é\"\n  ]\n}\n");
        assertThat(Json.attempt("{} {}").isMissingNode()).isTrue();
        assertThatThrownBy(() -> Json.parse("a.json", "{\n!", "Mend it."))
                .hasMessageStartingWith("a.json:2 is not valid JSON")
                .hasMessageEndingWith("Mend it.");
        assertThatThrownBy(() -> Json.parse("a.json", "[".repeat(2000), ""))
                .hasMessageStartingWith("a.json is not valid JSON");
    }

    @Test
    void nothingIsReadOrWrittenThroughALinkThatLeadsOutside() throws IOException {
        new Project(root).put("out/secret", "x").put("in/real/file", "y");
        Files.createSymbolicLink(root.resolve("in/docs"), root.resolve("out"));
        Files.createSymbolicLink(root.resolve("in/alias"), root.resolve("in/real/file"));
        Folder folder = new Folder(root.resolve("in"));

        assertThat(folder.read("docs/secret")).isEmpty();
        assertThat(folder.files("docs/")).isEmpty();
        assertThat(folder.read("alias").map(Text::of)).contains("y");
        assertThat(folder.folders("")).containsExactly("real/");
        assertThat(folder.files("")).isEmpty();
        assertThat(folder.files("real/file/")).isEmpty();
        assertThatThrownBy(() -> folder.write("docs/new/a", new byte[1])).hasMessageContaining("lies outside");
        assertThatThrownBy(() -> folder.write("../a", new byte[1])).hasMessageContaining("lies outside");
        assertThatThrownBy(() -> folder.write("real", new byte[1])).hasMessageContaining("real cannot be written");
        assertThatThrownBy(() -> folder.head("none", 1)).hasMessageContaining("none cannot be read");
        assertThat(folder.files("")).isEmpty();
        assertThat(root.resolve("out/new")).doesNotExist();
    }

    @Test
    void aNamedFileIsReadWhereverItIs() {
        new Project(root).put("a", "x");

        assertThat(Folder.readNamed(root.resolve("a"), "")).asString().isEqualTo("x");
        assertThatThrownBy(() -> Folder.readNamed(root.resolve("b"), "Name it."))
                .hasMessageEndingWith("b was not found. Name it.");
    }
}
