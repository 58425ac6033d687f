package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.store.Glob;
import dev.fluxpoint.store.Policy;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;

/** One prover at work: what its driver can run, and where the failed proofs are gathered. */
final class Job {
    final Bench bench;
    final Prover prover;
    final Workspace workspace;
    final Path directory;
    final Launcher launcher;
    final Function<Job, Path> tlc;
    final String sources;
    final Set<Finding> failures = new LinkedHashSet<>();
    final List<CannotCheck> errors = new ArrayList<>();
    final List<Transcript> transcripts = new ArrayList<>();

    /** The proof of one file or model, which gives how much it proved. */
    interface Check<T> {
        long of(T unit) throws IOException;
    }

    /** Of one run that is kept. */
    record Label(String step, String version, String seed) {
        Label(String step, String version) {
            this(step, version, "");
        }
    }

    Job(Bench bench, Prover prover, Workspace workspace) {
        this(bench, prover, workspace, TlcJar::find);
    }

    Job(Bench bench, Prover prover, Workspace workspace, Function<Job, Path> tlc) {
        this.bench = bench;
        this.prover = prover;
        this.workspace = workspace;
        this.tlc = tlc;
        this.directory = workspace.disk.file(prover.folder());
        if (!Files.isDirectory(directory) || !workspace.disk.isInside(prover.folder())) {
            throw new CannotCheck(Policy.FILE + " lists " + prover.name()
                    + ", but the repository has no such folder. Restore it, or correct `dir`.");
        }
        this.launcher = new Launcher(prover, directory, bench.environment(), workspace.progress);
        this.sources = Fingerprint.ofSources(bench, prover.tool(), prover.folder());
    }

    /** Checks each unit, and adds up what was proved. One that gives no verdict does not stop the rest; the time limit does. */
    <T> long each(List<T> units, Check<T> check) throws IOException {
        long proved = 0;
        for (T unit : units) {
            try {
                proved += check.of(unit);
            } catch (CannotCheck e) {
                errors.add(e);
                if (launcher.elapsed().compareTo(prover.limit()) >= 0) {
                    break;
                }
            }
        }
        return proved;
    }

    /** The tool's program, or the one that the policy names instead, with these words. */
    List<String> command(String usual, String... words) {
        return with(List.of(prover.setting("executable").orElse(usual)), List.of(words));
    }

    static List<String> with(List<String> command, List<String> more) {
        List<String> all = new ArrayList<>(command);
        all.addAll(more);
        return all;
    }

    /** Runs a program whose output is not kept. */
    Printed ask(List<String> command) {
        return Printed.of(launcher.whole(launcher.start(command)));
    }

    String version(List<String> command) {
        Printed answer = ask(command);
        return answer.out()
                .lines()
                .filter(line -> answer.code() == 0 && !line.isBlank())
                .findFirst()
                .orElseThrow(() -> launcher.missing(
                        "`" + String.join(" ", command) + "` gives no version (" + answer.ending() + ")"))
                .strip();
    }

    Printed run(Label label, List<String> command) throws IOException {
        return run(label, place -> command);
    }

    /** Runs the prover, and keeps its output however it ends. The command is given the folder where that will lie. */
    Printed run(Label label, Function<Path, List<String>> commandFor) throws IOException {
        Path place = workspace.place(prover.tool());
        List<String> command = commandFor.apply(place);
        workspace.progress.accept("Running " + prover.name() + (label.step().isEmpty() ? "" : ": " + label.step()));
        Exit exit = launcher.start(command);
        String version = label.version().isEmpty() && prover.tool() == Tool.TLC
                ? Printed.of(exit)
                        .last("^TLC2 Version .*")
                        .map(MatchResult::group)
                        .orElse("")
                : label.version();
        Transcript transcript = new Transcript(
                place,
                new Transcript.Run(
                        prover.tool(),
                        label.step(),
                        prover.folder(),
                        command,
                        exit.code(),
                        !exit.timedOut() && exit.out().isWhole(),
                        version,
                        label.seed(),
                        sources,
                        System.currentTimeMillis()));
        Workspace.keep(transcript, exit);
        transcripts.add(transcript);
        return Printed.of(launcher.whole(exit));
    }

    /** The wanted files of its folder that the policy does not exclude, from the root. */
    List<String> files(Predicate<String> wanted) {
        return bench.tree().under(prover.folder()).stream()
                .filter(path -> !bench.policy().isExcluded(path) && wanted.test(path))
                .toList();
    }

    /** The files that the policy names, if it names any. Each pattern must find one. */
    Optional<List<String>> listed(Predicate<String> wanted) {
        Set<String> found = new LinkedHashSet<>();
        for (Glob glob : prover.files()) {
            List<String> matched = bench.tree().under(prover.folder()).stream()
                    .filter(path -> glob.matches(local(path)) && wanted.test(path))
                    .toList();
            if (matched.isEmpty()) {
                throw new CannotCheck(Policy.FILE + " gives " + prover.name() + " the files `" + glob
                        + "`, but it can check no such file. Restore them, or correct `files`.");
            }
            found.addAll(matched);
        }
        return found.isEmpty() ? Optional.empty() : Optional.of(List.copyOf(found));
    }

    /** For a file whose first word the prover would misread, and then complain of something else. */
    void requireUnmarked(String path) {
        if (new String(bench.tree().read(path), StandardCharsets.UTF_8).startsWith("\uFEFF")) {
            throw new CannotCheck(path + " starts with a byte order mark, which "
                    + prover.tool().id() + " misreads. Save it without one.");
        }
    }

    /** A path from the root, as seen from its folder. */
    String local(String path) {
        return path.substring(prover.folder().length());
    }

    /** The same, in a form that no program takes for an option. */
    String operand(String path) {
        String relative = directory.relativize(workspace.disk.file(path)).toString();
        return relative.startsWith("-") ? "./" + relative : relative;
    }

    String absolute(String printed) {
        return directory.resolve(printed).normalize().toString();
    }

    /** A path that the prover printed, from the root. */
    String fromRoot(String printed) {
        try {
            Path file = directory.resolve(printed).normalize();
            Path root = workspace.disk.root();
            return (file.startsWith(root) ? root.relativize(file) : file)
                    .toString()
                    .replace(File.separatorChar, '/');
        } catch (InvalidPathException notInThisLocale) {
            return prover.folder() + printed;
        }
    }

    void fail(String path, int line, String message) {
        failures.add(
                Finding.loss(ProverRules.FAILED, new Site(path, line, prover.name()), Printed.brief(message), "", ""));
    }

    /** For a failure that names no place: the prover's entry in the policy stands for one. */
    void fail(String message) {
        fail(Policy.FILE, prover.fact().line(), message);
    }

    /** For output that holds no verdict. */
    CannotCheck noVerdict(Printed printed) {
        return new CannotCheck(prover.name() + " gave no verdict. " + printed.ending() + whereKept());
    }

    /** A sentence to add to a message; empty when nothing was kept. */
    String whereKept() {
        return transcripts.isEmpty()
                ? ""
                : " All of its output is in "
                        + fromRoot(
                                transcripts.get(transcripts.size() - 1).place().toString()) + ".";
    }
}
