package dev.fluxpoint.evidence.cex;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.evidence.Notes;
import dev.fluxpoint.evidence.cex.ledger.Ledger;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.cex.ledger.Sighting;
import dev.fluxpoint.evidence.cex.pin.Pins;
import dev.fluxpoint.lang.Language;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.repo.Disk;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds every counterexample to a regression test. It records nothing: the ledger is a source. */
public final class Counterexamples implements Gauge {
    public static final String GUARD = "cex-check";

    @Override
    public String id() {
        return "counterexamples";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return CexRules.ALL;
    }

    @Override
    public List<Language> languages() {
        return List.of(new LedgerLanguage());
    }

    @Override
    public Map<String, List<Fact>> read(Bench bench, Map<String, List<Fact>> recorded) {
        Disk disk = new Disk(bench.root());
        Notes notes = bench.notes();
        Catcher catcher = new Catcher(
                bench.root(),
                cause -> notes.notice("No counterexample was taken from a failed run: " + cause.getMessage()));
        catcher.keep(catcher.inProverOutput());
        Ledger ledger = Ledger.in(disk);
        List<Sighting> waiting = catcher.waiting(bench, ledger);
        waiting.forEach(sighting -> notes.breach(CexRules.unrecorded(sighting.row())));
        if (!ledger.entries().isEmpty()) {
            judge(ledger, bench);
        } else if (waiting.isEmpty()) {
            notes.idle("There is no counterexample in " + Ledger.FILE + ".");
        }
        Fuzz.in(disk).ifPresent(fuzz -> fuzz.report(bench));
        return Map.of();
    }

    private static void judge(Ledger ledger, Bench bench) {
        Notes notes = bench.notes();
        if (!bench.tree().paths().contains(Ledger.FILE)) {
            notes.error(new CannotCheck("git ignores " + Ledger.FILE
                    + ", so no other clone holds its counterexamples. Stop ignoring it, and commit it."));
        }
        Pins pins = new Pins(bench);
        Map<Row.Status, Integer> counts = new HashMap<>();
        for (Ledger.Entry entry : ledger.entries()) {
            Row row = entry.row();
            counts.merge(row.status(), 1, Integer::sum);
            try {
                if (row.status() == Row.Status.PINNED) {
                    judgePin(row, pins, notes);
                } else if (row.needsPin() || (row.status() == Row.Status.OPEN && !pins.reads(row))) {
                    notes.breach(Finding.loss(
                            CexRules.OPEN, entry.site(), "Its id is " + row.id() + ".", "", row.summary()));
                } else if (row.status() == Row.Status.OPEN) {
                    notes.notice(row.id() + " is a failure without an input, so it needs no pin: " + row.summary());
                }
            } catch (CannotCheck e) {
                notes.error(e);
            }
        }
        notes.examined(Stream.of(Row.Status.PINNED, Row.Status.OPEN, Row.Status.RETIRED)
                .map(status ->
                        counts.getOrDefault(status, 0) + " " + status.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", ", "Counterexamples: ", ".")));
    }

    private static void judgePin(Row row, Pins pins, Notes notes) {
        if (!pins.reads(row)) {
            notes.leftOut("The pin of " + row.id() + " was not checked: only " + row.tool() + " can replay it.");
            return;
        }
        Pins.Standing pin = pins.confirmed(pins.follow(row), row);
        CexRules.flawed(row, pin).ifPresent(notes::breach);
        if (pin.flaw().isEmpty() && pins.restsOnLedger(row)) {
            notes.notice(
                    "The pin of " + row.id() + " gives its value to " + String.join(", ", new TreeSet<>(pin.calls()))
                            + ", which its property does not call. Only the ledger's `pin.calls` says that it once"
                            + " did.");
        }
    }
}
