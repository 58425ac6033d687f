package dev.fluxpoint.repo;

import dev.fluxpoint.process.Child;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs git on the repository around the root, whichever one a hook's variables point at.  */
public final class Git {
    private static final Duration LIMIT = Duration.ofMinutes(10);
    private static final int MAX_OUTPUT = 1 << 29;
    private static final List<String> PROGRAM = List.of(
            "git",
            "--no-optional-locks",
            "--no-replace-objects",
            "-c",
            "core.fsmonitor=",
            "-c",
            "core.untrackedCache=false",
            "-c",
            "grep.fullName=false");
    private static final List<String> MISLEADING = List.of(
            "GIT_DIR",
            "GIT_WORK_TREE",
            "GIT_IMPLICIT_WORK_TREE",
            "GIT_INDEX_FILE",
            "GIT_COMMON_DIR",
            "GIT_PREFIX",
            "GIT_NAMESPACE",
            "GIT_GRAFT_FILE",
            "GIT_SHALLOW_FILE",
            "GIT_LITERAL_PATHSPECS",
            "GIT_GLOB_PATHSPECS",
            "GIT_NOGLOB_PATHSPECS",
            "GIT_ICASE_PATHSPECS");

    private final Path root;
    private final Map<String, String> environment;

    public Git(Path root, Map<String, String> inherited) {
        this.root = root;
        this.environment = new HashMap<>(inherited);
        MISLEADING.forEach(environment::remove);
        // A receive hook finds the pushed commits through these alone.
        if (!environment.containsKey("GIT_QUARANTINE_PATH")) {
            environment.remove("GIT_OBJECT_DIRECTORY");
            environment.remove("GIT_ALTERNATE_OBJECT_DIRECTORIES");
        }
        environment.put("LC_ALL", "C");
        environment.put("GIT_TERMINAL_PROMPT", "0");
    }

    public Command command(List<String> arguments) {
        List<String> all = new ArrayList<>(PROGRAM);
        all.addAll(arguments);
        return new Command(all, root, environment, LIMIT, MAX_OUTPUT);
    }

    /** Runs a command that may fail. */
    Exit attempt(List<String> arguments, String input) {
        try {
            Exit exit = Child.run(command(arguments), input.getBytes(StandardCharsets.UTF_8));
            if (exit.timedOut() || !exit.out().isWhole()) {
                throw new CannotCheck("git " + arguments.get(0) + " did not finish within ten minutes and 512 MiB of"
                        + " output. Run it by hand to see why.");
            }
            return exit;
        } catch (IOException e) {
            throw new CannotCheck("git cannot be run (" + e.getMessage() + "). Install it, on the PATH.", e);
        }
    }

    public Exit attempt(String... arguments) {
        return attempt(List.of(arguments), "");
    }

    public String output(String... arguments) {
        Exit exit = attempt(arguments);
        if (!exit.succeeded()) {
            throw new CannotCheck(
                    "git " + arguments[0] + " failed: " + exit.err().text().strip());
        }
        return exit.out().text();
    }

    /** The entries of a command's {@code -z} output. */
    public static List<String> entries(String output) {
        List<String> entries = new ArrayList<>();
        int start = 0;
        for (int end = output.indexOf('\0'); end >= 0; end = output.indexOf('\0', start)) {
            entries.add(output.substring(start, end));
            start = end + 1;
        }
        return entries;
    }
}
