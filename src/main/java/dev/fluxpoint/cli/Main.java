package dev.fluxpoint.cli;

import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.guard.WarmUp;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** The entry point of the cli jar. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        int code = Verdict.ERROR.exitCode();
        try {
            warmUp(List.of(arguments));
            Console console = new Console(
                    open(FileDescriptor.out),
                    open(FileDescriptor.err),
                    Path.of("").toAbsolutePath(),
                    System.getenv(),
                    StatusLine::stderrIsTerminal);
            // Whatever a library prints must not land in the JSON on stdout.
            System.setOut(System.err);
            code = Shell.run(console, arguments);
        } catch (RuntimeException | Error e) {
            System.err.println("Could not check: " + e);
        } finally {
            // Also when memory is too short to say why: the JVM's own code for that would be 1, a regression.
            System.exit(code);
        }
    }

    /** On a guess, since reading the options properly takes time in which the other core would idle. */
    private static void warmUp(List<String> words) {
        int root = words.indexOf("--root") + 1;
        if (words.contains("--since")) {
            WarmUp.start(new File(root > 0 && root < words.size() ? words.get(root) : "."));
        }
    }

    private static PrintWriter open(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), false, StandardCharsets.UTF_8);
    }
}
