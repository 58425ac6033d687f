package dev.fluxpoint.guard;

import dev.fluxpoint.lang.BrokenPipeline;
import dev.fluxpoint.process.Pending;
import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.store.Baseline;
import dev.fluxpoint.store.Decision;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Compares a tree with a commit, reading the files that differ and those that a language asks for. */
final class SinceReview {
    private final Subject subject;
    private final Base base;
    private final Optional<Baseline> oldBaseline;
    private final Set<String> newDecisions;
    private final Judge judge;
    private final Shared shared;
    private final Delta delta;
    private final Queue<Finding> brokenPipelines = new ConcurrentLinkedQueue<>();

    private SinceReview(Subject subject, Base base, Predicate<Finding> granted) {
        this.subject = subject;
        this.base = base;
        this.oldBaseline =
                atBase("The baseline", () -> Baseline.open(base.tree())).flatMap(found -> found);
        this.newDecisions = Decision.names(subject.tree());
        newDecisions.removeAll(Decision.names(base.tree()));
        PolicyChange change = subject.policyChange(
                oldPolicy(), oldBaseline.filter(Baseline::holdsSources).isPresent());
        this.judge = new Judge(subject.request(), change, subject.decisions(newDecisions), granted);
        this.shared = subject.shared(judge.policy());
        this.delta = new Delta(shared);
    }

    static Review of(Subject subject, Base base, Predicate<Finding> granted) {
        return new SinceReview(subject, base, granted).review();
    }

    private Review review() {
        if (!subject.request().part().sources()) {
            return Review.ofReports(subject, judge, Baseline.open(subject.tree()), oldBaseline);
        }
        Journal journal = subject.journal();
        Set<String> differing = subject.tree().differing(base.tree(), path -> subject.isGuarded(path, judge.policy()));
        subject.request().progress().read(differing, this::compare);
        Pending<Optional<Baseline>> own = Workers.start(() -> Baseline.open(subject.tree()));
        List<Finding> findings = new ArrayList<>();
        Measures measures = Measures.beside(
                () -> addSourceFindings(own, differing, findings),
                subject.request().progress(),
                () -> measure(own));
        findings.addAll(measures.findings());
        if (base.tree().paths().isEmpty() && !differing.isEmpty()) {
            journal.notice(base.name() + " has no file under this root, so all that is here counts as new.");
        }
        journal.compared(subject, judge.policy());
        journal.examined("Compared " + Journal.count(differing.size(), "changed file") + " with " + base.name() + ".");
        return new Review(judge.rule(findings), judge.condemn(measures.breaches()), subject::read, measures);
    }

    private void addSourceFindings(Pending<Optional<Baseline>> own, Set<String> differing, List<Finding> findings) {
        findings.addAll(delta.findings(subject.catalogue().languages(), subject.journal()));
        findings.addAll(brokenPipelines);
        try {
            if (oldBaseline.isPresent()) {
                BaselineAudit audit = new BaselineAudit(subject, base, oldBaseline.get(), judge);
                findings.addAll(audit.findings(own.get(), newDecisions, differing, List.copyOf(findings)));
            }
        } catch (CannotCheck e) {
            subject.journal().error(e);
        }
    }

    private Measures measure(Pending<Optional<Baseline>> own) {
        Optional<Baseline> baseline = Optional.empty();
        try {
            baseline = own.get();
        } catch (CannotCheck e) {
            subject.journal().error(e);
        }
        Measures measures = new Measures(subject, judge, delta.today(), baseline, oldBaseline);
        subject.noteBlindSpots(judge.policy());
        return measures;
    }

    /** A file that cannot be read on one side is taken to be as it is on the other. */
    private void compare(String path) {
        Pending<Optional<Sheet>> before =
                Workers.start(() -> atBase(path, () -> subject.extractor().read(base.tree(), path)));
        Sheet now;
        try {
            now = subject.read(path);
        } catch (CannotCheck e) {
            if (e instanceof BrokenPipeline broken && subject.request().until() != null) {
                before.get()
                        .ifPresent(sound -> brokenPipelines.add(Finding.loss(
                                Rules.PIPELINE_BROKEN,
                                new Site(path, broken.line, path),
                                "",
                                "",
                                String.valueOf(e.getMessage()))));
            } else {
                subject.journal().error(e);
            }
            now = before.get().orElse(Sheet.EMPTY);
        }
        if (!delta.put(path, before.get().orElse(now), now)) {
            shared.keep(path, now);
        }
    }

    private Policy oldPolicy() {
        if (subject.tree().holds(Policy.FILE, base.tree().id(Policy.FILE))) {
            return subject.policy();
        }
        return atBase(
                        "The policy",
                        () -> Subject.policyOf(base.tree(), subject.catalogue()).policy())
                .orElse(Policy.DEFAULT);
    }

    private <T> Optional<T> atBase(String what, Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (CannotCheck e) {
            subject.journal().notice(base.unreadable(what, e));
            return Optional.empty();
        }
    }
}
