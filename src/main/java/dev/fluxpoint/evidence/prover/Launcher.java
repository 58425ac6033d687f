package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.process.Child;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.process.Output;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Starts the programs of one prover, which share its time limit, and tells how they are getting on. */
final class Launcher {
    static final boolean WINDOWS = File.separatorChar == '\\';

    private static final int MAX_OUTPUT = 64 << 20;
    private static final Duration HEARTBEAT = Duration.ofSeconds(15);

    private final Prover prover;
    private final Path directory;
    private final Map<String, String> environment;
    private final Consumer<String> progress;
    private final long started = System.nanoTime();
    private Duration told = Duration.ZERO;

    Launcher(Prover prover, Path directory, Map<String, String> environment, Consumer<String> progress) {
        this.prover = prover;
        this.directory = directory;
        this.environment = environment;
        this.progress = progress;
    }

    /** A name is looked for on the PATH, and a path from the prover's folder. */
    Optional<Path> find(String program) {
        Stream<String> folders = program.contains("/") || program.contains(File.separator)
                ? Stream.of("")
                : environment.entrySet().stream()
                        .filter(variable -> variable.getKey().equals("PATH")
                                || (WINDOWS && variable.getKey().equalsIgnoreCase("PATH")))
                        .flatMap(variable -> Stream.of(variable.getValue().split(File.pathSeparator)))
                        .filter(folder -> !folder.isEmpty());
        List<String> endings = WINDOWS ? List.of(".exe", ".cmd", ".bat", "") : List.of("");
        return folders.flatMap(folder ->
                        endings.stream().map(ending -> directory.resolve(folder).resolve(program + ending)))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    /** However it ends; see {@link #whole}. */
    Exit start(List<String> command) {
        List<String> resolved = new ArrayList<>(command);
        resolved.set(
                0,
                find(command.get(0))
                        .orElseThrow(() -> missing("`" + command.get(0) + "` was not found"))
                        .toString());
        Duration left = prover.limit().minus(elapsed());
        try {
            return Child.run(new Command(resolved, directory, environment, left, MAX_OUTPUT), new byte[0], this::beat);
        } catch (IOException e) {
            throw missing("`" + command.get(0) + "` does not start (" + e.getMessage() + ")");
        }
    }

    /** The same, once it is known to have ended in time with all of its output kept. */
    Exit whole(Exit exit) {
        if (exit.timedOut()) {
            throw new CannotCheck(prover.name() + " was ended at its time limit of "
                    + prover.limit().toSeconds()
                    + " s. Speed the proofs up, or give it a longer `timeout` in the policy.");
        }
        if (!exit.out().isWhole()) {
            throw new CannotCheck(prover.name() + " printed more than 64 MiB, or left a process that goes on printing,"
                    + " so its verdict cannot be read. Make it print less.");
        }
        return exit;
    }

    CannotCheck missing(String cause) {
        return new CannotCheck("The policy needs " + prover.name() + ", but " + cause + ". " + prover.tool().cure);
    }

    Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    private void beat(Output out) {
        if (elapsed().minus(told).compareTo(HEARTBEAT) >= 0) {
            told = elapsed();
            String last = Printed.lastLines(out.tail(), 1);
            progress.accept(
                    prover.name() + " has run for " + told.toSeconds() + " s" + (last.isEmpty() ? "." : ": " + last));
        }
    }
}
