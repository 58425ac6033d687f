package dev.fluxpoint.maven;

import dev.fluxpoint.guard.Guards;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.report.Reports;
import dev.fluxpoint.setup.Version;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.SessionData;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The checks that one build has made, shared by its modules and threads, and kept together in one set of reports. */
final class Ledger {
    /** An outcome, with the id and the name of the module that reported it. */
    record Entry(Outcome outcome, String module, String name) {}

    private final Path folder;
    private final Reports reports;
    private final Map<Object, Entry> entries = new LinkedHashMap<>();
    private final Set<String> judged = new HashSet<>();
    private final Set<String> annotated = new HashSet<>();
    private @Nullable Outcome published;

    private Ledger(Reports reports, Path folder) {
        this.folder = folder;
        this.reports = reports;
    }

    static Ledger of(MavenSession session, Path root, Path folder) {
        SessionData data = session.getRepositorySession().getData();
        Map<String, String> environment = new HashMap<>();
        for (String variable : List.of(Reports.IN_ACTIONS, Reports.SUMMARY)) {
            environment.put(variable, session.getSystemProperties().getProperty("env." + variable, ""));
        }
        // A key of this class loader alone: a module with other extensions loads the plugin anew.
        Object key = List.of(Ledger.class, folder);
        data.set(key, null, new Ledger(new Reports(root, environment), folder));
        return (Ledger) data.get(key);
    }

    /**
     * Makes the check unless the build has made it; whoever comes meanwhile waits for it.
     *
     * @param check equal for equal checks: a request for the sources, and one that names the module for its reports
     */
    synchronized Entry once(Object check, Supplier<Entry> run) {
        Entry entry = entries.get(check);
        if (entry == null) {
            discardOldReports();
            entry = run.get();
            entries.put(check, entry);
        }
        return entry;
    }

    /** An earlier build's reports must not speak for this one. */
    synchronized void discardOldReports() {
        try {
            if (entries.isEmpty()) {
                Reports.delete(folder);
            }
        } catch (IOException e) {
            throw new CannotCheck("Cannot delete the reports in " + folder + ": " + e, e);
        }
    }

    /**
     * Publishes once a module has been judged. The build may stop before the next, so until all that are
     * {@code expected} have come, no guard that reads their reports is said to have passed.
     */
    synchronized void publish(String module, Collection<String> expected) {
        judged.add(module);
        publish(judged.containsAll(expected) ? whole() : whole().unfinished(Guards.PER_MODULE));
    }

    /** Publishes what is no guard's run, and so finishes none. */
    synchronized void publish() {
        publish(whole().unfinished(judged.isEmpty() ? Guards.ALL : Guards.PER_MODULE));
    }

    private Outcome whole() {
        return entries.values().stream().map(Entry::outcome).reduce(Outcome.NONE, Outcome::and);
    }

    private void publish(Outcome outcome) {
        if (outcome.equals(published)) {
            return;
        }
        published = outcome;
        try {
            reports.write(outcome, folder, Version.get());
        } catch (IOException e) {
            throw new CannotCheck("Cannot write the reports in " + folder + ": " + e, e);
        }
        try {
            annotate(outcome);
            reports.summarise(outcome);
        } catch (IOException e) {
            LoggerFactory.getLogger(Ledger.class).warn("The job's summary cannot be written: {}", e.toString());
        }
    }

    /** A command must start its line, and Maven 4 puts a prefix even on what goes to {@code System.out}. */
    private void annotate(Outcome outcome) throws IOException {
        StringBuilder fresh = new StringBuilder();
        for (String command : reports.annotations(outcome)) {
            if (annotated.add(command)) {
                fresh.append('\n').append(command);
            }
        }
        if (!fresh.isEmpty()) {
            new FileOutputStream(FileDescriptor.out).write((fresh + "\n").getBytes(StandardCharsets.UTF_8));
        }
    }
}
