package dev.fluxpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Sandbox;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CexCommandTest {
    private static final String ID = "cex_5c717cb6f273";

    @TempDir
    Path root;

    private final StringWriter printed = new StringWriter();

    private int run(String... words) {
        printed.getBuffer().setLength(0);
        PrintWriter stream = new PrintWriter(printed);
        return Shell.run(new Console(stream, stream, root, new Sandbox(root).environment), words);
    }

    @Test
    void aCounterexampleGoesFromOpenToRetired() {
        Sandbox files = new Sandbox(root).write("lib/pay.ak", "test bounded(input via pairs()) { fits(input) }");
        files.write("check.json", """
                {"modules": [{"name": "pay", "tests": [{"title": "bounded", "status": "fail", "counterexample": "(7, True)"}]}]}
                """);
        assertThat(run("baseline")).isZero();

        assertThat(run("cex", "ingest", "--tool", "aiken", "--from", "check.json", "--exit", "1"))
                .isZero();
        assertThat(run("cex-check")).isEqualTo(1);
        assertThat(run("cex", "pin", ID, "--file", "lib/pay.ak", "--test-name", ID))
                .isEqualTo(1);
        files.write("lib/old.ak", "test " + ID + "() { fits((7, True)) }");
        assertThat(run("cex", "pin", ID, "--file", "lib/old.ak", "--test-name", ID, "--root", "."))
                .isZero();
        assertThat(run("cex-check")).isZero();
        assertThat(run("cex", "retire", ID, "--reason", "@rush orders no longer exist"))
                .isZero();
        assertThat(run("cex", "list", "--json")).isZero();
        assertThat(printed.toString()).startsWith("{").contains("\"counterexamples\"", "\"status\": \"retired\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cex                              | 2 | Missing required subcommand
            cex retire cex_1                 | 2 | --reason
            cex pin cex_1                    | 2 | There is no counterexample cex_1
            cex ingest --tool tcl --from log | 2 | tlc
            cex ingest --from log            | 2 | log cannot be read
            cex sweep                        | 2 | .fluxpoint-fuzz.json
            help cex                         | 0 | retire
            cex pin --help                   | 0 | --test-name
            """)
    void misuseAndHelpSayWhatToDo(String words, int code, String text) {
        assertThat(run(words.split(" "))).isEqualTo(code);
        assertThat(printed.toString()).contains(text);
    }
}
