package dev.fluxpoint.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.report.Line;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** A command that keeps another tool's flags and exit codes. Its {@code exitCodeOnInvalidInput} is that of any error. */
abstract class LoopCommand {
    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @CommandLine.Option(names = "--json", description = "Print JSON, and nothing else, on stdout.")
    boolean json;

    /** Gives the exit code. */
    abstract int perform(Console console, Clock clock);

    final int run(List<String> words, Console console) {
        CommandLine line = new CommandLine(this).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
        try {
            line.parseArgs(words.toArray(new String[0]));
            if (help) {
                line.usage(console.out());
                return 0;
            }
            return perform(console, Clock.system(ZoneId.systemDefault()));
        } catch (CommandLine.ParameterException e) {
            print(console.err(), List.of(e.getMessage() + ". See `" + line.getCommandName() + " --help`."));
        } catch (CannotCheck | InvalidPathException e) {
            print(console.err(), List.of(String.valueOf(e.getMessage())));
        }
        return line.getCommandSpec().exitCodeOnInvalidInput();
    }

    final void answer(Console console, JsonNode forPrograms, List<String> forPeople) {
        if (json) {
            console.out().print(Json.render(forPrograms));
        } else {
            print(console.out(), forPeople);
        }
    }

    static void print(PrintWriter stream, List<String> lines) {
        Console.print(
                stream,
                lines.stream().map(text -> new Line(Line.Level.INFO, text)).toList());
    }

    static OptionalLong optional(@Nullable Long number) {
        return number == null ? OptionalLong.empty() : OptionalLong.of(number);
    }
}
