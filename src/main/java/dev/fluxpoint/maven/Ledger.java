package dev.fluxpoint.maven;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.report.JsonReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.SessionData;

/** The checks that one build has made, shared by its modules and threads, and kept together in one report. */
final class Ledger {
    /** An outcome, with the id and the name of the module that reported it. */
    record Entry(Outcome outcome, String module, String name) {}

    /** A key of this class loader alone: a module with other extensions loads the plugin anew. */
    private record Key(Path report) {}

    private final Path report;
    private final Map<Object, Entry> entries = new LinkedHashMap<>();

    private Ledger(Path report) {
        this.report = report;
    }

    static Ledger of(MavenSession session, Path report) {
        SessionData data = session.getRepositorySession().getData();
        data.set(new Key(report), null, new Ledger(report));
        return (Ledger) data.get(new Key(report));
    }

    /**
     * Makes the check unless the build has made it; whoever comes meanwhile waits for it.
     *
     * @param check equal for equal checks: a request for the sources, and one that names the module for its reports
     */
    synchronized Entry once(Object check, Supplier<Entry> run) {
        Entry entry = entries.get(check);
        if (entry == null) {
            discardOldReport();
            entry = run.get();
            entries.put(check, entry);
            write();
        }
        return entry;
    }

    /** An earlier build's report must not speak for this one. */
    synchronized void discardOldReport() {
        try {
            if (entries.isEmpty()) {
                Files.deleteIfExists(report);
            }
        } catch (IOException e) {
            throw new CannotCheck("Cannot delete " + report + ": " + e, e);
        }
    }

    private void write() {
        Outcome whole = entries.values().stream().map(Entry::outcome).reduce(Outcome.NONE, Outcome::and);
        try {
            JsonReport.write(whole, report);
        } catch (IOException e) {
            throw new CannotCheck("Cannot write " + report + ": " + e, e);
        }
    }
}
