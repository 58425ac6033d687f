package dev.fluxpoint.evidence.cex;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Notes;
import dev.fluxpoint.evidence.cex.ledger.Json;
import dev.fluxpoint.evidence.cex.ledger.Ledger;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.cex.ledger.Sighting;
import dev.fluxpoint.evidence.cex.ledger.Texts;
import dev.fluxpoint.evidence.cex.pin.Pins;
import dev.fluxpoint.evidence.cex.read.Format;
import dev.fluxpoint.evidence.cex.read.JqwikReport;
import dev.fluxpoint.evidence.cex.read.Log;
import dev.fluxpoint.evidence.runs.ModuleReports;
import dev.fluxpoint.evidence.runs.SurefireReport;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.store.Baseline;
import dev.fluxpoint.store.Decision;
import dev.fluxpoint.store.StoreWriter;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commands that keep the ledger. Each speaks through the bench's notes. */
public final class Clerk {
    private static final int SHORTEST_REASON = 20;
    private static final String EVIDENCE = ".fluxpoint-cex/";
    private static final String ATTRIBUTES = ".gitattributes";
    /** What differs when two branches find the same value. */
    private static final String[] INCIDENTAL = {
        "toolVersion", "assertion", "iterations", "seed", "replayPath", "shrinks", "persistedSeed", "trace", Row.RAW
    };

    private final Bench bench;
    private final Disk disk;
    private final Notes notes;

    public Clerk(Bench bench) {
        this.bench = bench;
        disk = new Disk(bench.root());
        notes = bench.notes();
    }

    /** Records all that builds have caught, and all that reports and kept output show now. */
    public void ingest() {
        sayIfNone(record(caught()));
    }

    /** Records the failures in a tool's output, or in a Surefire report or a folder of them. */
    public void ingest(Path from, @Nullable String tool, OptionalInt exit) {
        Optional<Format> named = Optional.ofNullable(tool).map(Format::named);
        List<Row> rows;
        if (Files.isDirectory(from)) {
            List<Path> reports = Stream.concat(SurefireReport.in(from).stream(), ModuleReports.under(from).stream())
                    .toList();
            if (reports.isEmpty()) {
                throw new CannotCheck(from + " holds no TEST-*.xml report. Name a file, or a folder of Surefire's.");
            }
            rows = reports.stream()
                    .flatMap(report -> JqwikReport.read(report).stream())
                    .toList();
        } else if (named.isEmpty() && from.toString().endsWith(".xml")) {
            rows = JqwikReport.read(from);
        } else {
            rows = named.equals(Optional.of(Format.JQWIK))
                    ? JqwikReport.read(from)
                    : read(Log.of(disk, from, exit, ""), named);
        }
        sayIfNone(record(rows));
    }

    /** The same, for output that is piped in. */
    public void ingest(InputStream in, @Nullable String tool, OptionalInt exit) {
        sayIfNone(record(read(
                Log.of(disk, "The standard input", in, exit, ""),
                Optional.ofNullable(tool).map(Format::named))));
    }

    private static List<Row> read(Log log, Optional<Format> named) {
        return named.or(() -> Format.of(log)).orElseThrow(log::unrecognised).read(log);
    }

    private void sayIfNone(int recorded) {
        notes.examined(
                recorded == 0
                        ? "No new counterexample was found."
                        : "Commit " + Ledger.FILE + ", and pin what it holds: `fluxpoint cex pin`.");
    }

    /**
     * Pins one counterexample, or each that is open: to the test that bears its id, which is written first where it can
     * be.
     *
     * @param file where the test is; by default it is looked for
     */
    public void pin(@Nullable String id, @Nullable Path file, @Nullable String testName) {
        if (id == null && (file != null || testName != null)) {
            throw new CannotCheck("A file or a test's name belongs to one counterexample. Give its id.");
        }
        record(caught().stream()
                .filter(row -> id == null || row.id().equals(id))
                .toList());
        List<Row> rows = id != null
                ? List.of(find(id))
                : Ledger.in(disk).entries().stream()
                        .map(Ledger.Entry::row)
                        .filter(Row::needsPin)
                        .toList();
        if (rows.isEmpty()) {
            notes.examined("No counterexample is waiting for a pin.");
        }
        rows.forEach(row -> pin(row, file, testName == null ? row.id() : testName));
    }

    private void pin(Row row, @Nullable Path file, String testName) {
        if (row.status() == Row.Status.RETIRED || row.value().isEmpty()) {
            throw new CannotCheck(
                    row.id()
                            + (row.status() == Row.Status.RETIRED
                                    ? " is retired. Ingest it again before pinning it."
                                    : " has no value that a test could hold. Have the tool print one (Dafny's --extract-counterexample, Kani's --concrete-playback=print), or retire it."));
        }
        if (!testName.contains(row.id())) {
            refuse(CexRules.flawed(
                    row,
                    Pins.Flaw.MISSING,
                    new Site(Ledger.FILE, 0, ""),
                    "The test's name must contain " + row.id() + ", by which it is followed."));
            return;
        }
        Pins pins = new Pins(bench);
        Pins.Standing standing = file == null ? pins.follow(row) : pins.at(row, Log.inside(disk, file), testName);
        Optional<Source> draft = Optional.empty();
        if (file == null && testName.equals(row.id()) && standing.flaw().equals(Optional.of(Pins.Flaw.MISSING))) {
            draft = pins.write(row);
            if (draft.isEmpty()) {
                refuse(Finding.loss(
                        CexRules.OPEN,
                        new Site(Ledger.FILE, 0, row.id()),
                        "Write one like this, and pin it again: " + pins.outline(row),
                        "",
                        row.summary()));
                return;
            }
            standing = pins.with(draft.get()).at(row, draft.get().path(), testName);
        }
        Optional<Finding> flaw = CexRules.flawed(row, standing);
        if (flaw.isPresent()) {
            refuse(flaw.get());
            return;
        }
        draft.ifPresent(source -> Texts.write(disk, source.path(), source.bytes()));
        String path = standing.site().path();
        if (row.status() != Row.Status.PINNED
                || !row.text("pin/file").equals(path)
                || !row.text("pin/testName").equals(standing.testName())) {
            // More calls than were recorded would be a loss, and those that the property makes today need no record.
            Set<String> calls =
                    row.status() == Row.Status.PINNED ? Set.copyOf(row.texts("pin/calls")) : standing.calls();
            Row pinned = row.pinnedTo(path, standing.testName(), calls, Instant.now());
            locked(writer -> append(pinned));
        }
        notes.examined((draft.isPresent() ? "Wrote and pinned " : "Pinned ") + row.id() + " in " + path + ":"
                + standing.site().line() + ".");
    }

    private void refuse(Finding why) {
        notes.breach(why);
        notes.examined(why.site().subject() + " was not pinned.");
    }

    /** Releases a counterexample from its pin, and writes the decision that a reviewer will see. */
    public void retire(String id, String reason) {
        if (reason.strip().length() < SHORTEST_REASON) {
            throw new CannotCheck("A counterexample is retired with a reason of at least " + SHORTEST_REASON
                    + " characters. Say why it no longer applies.");
        }
        record(caught().stream().filter(row -> row.id().equals(id)).toList());
        Row row = find(id);
        if (row.status() == Row.Status.RETIRED) {
            notes.examined(id + " is retired already.");
            return;
        }
        Finding loss = CexRules.retired(new Site(Ledger.FILE, 0, id), row.summary());
        locked(writer -> {
            String name = writer.decide(
                    new Decision(reason.strip(), List.of(Decision.Entry.of(loss))), LocalDate.now(ZoneOffset.UTC));
            if (Baseline.open(bench.tree()).isPresent()) {
                writer.markPending(name);
            }
            append(row.retired(reason.strip(), Instant.now()));
            notes.examined("Retired " + id + ", and wrote " + Decision.file(name) + ". Commit both.");
        });
    }

    /** Each counterexample in its latest state. One that is not yet recorded has the status {@code caught}. */
    public List<Row> list() {
        Map<String, Row> rows = new LinkedHashMap<>();
        Ledger.in(disk).entries().forEach(entry -> rows.put(entry.row().key(), entry.row()));
        caught().forEach(row -> rows.put(row.key(), row.without(Row.RAW).with("status", "caught")));
        for (Row row : rows.values()) {
            String place = row.status() == Row.Status.PINNED ? " [" + row.text("pin/file") + "]" : "";
            notes.examined(row.id() + " " + row.text("status") + " " + row.summary() + place);
        }
        if (rows.isEmpty()) {
            notes.examined("There is no counterexample.");
        }
        return List.copyOf(rows.values());
    }

    /** Adds the rows that are new, reopens those that were retired, and gives the number of both. */
    int record(List<Row> rows) {
        List<Row> added = new ArrayList<>();
        if (rows.isEmpty()) {
            return 0;
        }
        String head = History.head(bench);
        locked(writer -> {
            Ledger ledger = Ledger.in(disk);
            Set<String> keys = new HashSet<>();
            for (Row row : rows.stream().filter(each -> keys.add(each.key())).toList()) {
                Optional<Row> known = ledger.stateOf(row);
                if (ledger.accountsFor(new Sighting(row, Long.MAX_VALUE))) {
                    tellKnown(known.orElseThrow());
                    continue;
                }
                ObjectNode evidence = JsonNodeFactory.instance.objectNode();
                evidence.set("row", row.without(INCIDENTAL).json());
                evidence.set(Row.RAW, row.json().get(Row.RAW));
                Texts.write(disk, EVIDENCE + row.id() + ".json", Json.document(evidence));
                String firstSeen = known.map(old -> old.text("firstSeen")).orElse(Row.stamp(Instant.now()));
                append(row.without(Row.RAW).with("firstSeen", firstSeen).with("headSha", head));
                added.add(row);
                notes.examined((known.isPresent() ? "Reopened " : "Recorded ") + row.id() + ": " + row.summary());
            }
        });
        return added.size();
    }

    private void tellKnown(Row row) {
        if (row.status() == Row.Status.PINNED) {
            notes.notice(row.id() + " was found again although it is pinned. Its test in " + row.text("pin/file")
                    + " should fail until the code is fixed.");
        } else {
            notes.examined(row.id() + " is recorded already.");
        }
    }

    private List<Row> caught() {
        Catcher catcher = new Catcher(bench.root(), notes::error);
        catcher.keepAll(bench);
        return catcher.waiting(bench, Ledger.in(disk)).stream()
                .map(Sighting::row)
                .toList();
    }

    private Row find(String id) {
        List<Row> rows =
                Ledger.in(disk).entries().stream().map(Ledger.Entry::row).toList();
        return rows.stream()
                .filter(row -> row.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new CannotCheck("There is no counterexample " + id + ". See `fluxpoint cex list`."));
    }

    /** Both branches of a merge add lines at the end, so git is told to keep those of both. */
    private void append(Row row) {
        Texts.append(disk, Ledger.FILE, Json.line(row.json()));
        String attributes = Texts.read(disk, ATTRIBUTES);
        String missing = Stream.of(Ledger.FILE, Baseline.FOLDER + Ledger.FILE + ".facts")
                .map(path -> "/" + path + " merge=union\n")
                .filter(line -> !attributes.contains(line.strip()))
                .collect(Collectors.joining());
        if (!missing.isEmpty()) {
            Texts.append(disk, ATTRIBUTES, missing);
            notes.examined("Added the ledger to " + ATTRIBUTES + ", so that branches merge; commit it.");
        }
    }

    private void locked(Consumer<StoreWriter> work) {
        try (StoreWriter writer = new StoreWriter(disk)) {
            work.accept(writer);
        }
    }
}
