package dev.fluxpoint.guard;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.store.Baseline;
import dev.fluxpoint.store.Decision;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Sheet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Compares a tree with its baseline. Every source is read, and only those whose facts differ are kept. */
final class BaselineReview {
    private final Subject subject;
    private final Baseline baseline;
    private final Judge judge;
    private final Shared shared;
    private final Delta delta;
    private final Set<String> armed = new HashSet<>();
    private final Set<String> upToDate = ConcurrentHashMap.newKeySet();

    private BaselineReview(Subject subject, Baseline baseline, Predicate<Finding> granted) {
        this.subject = subject;
        this.baseline = baseline;
        Set<String> pending = Decision.names(subject.tree());
        pending.retainAll(baseline.pending());
        PolicyChange change = subject.policyChange(baseline.manifest().policy(), true);
        this.judge = new Judge(subject.request(), change, subject.decisions(pending), granted);
        this.shared = subject.shared(judge.policy());
        this.delta = new Delta(shared);
        for (Language language : subject.catalogue().languages()) {
            if (baseline.manifest().arms(language.id(), language.version())) {
                armed.add(language.id());
            }
        }
    }

    static Review of(Subject subject, Baseline baseline, Predicate<Finding> granted) {
        return new BaselineReview(subject, baseline, granted).review();
    }

    private Review review() {
        if (!subject.request().part().sources()) {
            return Review.ofReports(subject, judge, Optional.of(baseline), Optional.of(baseline));
        }
        Policy policy = judge.policy();
        Set<String> paths = subject.sources(policy);
        List<Language> running = subject.catalogue().languages().stream()
                .filter(language -> language.rules().stream().anyMatch(judge::runs))
                .toList();
        // The languages of the two source guards consult each other's files.
        boolean everything = subject.request().only().isEmpty()
                || subject.request().only().contains(Rule.PROOF_GUARD)
                || subject.request().only().contains(Rule.SPEC_GUARD);
        Predicate<String> idle = path -> !everything && running.stream().noneMatch(language -> language.reads(path));
        paths.removeIf(idle);
        int present = paths.size();
        baseline.paths().stream()
                .filter(path -> !policy.isExcluded(path) && !idle.test(path))
                .forEach(paths::add);
        Workers.forEach(paths, path -> {
            try {
                compare(path);
            } catch (CannotCheck e) {
                subject.journal().error(e);
                shared.keep(path, Sheet.EMPTY);
            }
        });
        List<Finding> findings = delta.findings(subject.catalogue().languages(), subject.journal());
        Measures measures = new Measures(subject, judge, delta.today(), Optional.of(baseline), Optional.of(baseline));
        findings.addAll(measures.findings());
        subject.noteBlindSpots(policy);
        subject.journal().examined("Compared " + Journal.count(present, "file") + " with the baseline.");
        return new Review(
                judge.rule(findings),
                judge.condemn(measures.breaches()),
                path -> upToDate.contains(path) ? baseline.sheet(path) : subject.read(path),
                measures);
    }

    /** A file that only a new or revised extractor refuses must not fail a repository that has not changed. */
    private Sheet read(String path) {
        try {
            return subject.read(path);
        } catch (CannotCheck e) {
            if (subject.request().part().recording()) {
                throw e;
            }
            Catalogue recorded = new Catalogue(
                    subject.catalogue().languages().stream()
                            .filter(language -> armed.contains(language.id()))
                            .toList(),
                    List.of());
            Sheet sheet = new Extractor(recorded, false).read(subject.tree(), path);
            subject.journal().notice("Not yet recorded, and not checked: " + e.getMessage());
            shared.keep(path, sheet);
            return sheet;
        }
    }

    private void compare(String path) {
        Sheet recorded = baseline.sheet(path);
        Sheet now;
        try {
            now = read(path);
        } catch (CannotCheck e) {
            subject.journal().error(e);
            shared.keep(path, recorded.keeping(armed::contains, Sheet.EMPTY));
            return;
        }
        if (recorded.sameAs(now)) {
            upToDate.add(path);
        }
        for (Language known : subject.catalogue().languages()) {
            String language = known.id();
            if (!armed.contains(language)
                    && !(now.facts(language).isEmpty()
                            && recorded.facts(language).isEmpty())) {
                subject.journal()
                        .notice("The facts of " + language + " files are not yet recorded, and were not checked:"
                                + " their extractor is new or revised. Run `fluxpoint baseline`.");
            }
        }
        if (!baseline.manifest().policy().isExcluded(path)) {
            delta.put(path, recorded.keeping(armed::contains, now), now);
        } else if (!now.isEmpty()) {
            subject.journal()
                    .notice("Files that are no longer excluded are not yet recorded. Run `fluxpoint baseline`.");
        }
    }
}
