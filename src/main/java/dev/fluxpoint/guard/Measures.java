package dev.fluxpoint.guard;

import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.evidence.Notes;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.process.Pending;
import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.store.Baseline;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.StoreWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;

/** What the gauges read today, on top of what the tree's own baseline recorded. */
final class Measures {
    private static final String READING = "Reading reports";

    private final Policy policy;
    private final Map<Gauge, Reading> readings = new LinkedHashMap<>();
    private final List<Finding> breaches = new ArrayList<>();

    private record Reading(
            Optional<Map<String, List<Fact>>> held,
            Map<String, List<Fact>> recorded,
            Map<String, List<Fact>> today,
            Notes notes) {}

    /**
     * Reports belong to the working tree, so no gauge runs on a commit.
     *
     * @param own the tree's baseline
     * @param before the one that it is held to
     */
    Measures(Subject subject, Judge judge, Revision sources, Optional<Baseline> own, Optional<Baseline> before) {
        this.policy = judge.policy();
        Request request = subject.request();
        for (Gauge gauge : subject.catalogue().gauges()) {
            if (request.until() != null
                    || !request.part().takes(gauge)
                    || gauge.rules().stream().noneMatch(judge::runs)) {
                continue;
            }
            Notes notes = new GaugeNotes(gauge, request, subject.journal(), predates(before, gauge), breaches);
            try {
                Optional<Map<String, List<Fact>>> kept = recordedBy(gauge, own);
                Optional<Map<String, List<Fact>>> held = own.equals(before) ? kept : recordedBy(gauge, before);
                Map<String, List<Fact>> recorded = kept.orElse(Map.of());
                Map<String, List<Fact>> today = new TreeMap<>(recorded);
                if (request.part().measures()) {
                    today.putAll(gauge.read(subject.bench(policy, sources, held.orElse(Map.of()), notes), recorded));
                }
                today.values().removeIf(List::isEmpty);
                readings.put(gauge, new Reading(held, recorded, today, notes));
            } catch (CannotCheck e) {
                notes.error(e);
            }
        }
    }

    /** For a run that compares no sources. */
    static Measures alone(Subject subject, Judge judge, Optional<Baseline> own, Optional<Baseline> before) {
        subject.request().progress().begin(READING, 0);
        return new Measures(subject, judge, new Delta(subject.shared(judge.policy())).today(), own, before);
    }

    /** Gives the gauges a thread of their own while the sources are compared. Neither outlives the other's failure. */
    static Measures beside(Runnable comparing, Progress progress, Callable<Measures> reading) {
        Pending<Measures> measures = Workers.start(reading);
        try {
            comparing.run();
        } finally {
            progress.begin(READING, 0);
            measures.get();
        }
        return measures.get();
    }

    /** Holds today's figures, and the recorded ones too, to those from before. */
    List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        readings.forEach((gauge, reading) -> {
            Optional<Map<String, List<Fact>>> old = reading.held();
            if (old.isEmpty()) {
                if (!reading.today().isEmpty()) {
                    reading.notes()
                            .leftOut("The measures of " + gauge.id() + " are not armed: they are not yet recorded.");
                }
                return;
            }
            Set<String> told = new HashSet<>();
            for (Finding finding : gauge.compare(old.get(), reading.today(), policy)) {
                findings.add(finding);
                told.add(finding.identity());
            }
            gauge.compare(old.get(), reading.recorded(), policy).stream()
                    .filter(finding -> finding.change().isLoss() && !told.contains(finding.identity()))
                    .forEach(findings::add);
        });
        return findings;
    }

    List<Finding> breaches() {
        return List.copyOf(breaches);
    }

    void stage(StoreWriter writer) {
        readings.forEach((gauge, reading) ->
                reading.today().forEach((name, facts) -> writer.stageMeasures(gauge.id(), name, facts)));
    }

    static Optional<Map<String, List<Fact>>> recordedBy(Gauge gauge, Optional<Baseline> baseline) {
        return baseline.filter(b -> b.manifest().arms(gauge.id(), gauge.version()))
                .map(b -> b.measures(gauge.id()));
    }

    private static boolean predates(Optional<Baseline> baseline, Gauge gauge) {
        return baseline.filter(b -> !b.manifest().extractors().containsKey(gauge.id()))
                .isPresent();
    }
}
