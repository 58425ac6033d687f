package dev.fluxpoint.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Runs a program that is not trusted to clean up. Where there is {@code setsid}, it gets a process group of its own, which
 * is ended when it ends, and when this JVM dies, even by {@code kill -9}. Elsewhere it is a {@link Child}.
 */
public final class Job {
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final Optional<Path> SETSID = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .map(Path::of)
            .filter(Files::isExecutable)
            .findFirst();

    private Job() {}

    /** The arguments that, put before a program's, give it a session of its own; none where that cannot be done. */
    public static List<String> detaching() {
        return SETSID.map(Path::toString).stream().toList();
    }

    /** The arguments that have the system's shell run a command line. */
    public static List<String> shell(String line) {
        return WINDOWS ? List.of("cmd.exe", "/d", "/c", line) : List.of("/bin/sh", "-c", line);
    }

    /**
     * Runs it to its end.
     *
     * @throws NoSuchFileException when there is no such program
     * @throws java.io.InterruptedIOException when the thread is interrupted, which ends it
     */
    public static Exit run(Command command, byte[] input, Consumer<Output> watcher) throws IOException {
        List<String> arguments = new ArrayList<>(command.arguments());
        String name = arguments.get(0);
        arguments.set(
                0,
                find(name, command)
                        .orElseThrow(() -> new NoSuchFileException(name))
                        .toString());
        arguments.addAll(0, detaching());
        Command grouped = new Command(
                arguments, command.directory(), command.environment(), command.limit(), command.maxOutput());
        return Child.run(grouped, input, watcher, SETSID.isPresent() ? Reaper.get() : null);
    }

    /** By the command's own {@code PATH}, not this process's. */
    private static Optional<Path> find(String name, Command command) {
        Map<String, String> environment = command.environment();
        String path = environment.getOrDefault("PATH", environment.getOrDefault("Path", ""));
        Stream<Path> places = name.contains("/") || name.contains(File.separator)
                ? Stream.of(command.directory().resolve(name))
                : Stream.of(path.split(File.pathSeparator))
                        .filter(folder -> !folder.isEmpty())
                        .map(folder -> command.directory()
                                .resolve(folder)
                                .resolve(WINDOWS && !name.contains(".") ? name + ".exe" : name));
        return places.filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }
}
