package dev.fluxpoint.guard;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.repo.WorkTree;
import dev.fluxpoint.store.Baseline;
import dev.fluxpoint.store.Decision;
import dev.fluxpoint.store.Manifest;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Sheet;
import dev.fluxpoint.store.StoreWriter;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The two runs that write: recording the baseline, and accepting losses. */
final class Recorder {
    private final Run run;
    private final Subject subject;
    private final Journal journal;
    private final Agreements agreements;

    Recorder(Run run) {
        this.run = run;
        this.subject = run.subject;
        this.journal = subject.journal();
        this.agreements = new Agreements(subject);
    }

    Outcome baseline(@Nullable String reason) {
        if (run.baseline().isEmpty() && !run.comparesWithRef()) {
            subject.noteBlindSpots(subject.policy());
            Judge judge = subject.trusting();
            Measures measures = Measures.alone(subject, judge, Optional.empty(), Optional.empty());
            return write(warned(new Review(List.of(), judge.condemn(measures.breaches()), agreements::read, measures)));
        }
        Review review = warned(run.review(loosening -> reason != null));
        if (journal.hasErrors()) {
            return journal.outcome(review.rulings(), false);
        }
        if (reason != null && !review.losses().isEmpty()) {
            return decide(review, reason, new Selection(Set.of()), true);
        }
        if (review.rulings().stream().anyMatch(Ruling::fails)) {
            journal.examined("Nothing was recorded: a failing loss needs a reason.");
            return journal.outcome(review.rulings(), false);
        }
        return write(review);
    }

    Outcome accept(String reason, Selection selection) {
        Review review = warned(run.review(selection));
        if (journal.hasErrors()) {
            return journal.outcome(review.rulings(), false);
        }
        selection.requireEachToMatch(review.losses());
        if (review.losses().isEmpty()) {
            journal.notice("There is no loss to accept, so nothing was written.");
            return journal.outcome(List.of(), false);
        }
        return decide(review, reason, selection, run.baseline().isPresent());
    }

    private Review warned(Review review) {
        review.breaches().stream()
                .filter(Ruling::fails)
                .map(Ruling::finding)
                .forEach(breach ->
                        journal.notice("No decision excuses " + breach.rule().id() + ", so `check` still fails on "
                                + breach.site().subject() + ". " + breach.message()));
        return review;
    }

    private Outcome write(Review review) {
        try (StoreWriter writer = new StoreWriter(run.repository.disk())) {
            if (stage(writer, review)) {
                publish(writer);
            }
        }
        return finish(review.rulings());
    }

    private Outcome decide(Review review, String reason, Selection selection, boolean recording) {
        List<Finding> chosen =
                new ArrayList<>(review.losses().stream().filter(selection).toList());
        int left = review.losses().size() - chosen.size();
        Review recorded = review;
        Optional<Baseline> sources = run.baseline().filter(Baseline::holdsSources);
        if (run.comparesWithRef() && sources.isPresent()) {
            recorded = BaselineReview.of(subject, sources.get(), selection);
            left = Math.max(left, addRewordings(chosen, recorded.losses(), selection));
        }
        if (journal.hasErrors()) {
            return journal.outcome(review.rulings(), false);
        }
        try (StoreWriter writer = new StoreWriter(run.repository.disk())) {
            boolean whole = recording && left == 0;
            if (whole && !stage(writer, recorded)) {
                return journal.outcome(review.rulings(), false);
            }
            String name = writer.decide(decision(reason, chosen), LocalDate.now(ZoneOffset.UTC));
            journal.examined("Wrote " + Decision.file(name) + ".");
            if (whole) {
                publish(writer);
            } else if (recording) {
                writer.markPending(name);
            }
        }
        if (left > 0) {
            journal.notice("Not accepted: " + Journal.count(left, "other loss") + ". Run `fluxpoint check`.");
        }
        return finish(chosen.stream().map(loss -> Judge.accepted(loss, reason)).toList());
    }

    /** A baseline that lags behind the ref words the same loss differently. Returns how many of its losses are left. */
    private static int addRewordings(List<Finding> chosen, List<Finding> losses, Selection selection) {
        Set<Finding> covered = Excuses.of(List.of(decision("", chosen)), losses).keySet();
        Set<String> subjects =
                Set.copyOf(chosen.stream().map(loss -> loss.site().subject()).toList());
        List<Finding> open =
                losses.stream().filter(loss -> !covered.contains(loss)).toList();
        List<Finding> reworded = open.stream()
                .filter(loss ->
                        selection.test(loss) && subjects.contains(loss.site().subject()))
                .toList();
        chosen.addAll(reworded);
        return open.size() - reworded.size();
    }

    private static Decision decision(String reason, List<Finding> losses) {
        return new Decision(reason, losses.stream().map(Decision.Entry::of).toList());
    }

    /** False when a file could not be read; then the old baseline stays. */
    private boolean stage(StoreWriter writer, Review review) {
        Policy policy = subject.policy();
        Set<String> sources = policy.since().isEmpty() ? subject.sources(policy) : Set.of();
        Runnable step = subject.request().progress().begin("Recording files", sources.size());
        int count = writer.stage(
                sources,
                path -> {
                    step.run();
                    try {
                        Sheet sheet = review.sheets().apply(path);
                        if (!sheet.isEmpty()
                                && subject.tree() instanceof WorkTree disk
                                && disk.ignored().contains(path)) {
                            journal.notice(path
                                    + " is recorded, but git ignores it, so a fresh clone will miss its facts."
                                    + " Commit it, or exclude it in the policy.");
                        }
                        return sheet;
                    } catch (CannotCheck e) {
                        journal.error(e);
                        return Sheet.EMPTY;
                    }
                },
                agreements::recorded);
        review.measures().stage(writer);
        if (journal.hasErrors()) {
            journal.examined("Nothing was recorded.");
            return false;
        }
        journal.examined(
                policy.since().isEmpty()
                        ? "Read " + Journal.count(sources.size(), "file") + "; " + count + " with facts."
                        : "The policy compares sources with " + policy.since()
                                + ", so the baseline holds only measures.");
        return true;
    }

    private void publish(StoreWriter writer) {
        Policy policy = subject.policy();
        writer.publish(new Manifest(subject.catalogue().versions(policy.since().isEmpty()), policy));
        agreements.save();
        journal.examined("Recorded " + Baseline.FOLDER + "; commit it.");
    }

    private Outcome finish(List<Ruling> rulings) {
        List<String> ignored = run.repository.ignored(Baseline.FOLDER, Decision.FOLDER, Policy.FILE);
        if (!ignored.isEmpty()) {
            journal.notice("git ignores " + Journal.count(ignored.size(), "file") + " that must be committed, such as "
                    + ignored.get(0) + ". Add the lines `!/.fluxpoint/` and `!/.fluxpoint/**` to the end of"
                    + " .gitignore.");
        }
        return journal.outcome(rulings, false);
    }
}
