package dev.fluxpoint.guard;

import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.evidence.prover.Takeover;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.process.Pending;
import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.repo.Listing;
import dev.fluxpoint.repo.Repository;
import dev.fluxpoint.repo.Tree;
import dev.fluxpoint.store.Baseline;
import dev.fluxpoint.store.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One request, opened: the tree that it judges, and the "before" that it is held to. */
final class Run {
    final Repository repository;
    final Subject subject;

    private final Function<String, Tree> commits;

    /** Empty when "before" is the baseline. */
    private final Optional<Pending<Base>> base;

    Run(Request request, Catalogue catalogue, Repository repository, Journal journal) {
        validate(request, catalogue);
        this.repository = repository;
        String until = request.until();
        Supplier<Tree> judged;
        if (until == null) {
            Listing listing = repository.list(!request.strict());
            this.commits = listing::tree;
            judged = listing::workTree;
        } else {
            this.commits = repository::tree;
            judged = () -> repository.tree(repository.resolve(until));
        }
        Optional<Pending<Base>> named = Optional.ofNullable(request.since()).map(ref -> find(ref, request));
        this.subject = Subject.of(request, new Extractor(catalogue, false), journal, judged.get());
        this.base = named.or(() -> policyRef().map(ref -> find(ref, request)));
    }

    Optional<Baseline> baseline() {
        return Baseline.open(subject.tree());
    }

    boolean comparesWithRef() {
        return base.isPresent();
    }

    /** The policy's loosenings that are {@code granted} are being accepted by this run. */
    Review review(Predicate<Finding> granted) {
        if (base.isPresent()) {
            return SinceReview.of(subject, base.get().get(), granted);
        }
        Baseline baseline = baseline()
                .orElseThrow(() -> new CannotCheck(
                        "There is no baseline in " + subject.request().root()
                                + ", and no ref to compare with. Run `fluxpoint baseline` (or `mvn"
                                + " fluxpoint:baseline`) and commit .fluxpoint, or name a ref with"
                                + " since." + takeover()));
        return BaselineReview.of(subject, baseline, granted);
    }

    Outcome check() {
        Review review = review(loosening -> false);
        long gains = review.rulings().stream()
                .filter(ruling -> ruling.finding().change() == Change.IMPROVED)
                .count();
        if (gains > 0 && !comparesWithRef()) {
            subject.journal()
                    .examined("Not yet protected: " + Journal.count(gains, "new fact")
                            + ". Record gains with `fluxpoint baseline`.");
        }
        List<Ruling> rulings = new ArrayList<>(review.rulings());
        rulings.addAll(review.breaches());
        return subject.journal().outcome(rulings, subject.request().strict());
    }

    Outcome consult(Gauge gauge, Consultation work) {
        Judge judge = subject.trusting();
        List<Finding> breaches = new ArrayList<>();
        GaugeNotes notes = new GaugeNotes(gauge, subject.request(), subject.journal(), false, breaches);
        subject.journal().narrowTo(notes.guard());
        Revision sources = new Delta(subject.shared(judge.policy())).today();
        Map<String, List<Fact>> recorded =
                Measures.recordedBy(gauge, baseline()).orElse(Map.of());
        Map<String, List<Fact>> held = base.isEmpty() || !gauge.perModule()
                ? recorded
                : Measures.recordedBy(gauge, Baseline.open(base.get().get().tree()))
                        .orElse(Map.of());
        work.run(subject.bench(judge.policy(), sources, held, notes), recorded);
        return subject.journal()
                .outcome(judge.condemn(breaches), subject.request().strict());
    }

    private String takeover() {
        return subject.tree().paths().contains(Takeover.FILE)
                ? " `baseline` takes over the headline list of " + Takeover.FILE + ", and leaves that file as it is."
                : "";
    }

    /** A baseline knows which policy is in force; the written one may not be accepted yet. */
    private Optional<String> policyRef() {
        String since = baseline()
                .map(recorded -> recorded.manifest().policy())
                .orElseGet(subject::policy)
                .since();
        return since.isEmpty() ? Optional.empty() : Optional.of(since);
    }

    private Pending<Base> find(String ref, Request request) {
        return Workers.start(() -> Base.since(ref, repository, request, commits));
    }

    private static void validate(Request request, Catalogue catalogue) {
        if (request.until() != null && request.since() == null) {
            throw new CannotCheck("--until needs --since: name both commits.");
        }
        for (String guard : request.only()) {
            Set<String> guards = catalogue.guards();
            if (!guards.contains(guard)) {
                throw new CannotCheck(Spelling.unknown("guard", guard, guards));
            }
        }
    }
}
