package dev.fluxpoint.evidence.prover;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Which compiled Coq files are known to come from today's sources and options. Make goes by times alone, so it would
 * keep one whose source was put back with an old time, or is gone.
 */
final class Compiled {
    private final Job job;
    private final Path ledger;
    private final Map<String, String> sources = new LinkedHashMap<>();

    /** @param settings all besides its source that decides what a file compiles to */
    Compiled(Job job, String settings, List<String> files) {
        this.job = job;
        this.ledger = job.workspace.file("coq-" + Fingerprint.of(job.prover.folder()));
        for (String file : files) {
            sources.put(file, Fingerprint.of(settings + Fingerprint.of(job.directory.resolve(file))));
        }
    }

    /** Deletes the others, so that make builds them again, and all that depends on them. */
    void discardDoubtful() throws IOException {
        Set<String> known = new HashSet<>(Files.exists(ledger) ? Files.readAllLines(ledger) : List.of());
        Set<String> files = new HashSet<>(sources.keySet());
        known.forEach(line -> files.add(line.substring(line.indexOf(' ') + 1)));
        for (String file : files) {
            Path compiled = job.directory.resolve(file + "o").normalize();
            boolean ours = file.endsWith(".v") && compiled.startsWith(job.workspace.disk.root());
            if (ours && (job.bench.strict() || !known.contains(line(file)))) {
                Files.deleteIfExists(compiled);
            }
        }
    }

    /** Notes what there is after a build. */
    void vouch() throws IOException {
        List<String> lines = new ArrayList<>();
        for (String file : sources.keySet()) {
            lines.add(line(file));
        }
        Files.write(ledger, lines);
    }

    private String line(String file) throws IOException {
        return sources.get(file) + Fingerprint.stamp(job.directory.resolve(file + "o")) + " " + file;
    }
}
