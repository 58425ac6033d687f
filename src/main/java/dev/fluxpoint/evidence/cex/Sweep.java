package dev.fluxpoint.evidence.cex;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.cex.ledger.Sightings;
import dev.fluxpoint.evidence.cex.ledger.Texts;
import dev.fluxpoint.evidence.cex.read.Format;
import dev.fluxpoint.evidence.cex.read.JqwikReport;
import dev.fluxpoint.evidence.cex.read.Log;
import dev.fluxpoint.evidence.prover.Prove;
import dev.fluxpoint.evidence.prover.Tool;
import dev.fluxpoint.evidence.runs.ModuleReports;
import dev.fluxpoint.process.Child;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Disk;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the properties under seeds that no earlier sweep used, and records what they find. */
public final class Sweep {
    private static final Duration LIMIT = Duration.ofHours(1);

    private final Bench bench;
    private final Disk disk;
    private final Fuzz fuzz;
    private final Clerk clerk;

    public Sweep(Bench bench) {
        this.bench = bench;
        disk = new Disk(bench.root());
        fuzz = Fuzz.in(disk)
                .orElseThrow(() ->
                        new CannotCheck("There is no " + Fuzz.FILE + " to say what a sweep runs. " + Fuzz.EXAMPLE));
        clerk = new Clerk(bench);
    }

    /** A width that is null is the file's. A run that ends without a verdict stops the sweep, which then does not count. */
    public void run(@Nullable Integer seeds, @Nullable Integer maxSuccess, Consumer<String> progress) {
        int count = seeds == null ? fuzz.seeds() : seeds;
        int tries = maxSuccess == null ? fuzz.maxSuccess() : maxSuccess;
        if (count < 1 || tries < 1) {
            throw new CannotCheck("A sweep needs at least one seed and one try. Give numbers from 1 up.");
        }
        Optional<Format> format = fuzz.tool().isEmpty() ? Optional.empty() : Optional.of(Format.named(fuzz.tool()));
        List<String> folders = fuzz.tool().equals("aiken") && !fuzz.hasOwnCommand()
                ? Prove.folders(bench.policy(), Tool.AIKEN)
                : List.of();
        long first = fuzz.nextSeed();
        int found = 0;
        int failing = 0;
        for (long seed = first; seed < first + count; seed++) {
            String command = fuzz.command()
                    .replace("{seed}", "" + seed)
                    .replace("{max_success}", "" + tries)
                    .replace("{{", "{")
                    .replace("}}", "}");
            progress.accept("Seed " + seed + ": " + command);
            boolean failed = false;
            for (String folder : folders.isEmpty() ? List.of("") : folders) {
                long started = System.currentTimeMillis();
                Exit exit = execute(command, folder);
                failed |= exit.code() != 0;
                found += exit.code() == 0 ? 0 : clerk.record(failures(exit, format, folder, started));
            }
            failing += failed ? 1 : 0;
        }
        ObjectNode last = JsonNodeFactory.instance
                .objectNode()
                .put("from", first)
                .put("to", first + count - 1)
                .put("seeds", count)
                .put("maxSuccess", tries)
                .put("found", found)
                .put("failingSeeds", failing)
                .put("headSha", History.head(bench))
                .put("when", Row.stamp(Instant.now()));
        Texts.write(disk, Fuzz.FILE, fuzz.after(last));
        bench.notes()
                .examined("Swept the seeds " + first + " to " + (first + count - 1) + ": " + failing
                        + " failed; new counterexamples: " + found + ". Commit " + Fuzz.FILE + ".");
    }

    private Exit execute(String command, String folder) {
        List<String> shell =
                File.separatorChar == '\\' ? List.of("cmd", "/c", command) : List.of("/bin/sh", "-c", command);
        try {
            Exit exit = Child.run(
                    new Command(shell, disk.file(folder), bench.environment(), LIMIT, Log.MAX_BYTES), new byte[0]);
            if (exit.timedOut()) {
                throw new CannotCheck(
                        "`" + command + "` did not end within an hour. Lower maxSuccess in " + Fuzz.FILE + ".");
            }
            return exit;
        } catch (IOException e) {
            throw new CannotCheck(
                    "`" + command + "` cannot be started (" + e.getMessage() + "). Check " + Fuzz.FILE + ".", e);
        }
    }

    /** A failure that holds none, such as a compile error, explored nothing. */
    private List<Row> failures(Exit exit, Optional<Format> named, String folder, long started) {
        Log out = new Log(disk, "The sweep's output", exit.out().text(), OptionalInt.of(exit.code()), folder);
        Log both = out.followedBy(exit.err().text());
        Log log = out.text().stripLeading().startsWith("{") ? out : both;
        try {
            Format format = named.or(() -> Format.of(log)).orElse(Format.JQWIK);
            List<Row> rows = format == Format.JQWIK ? reportedSince(started) : format.read(log);
            if (rows.isEmpty()) {
                throw new CannotCheck(
                        "A run of the sweep exited with " + exit.code() + " and no counterexample. Mend that first.");
            }
            return rows;
        } catch (CannotCheck e) {
            throw new CannotCheck(
                    e.getMessage() + " Its output is in " + new Sightings(disk).keepUnread(both.text()) + ".", e);
        }
    }

    private List<Row> reportedSince(long started) {
        return Catcher.modules(bench).stream()
                .flatMap(module -> new ModuleReports(bench, module).all().stream())
                .filter(report -> report.toFile().lastModified() / 1000 >= started / 1000)
                .flatMap(report -> JqwikReport.read(report).stream())
                .toList();
    }
}
