package dev.fluxpoint.evidence.cex.ledger;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.repo.Disk;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Every counterexample that was recorded, in its latest state. The file only grows: a change repeats the whole row. */
public final class Ledger {
    public static final String FILE = ".fluxpoint-cex.jsonl";

    private static final String CURE = "Restore the line from git; after a merge, keep the lines of both sides.";

    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /**
     * One counterexample.
     *
     * @param line that of its latest row
     * @param retirements the reason for each time that it was retired
     */
    public record Entry(Row row, int line, List<String> retirements) {
        public Site site() {
            return new Site(FILE, line, row.id());
        }
    }

    private Ledger() {}

    /** Empty when there is no such file. */
    public static Ledger in(Disk disk) {
        return of(new Source(FILE, Texts.bytes(disk, FILE)));
    }

    public static Ledger of(Source source) {
        Ledger ledger = new Ledger();
        String[] lines = source.text().split("\n", -1);
        for (int i = 0; i < lines.length; i++) {
            if (!lines[i].isBlank()) {
                ledger.add(Row.parse(lines[i], source.path() + ":" + (i + 1), CURE), i + 1);
            }
        }
        return ledger;
    }

    private void add(Row row, int line) {
        Entry old = entries.get(row.key());
        if (old != null && isSecondDiscovery(old.row, row)) {
            return;
        }
        List<String> retirements = new ArrayList<>(old == null ? List.of() : old.retirements);
        if (row.status() == Row.Status.RETIRED && (old == null || old.row.status() != Row.Status.RETIRED)) {
            retirements.add(row.text("retire/reason"));
        }
        entries.put(row.key(), new Entry(row, line, List.copyOf(retirements)));
    }

    /** A merged branch that found the same value on its own does not undo the pin. */
    private static boolean isSecondDiscovery(Row old, Row row) {
        return old.status() == Row.Status.PINNED
                && row.status() == Row.Status.OPEN
                && old.value().equals(row.value())
                && Stream.of("firstSeen", "headSha", "seed")
                        .anyMatch(key -> !old.text(key).equals(row.text(key)));
    }

    /** In the order of their discovery. */
    public List<Entry> entries() {
        return List.copyOf(entries.values());
    }

    public Optional<Row> stateOf(Row row) {
        return Optional.ofNullable(entries.get(row.key())).map(Entry::row);
    }

    /** Whether the sighting tells nothing new: its value is recorded, and was not retired before it was seen. */
    public boolean accountsFor(Sighting sighting) {
        return stateOf(sighting.row())
                .filter(row -> row.value().equals(sighting.row().value()) && !row.wasRetiredBy(sighting.seen()))
                .isPresent();
    }
}
