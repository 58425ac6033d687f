package dev.fluxpoint.evidence.cex.ledger;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.repo.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The counterexamples that were caught on this machine, one file each. Git does not see them, and `clean` leaves them. */
public final class Sightings {
    public static final String FOLDER = WorkTree.SCRATCH + "cex/";

    private static final String SEEN = "seenMillis";

    private final Disk disk;

    public Sightings(Disk disk) {
        this.disk = disk;
    }

    /** By id. */
    public List<Sighting> all() {
        Path folder = disk.file(FOLDER);
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> FOLDER + file.getFileName())
                    .filter(path -> path.endsWith(".json"))
                    .sorted()
                    .map(this::read)
                    .toList();
        } catch (IOException e) {
            throw new CannotCheck(FOLDER + " cannot be listed (" + e + "). Make it readable.", e);
        }
    }

    /** When the same value was last caught; 0 if it never was. */
    private long lastSeen(Row row) {
        return Files.exists(disk.file(path(row))) ? read(path(row)).seen() : 0;
    }

    /** Keeps it, unless a sighting of the same value is as recent. */
    public void keep(Sighting sighting) {
        if (lastSeen(sighting.row()) < sighting.seen()) {
            write(
                    path(sighting.row()),
                    Json.document(sighting.row().with(SEEN, sighting.seen()).json()));
        }
    }

    /** Keeps output that could not be understood, and gives its path. */
    public String keepUnread(String output) {
        String path = FOLDER + "unread-" + Digest.of(output) + ".txt";
        write(path, output);
        return path;
    }

    private void write(String path, String text) {
        String ignore = WorkTree.SCRATCH + ".gitignore";
        if (!Files.exists(disk.file(ignore))) {
            Texts.write(disk, ignore, "*\n");
        }
        Texts.write(disk, path, text);
    }

    private Sighting read(String path) {
        String cure = "Delete it, and run the tool that found it again.";
        Row row = Row.parse(Texts.read(disk, path), path, cure);
        if (!row.text(SEEN).matches("\\d{1,18}")) {
            throw new CannotCheck(path + " does not say when it was seen. " + cure);
        }
        return new Sighting(row.without(SEEN), Long.parseLong(row.text(SEEN)));
    }

    private static String path(Row row) {
        return FOLDER + row.id() + ".json";
    }
}
