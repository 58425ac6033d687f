package dev.fluxpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Sandbox;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class StatusLineTest {
    private final StringWriter err = new StringWriter();

    @TempDir
    Path root;

    @Test
    void itCountsAndLeavesNothingBehind() throws InterruptedException {
        Sandbox repo = new Sandbox(root).write("A.lean", "theorem a : True := trivial");
        Call call = call(true, false, repo.environment);

        try (StatusLine line = new StatusLine(call, Duration.ZERO)) {
            awaitScreen("Listing files");
            Gate.baseline(line.following(call.request(Set.of())), null);
            awaitScreen("Recording files: 1 of 1");
            line.aside(() -> assertThat(screen()).isEmpty());
            awaitScreen("Recording files: 1 of 1");
        }

        assertThat(screen()).isEmpty();
        assertThat(err.toString()).doesNotContain("\n", "\u001b");
    }

    @ParameterizedTest
    @CsvSource({"false,false,xterm,0", "true,true,xterm,0", "true,false,dumb,0", "true,false,xterm,60"})
    void itIsSilentInAPipeInJsonOnADumbTerminalAndInAShortRun(boolean terminal, boolean json, String term, int moment)
            throws InterruptedException {
        StatusLine line = new StatusLine(call(terminal, json, Map.of("TERM", term)), Duration.ofSeconds(moment));
        Thread.sleep(150);
        line.close();

        assertThat(err.toString()).isEmpty();
    }

    private Call call(boolean terminal, boolean json, Map<String, String> environment) {
        return new Call(
                json ? Map.of(Option.JSON, List.of()) : Map.of(),
                new Console(
                        new PrintWriter(new StringWriter()), new PrintWriter(err), root, environment, () -> terminal));
    }

    private void awaitScreen(String text) throws InterruptedException {
        while (!screen().equals(text)) {
            Thread.sleep(5);
        }
    }

    /** The line as a terminal would show it. */
    private String screen() {
        StringBuilder line = new StringBuilder();
        for (String overwriting : err.toString().split("\r", -1)) {
            line.replace(0, overwriting.length(), overwriting);
        }
        return line.toString().strip();
    }
}
