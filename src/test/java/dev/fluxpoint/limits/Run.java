package dev.fluxpoint.limits;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.cli.Main;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.process.Child;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the real command line said, in a heap of 64 MiB. */
record Run(int code, List<String> errors, List<String> notices, String printed) {
    static final long SOURCE_LIMIT = 32L << 20;
    static final long REPORT_LIMIT = 1L << 30;

    /** The time limit only ends a hang. */
    static Run of(Sandbox repo, String arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> new File(entry).getAbsolutePath())
                        .collect(Collectors.joining(File.pathSeparator)),
                Main.class.getName()));
        command.addAll(List.of((arguments + " --json").split(" ")));
        Exit exit = Child.run(
                new Command(command, repo.root, repo.environment, Duration.ofMinutes(2), 1 << 22), new byte[0]);
        String printed = exit.out().text() + exit.err().text();
        assertThat(exit.timedOut()).as("`%s` hangs", arguments).isFalse();
        assertThat(printed).doesNotContain("Please report it", "fault in fluxpoint");
        JsonNode report = new ObjectMapper().readTree(exit.out().text());
        return new Run(exit.code(), texts(report, "errors"), texts(report, "notices"), printed);
    }

    /** A file of zeros that takes no room on disk. */
    static void sparse(Sandbox repo, String path, long size) throws IOException {
        try (RandomAccessFile file =
                new RandomAccessFile(repo.write(path).root.resolve(path).toFile(), "rw")) {
            file.setLength(size);
        }
    }

    /** For each file, an error of its own must name it and match the pattern. */
    void refuses(List<String> paths, String limit) {
        assertThat(paths)
                .as("Files without an error that names %s, in %s", limit, errors)
                .filteredOn(path -> errors.stream().noneMatch(error -> names(error, path, limit)))
                .isEmpty();
        assertThat(code).isEqualTo(2);
    }

    static boolean names(String message, String path, String limit) {
        return message.contains(path) && message.matches("(?s).*(" + limit + ").*");
    }

    private static List<String> texts(JsonNode report, String key) {
        return report.path(key).valueStream().map(JsonNode::asText).toList();
    }
}
