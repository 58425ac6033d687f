package dev.fluxpoint.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.process.Child;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.repo.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** A folder with real git in it, untouched by the machine's git settings, and an engine that reads {@link Toy}. */
public final class Sandbox {
    public final Path root;
    public final Map<String, String> environment = new HashMap<>();

    Toy toy = new Toy(1);
    List<Gauge> gauges = List.of();

    public Sandbox(Path root) {
        this.root = io(() -> Files.createDirectories(root));
        environment.put("PATH", System.getenv("PATH"));
        environment.put("GIT_CONFIG_NOSYSTEM", "1");
        for (String role : List.of("AUTHOR", "COMMITTER")) {
            environment.put("GIT_" + role + "_NAME", "Test");
            environment.put("GIT_" + role + "_EMAIL", "test@example.invalid");
        }
    }

    public Sandbox init() {
        return git("init", "-q", "-b", "main");
    }

    public Sandbox write(String path, String... lines) {
        Path file = new Disk(root).file(path);
        io(() -> Files.createDirectories(file.getParent()));
        io(() -> Files.writeString(file, String.join("\n", lines) + "\n"));
        return this;
    }

    public String read(String path) {
        return io(() -> Files.readString(new Disk(root).file(path)));
    }

    public Sandbox edit(String path, String from, String to) {
        assertThat(read(path)).contains(from);
        return write(path, read(path).replace(from, to).stripTrailing());
    }

    public Sandbox delete(String path) {
        try (Stream<Path> files = io(() -> Files.walk(root.resolve(path)))) {
            files.sorted(Comparator.reverseOrder()).forEach(file -> io(() -> Files.deleteIfExists(file)));
        }
        return this;
    }

    public Sandbox commit() {
        return git("add", "-A").git("commit", "-q", "--allow-empty", "-m", "Work");
    }

    public Sandbox git(String... arguments) {
        Exit exit = tryGit(arguments);
        assertThat(exit.succeeded())
                .as(
                        "git %s: %s%s",
                        List.of(arguments), exit.out().text(), exit.err().text())
                .isTrue();
        return this;
    }

    public Exit tryGit(String... arguments) {
        List<String> command = new ArrayList<>(List.of("git", "-c", "protocol.file.allow=always"));
        command.addAll(List.of(arguments));
        return io(
                () -> Child.run(new Command(command, root, environment, Duration.ofMinutes(2), 1 << 20), new byte[0]));
    }

    /** Every file under a folder, with its bytes. */
    public Map<String, String> snapshot(String folder) {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = io(() -> Files.walk(root.resolve(folder)))) {
            files.filter(Files::isRegularFile)
                    .forEach(file -> contents.put(
                            root.relativize(file).toString(),
                            io(() -> Files.readString(file, StandardCharsets.ISO_8859_1))));
        }
        return contents;
    }

    Sandbox policy(String... lines) {
        return write(".fluxpoint/config.yaml", lines);
    }

    Engine engine() {
        return new Engine(new Catalogue(List.of(toy), gauges));
    }

    Request request(String since, String until, boolean strict) {
        return new Request(root, since, until, Set.of(), strict, environment);
    }

    Outcome check() {
        return since(null);
    }

    Outcome since(String ref) {
        return engine().check(request(ref, null, false));
    }

    Outcome strict(String ref) {
        return engine().check(request(ref, null, true));
    }

    Outcome baseline(String reason) {
        return engine().baseline(request(null, null, false), reason);
    }

    Sandbox record() {
        assertThat(baseline(null).verdict()).isEqualTo(Verdict.PASS);
        return this;
    }

    Sandbox accept(String since, String... only) {
        Outcome outcome = engine().accept(request(since, null, false), "It is meant", Set.of(only));
        assertThat(told(outcome)).isNotEmpty().allMatch(line -> line.startsWith("accepted "));
        return this;
    }

    /** The errors, and each finding but the gains as "SEVERITY RULE SUBJECT". */
    static List<String> told(Outcome outcome) {
        List<String> told = new ArrayList<>();
        outcome.errors().forEach(error -> told.add("error " + error));
        for (Ruling ruling : outcome.findings()) {
            Change change = ruling.finding().change();
            if (change != Change.IMPROVED) {
                told.add(String.join(
                        " ",
                        change.isLoss() ? ruling.severity().id() : change.id(),
                        ruling.finding().rule().id(),
                        ruling.finding().site().subject()));
            }
        }
        return told;
    }

    /** The one error of a run that could not check. */
    static String error(Outcome outcome) {
        assertThat(outcome.verdict()).isEqualTo(Verdict.ERROR);
        assertThat(outcome.errors()).hasSize(1);
        return outcome.errors().get(0);
    }

    private static <T> T io(Callable<T> step) {
        try {
            return step.call();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
