package dev.fluxpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Sandbox;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each file that people edit, as editors save it and with a slip in it. */
class EditedFilesTest {
    /**
     * @param shows what the command says only if it has read the file
     * @param slip turns {@code sound} into what cannot be read, on line {@code line}
     */
    record Edited(String path, String text, String command, String shows, String sound, String slip, int line) {
        @Override
        public String toString() {
            return path;
        }
    }

    @TempDir
    Path folder;

    static Stream<Edited> files() {
        return Stream.of(
                new Edited(
                        ".fluxpoint/config.yaml",
                        "excludes: [vendor]\nseverities:\n  test-removed: warn",
                        "debt",
                        "severities.test-removed: warn",
                        "warn",
                        "never",
                        3),
                new Edited(
                        "gate.yaml",
                        "version: 1\ndenylist: ['a/**']\nmaxFiles: 2",
                        "gate check --action commit --paths a/b",
                        "denylist",
                        "2",
                        "two",
                        3),
                new Edited(
                        "specs/program.md",
                        "---\noutput: .\niterations: 7\nscope: [src]\nverify: 'true'\n---\n## Goal\nAdd.\n"
                                + "## Success Criteria\n- [ ] (hard) It adds",
                        "loop validate",
                        "at most 7 rounds",
                        "7",
                        "seven",
                        3),
                new Edited(
                        "steps.json",
                        "[\n{\"id\": \"a\",\n\"prompt\": \"Go\",\n\"depends_on\": [\"gone\"]}\n]",
                        "workflow --steps steps.json --worker-cmd false --no-ui",
                        "gone",
                        "\"Go\"",
                        "Go",
                        3),
                new Edited(
                        ".fluxpoint-budget.json",
                        "{\n\"exUnits\": {\n\"mem\": 1234}\n}",
                        "plutus-budget --since HEAD",
                        "1,234",
                        "1234",
                        "\"n/a\"",
                        3));
    }

    @ParameterizedTest
    @MethodSource("files")
    void readsTheSameWithAByteOrderMarkCrlfAndBlankLines(Edited file) {
        String plain = said(file, file.text);
        assertThat(plain).contains(file.shows);
        String saved = "\uFEFF" + (file.text + "\n\n").replace("\n", "\r\n\r\n");
        assertThat(said(file, saved).replaceAll(":\\[\\d+,", "")).isEqualTo(plain.replaceAll(":\\[\\d+,", ""));
    }

    @ParameterizedTest
    @MethodSource("files")
    void aSlipIsToldWithItsLine(Edited file) {
        assertThat(said(file, file.text.replace(file.sound, file.slip))).contains(file.path + ":" + file.line);
    }

    private String said(Edited file, String text) {
        Sandbox repo = new Sandbox(folder.resolve("repo"));
        if (!Files.exists(repo.root.resolve(".git"))) {
            repo.init().write("specs/restrictions.md", "# Restrictions").commit();
        }
        repo.environment.put("FLUXPOINT_HOME", folder.resolve("home").toString());
        repo.write(file.path, text);
        StringWriter all = new StringWriter();
        PrintWriter both = new PrintWriter(all);
        int code = Shell.run(new Console(both, both, repo.root, repo.environment), file.command.split(" "));
        return code + " " + all;
    }
}
