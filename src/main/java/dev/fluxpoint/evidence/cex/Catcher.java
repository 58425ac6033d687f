package dev.fluxpoint.evidence.cex;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.ledger.Ledger;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.cex.ledger.Sighting;
import dev.fluxpoint.evidence.cex.ledger.Sightings;
import dev.fluxpoint.evidence.cex.read.Format;
import dev.fluxpoint.evidence.cex.read.JqwikReport;
import dev.fluxpoint.evidence.cex.read.Log;
import dev.fluxpoint.evidence.prover.Tool;
import dev.fluxpoint.evidence.prover.Transcript;
import dev.fluxpoint.evidence.prover.Transcripts;
import dev.fluxpoint.evidence.runs.ModuleReports;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Disk;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Takes counterexamples out of reports and provers' output, before the next build overwrites those. */
public final class Catcher {
    private static final int CHUNK = 1 << 16;
    private static final List<String> JQWIK = List.of("jqwik", "failed with sample");

    private final Disk disk;
    private final Consumer<CannotCheck> trouble;
    private final Sightings sightings;

    /** A report that cannot be read goes to {@code trouble}, and the others are still read. */
    public Catcher(Path root, Consumer<CannotCheck> trouble) {
        this.disk = new Disk(root);
        this.trouble = trouble;
        this.sightings = new Sightings(disk);
    }

    /** Those in these reports of Surefire or Failsafe. */
    public List<Sighting> inReports(List<Path> reports) {
        List<Sighting> found = new ArrayList<>();
        byte[] chunk = new byte[CHUNK];
        for (Path report : reports) {
            try {
                if (mentionsJqwik(report, chunk)) {
                    JqwikReport.read(report)
                            .forEach(row ->
                                    found.add(new Sighting(row, report.toFile().lastModified())));
                }
            } catch (CannotCheck e) {
                trouble.accept(e);
            }
        }
        return found;
    }

    /** Those in the failed runs that {@code prove} kept. A failure without a value is the prover's to report. */
    public List<Sighting> inProverOutput() {
        List<Sighting> found = new ArrayList<>();
        for (Transcript kept : Transcripts.failures(disk.root())) {
            try {
                rows(kept).stream()
                        .filter(row -> row.text("signature").equals(Row.COUNTEREXAMPLE))
                        .forEach(row -> found.add(new Sighting(
                                row.with("toolVersion", kept.run().version()),
                                kept.run().ended())));
            } catch (CannotCheck e) {
                if (Transcripts.latest(disk.root()).contains(kept)) {
                    trouble.accept(e);
                }
            }
        }
        return found;
    }

    /** Keeps them, and gives those that the ledger does not account for. */
    public List<Row> keep(List<Sighting> found) {
        found.forEach(sightings::keep);
        if (found.isEmpty()) {
            return List.of();
        }
        Ledger ledger = Ledger.in(disk);
        return found.stream()
                .filter(sighting -> !ledger.accountsFor(sighting))
                .map(Sighting::row)
                .toList();
    }

    /** Of all that was ever kept, what is recorded neither here nor on another branch. */
    List<Sighting> waiting(Bench bench, Ledger ledger) {
        return sightings.all().stream()
                .filter(sighting -> !ledger.accountsFor(sighting))
                .filter(sighting ->
                        ledger.stateOf(sighting.row()).isPresent() || !History.hasRecorded(bench, sighting.row()))
                .toList();
    }

    /** The modules whose reports this run judges: each folder empty, or ending in a slash. */
    static List<String> modules(Bench bench) {
        return bench.build()
                .map(build -> List.of(build.folder()))
                .orElseGet(() -> Stream.concat(
                                Stream.of(""),
                                bench.tree().paths().stream()
                                        .filter(path -> path.endsWith("/pom.xml"))
                                        .map(path -> Paths.folder(path) + "/"))
                        .sorted()
                        .toList());
    }

    /** Keeps what any report or prover of the repository shows. */
    void keepAll(Bench bench) {
        inProverOutput().forEach(sightings::keep);
        modules(bench)
                .forEach(module ->
                        inReports(new ModuleReports(bench, module).all()).forEach(sightings::keep));
    }

    private List<Row> rows(Transcript kept) {
        Tool tool = kept.run().tool();
        if (tool == Tool.LEAN
                || tool == Tool.COQ
                || (tool == Tool.AIKEN && !kept.run().step().equals("check"))) {
            return List.of();
        }
        if (tool == Tool.APALACHE) {
            return traces(kept);
        }
        Log out = log(kept, kept.stdout());
        Log log = tool == Tool.COMMAND && !out.text().startsWith("{")
                ? out.followedBy(log(kept, kept.stderr()).text())
                : out;
        return Format.of(log).map(format -> format.read(log)).orElse(List.of());
    }

    /** Each is named as it would be in Apalache's default folder, so that it gets the same id. */
    private List<Row> traces(Transcript kept) {
        Path out = kept.place().resolve("out");
        try (Stream<Path> files = Files.walk(kept.place())) {
            return files.filter(file -> file.getFileName().toString().matches("violation.*\\.itf\\.json"))
                    .sorted()
                    .map(file -> log(kept, file)
                            .named("_apalache-out/"
                                    + out.relativize(file).toString().replace('\\', '/')))
                    .flatMap(trace -> Format.ITF.read(trace).stream())
                    .toList();
        } catch (IOException e) {
            throw new CannotCheck(out + " cannot be listed (" + e + "). Run `fluxpoint prove` again.", e);
        }
    }

    private Log log(Transcript kept, Path file) {
        return Log.of(disk, file, OptionalInt.of(kept.run().exit()), kept.run().folder());
    }

    /** Spares the reports of other engines, which are most, a parse. */
    private static boolean mentionsJqwik(Path report, byte[] chunk) {
        try (InputStream in = new FileInputStream(report.toFile())) {
            int kept = 0;
            for (int count = in.read(chunk); count > 0; count = in.read(chunk, kept, CHUNK - kept)) {
                String window = new String(chunk, 0, kept + count, StandardCharsets.ISO_8859_1);
                if (JQWIK.stream().anyMatch(window::contains)) {
                    return true;
                }
                kept = Math.min(window.length(), JQWIK.get(1).length());
                System.arraycopy(chunk, window.length() - kept, chunk, 0, kept);
            }
            return false;
        } catch (IOException e) {
            throw new CannotCheck(report + " cannot be read (" + e + "). Run the tests again.", e);
        }
    }
}
