package dev.fluxpoint.guard;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.repo.Tree;
import dev.fluxpoint.store.Baseline;
import dev.fluxpoint.store.Decision;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Sheet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** Compares a tree with its baseline. Every source is read, but parsed only if it is not known to agree. */
final class BaselineReview {
    private final Subject subject;
    private final Baseline baseline;
    private final Judge judge;
    private final Shared shared;
    private final Delta delta;
    private final Agreements agreements;
    private final List<Language> unarmed = new ArrayList<>();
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
        this.agreements = new Agreements(subject);
        for (Language language : subject.catalogue().languages()) {
            if (baseline.manifest().arms(language.id(), language.version())) {
                armed.add(language.id());
            } else {
                unarmed.add(language);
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
        List<Language> running = subject.catalogue().languages().stream()
                .filter(language -> language.rules().stream().anyMatch(judge::runs))
                .toList();
        // The languages of the two source guards consult each other's files.
        boolean everything = subject.request().only().isEmpty()
                || subject.request().only().contains(Rule.PROOF_GUARD)
                || subject.request().only().contains(Rule.SPEC_GUARD);
        Predicate<String> idle = path -> !everything && running.stream().noneMatch(language -> language.reads(path));
        Tree tree = subject.tree();
        AtomicInteger present = new AtomicInteger();
        subject.request().progress().read(candidates(), path -> {
            boolean source = tree.paths().contains(path) && subject.catalogue().isSource(path);
            if (!(source || baseline.paths().contains(path)) || policy.isExcluded(path) || idle.test(path)) {
                return;
            }
            present.addAndGet(source ? 1 : 0);
            try {
                compare(path, source);
            } catch (CannotCheck e) {
                subject.journal().error(e);
                shared.keep(path, Sheet.EMPTY);
            }
        });
        agreements.save();
        List<Finding> findings = new ArrayList<>();
        Measures measures = Measures.beside(
                () -> findings.addAll(delta.findings(subject.catalogue().languages(), subject.journal())),
                subject.request().progress(),
                () -> new Measures(subject, judge, delta.today(), Optional.of(baseline), Optional.of(baseline)));
        findings.addAll(measures.findings());
        subject.noteBlindSpots(policy);
        subject.journal().compared(subject, judge.policy());
        subject.journal().examined("Compared " + Journal.count(present.get(), "file") + " with the baseline.");
        return new Review(
                judge.rule(findings),
                judge.condemn(measures.breaches()),
                path -> upToDate.contains(path) ? baseline.sheet(path) : subject.read(path),
                measures);
    }

    /** Those that git saw change come first, so that they are parsed while the rest are only read. */
    private Collection<String> candidates() {
        Tree tree = subject.tree();
        Deque<String> paths = new ArrayDeque<>();
        for (String path : tree.paths()) {
            if (path.startsWith(Tree.STORE)) {
                continue;
            }
            if (tree.id(path).isEmpty()) {
                paths.addFirst(path);
            } else {
                paths.addLast(path);
            }
        }
        for (String path : baseline.paths()) {
            if (path.startsWith(Tree.STORE) || !tree.paths().contains(path)) {
                paths.addLast(path);
            }
        }
        return paths;
    }

    /** A file that only a new or revised extractor refuses must not fail a repository that has not changed. */
    private Sheet read(Source source) {
        try {
            return subject.extractor().extract(source);
        } catch (CannotCheck e) {
            if (subject.request().part().recording()) {
                throw e;
            }
            Catalogue recorded = new Catalogue(
                    subject.catalogue().languages().stream()
                            .filter(language -> armed.contains(language.id()))
                            .toList(),
                    List.of());
            Sheet sheet = new Extractor(recorded, false).extract(source);
            subject.journal().leftOut("Not yet recorded, and not checked: " + e.getMessage());
            shared.keep(source.path(), sheet);
            return sheet;
        }
    }

    /** Each file is read once, so that what is remembered of it is what was compared, even while it is being saved. */
    private void compare(String path, boolean present) {
        byte[] record = baseline.record(path);
        if (!present) {
            contrast(path, baseline.sheet(path, record), Sheet.EMPTY);
            return;
        }
        Source source;
        try {
            source = new Source(path, subject.tree().read(path));
        } catch (CannotCheck e) {
            standIn(path, baseline.sheet(path, record), e);
            return;
        }
        long agreement = Agreements.between(Agreements.mark(subject.tree(), path, source.bytes()), record);
        boolean covered = isCovered(path);
        if (covered && agreements.holds(agreement)) {
            upToDate.add(path);
            return;
        }
        Sheet recorded = baseline.sheet(path, record);
        try {
            contrast(path, recorded, read(source));
        } catch (CannotCheck e) {
            standIn(path, recorded, e);
        }
        if (covered && upToDate.contains(path)) {
            agreements.add(agreement);
        }
    }

    /** Whether the baseline speaks for the whole file, so that there is no notice to give of it. */
    private boolean isCovered(String path) {
        for (Language language : unarmed) {
            if (language.reads(path)) {
                return false;
            }
        }
        return !baseline.manifest().policy().isExcluded(path);
    }

    private void standIn(String path, Sheet recorded, CannotCheck unreadable) {
        subject.journal().error(unreadable);
        shared.keep(path, recorded.keeping(armed::contains, Sheet.EMPTY));
    }

    private void contrast(String path, Sheet recorded, Sheet now) {
        if (recorded.sameAs(now)) {
            upToDate.add(path);
        }
        for (Language known : unarmed) {
            String language = known.id();
            if (!now.facts(language).isEmpty() || !recorded.facts(language).isEmpty()) {
                subject.journal()
                        .leftOut("The facts of " + language + " files are not yet recorded, and were not checked:"
                                + " their extractor is new or revised. Run `fluxpoint baseline`.");
            }
        }
        if (!baseline.manifest().policy().isExcluded(path)) {
            delta.put(path, recorded.keeping(armed::contains, now), now);
        } else if (!now.isEmpty()) {
            subject.journal()
                    .leftOut("Files that are no longer excluded are not yet recorded. Run `fluxpoint baseline`.");
        }
    }
}
