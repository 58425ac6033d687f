package dev.fluxpoint.cli;

import dev.fluxpoint.report.Line;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** What a command has of the process that it runs in. */
record Console(
        PrintWriter out,
        PrintWriter err,
        Path directory,
        Map<String, String> environment,
        BooleanSupplier errIsTerminal) {
    Console(PrintWriter out, PrintWriter err, Path directory, Map<String, String> environment) {
        this(out, err, directory, environment, () -> false);
    }

    static void print(PrintWriter stream, List<Line> lines) {
        lines.forEach(line -> stream.println(line.text()));
        stream.flush();
    }
}
