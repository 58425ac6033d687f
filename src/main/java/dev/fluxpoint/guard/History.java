package dev.fluxpoint.guard;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Repository;
import dev.fluxpoint.repo.Repository.Commit;
import dev.fluxpoint.repo.Tree;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Judges recent commits one by one, reading each blob once. */
final class History {
    private final Request request;
    private final Repository repository;
    private final Extractor extractor;
    private final Map<String, Tree> trees = new HashMap<>();

    History(Request request, Catalogue catalogue, Repository repository) {
        this.request = request;
        this.repository = repository;
        this.extractor = new Extractor(catalogue, true);
    }

    Outcome judge(int count, Consumer<Replay> listener, Journal journal) {
        Map<Verdict, Integer> tally = new EnumMap<>(Verdict.class);
        int judged = 0;
        List<Commit> commits = repository.history(count);
        Runnable step = request.progress().begin("Judging commits", commits.size());
        for (Commit commit : commits) {
            step.run();
            if (commit.parent().isEmpty()) {
                journal.notice(commit.id() + " was not judged: it is the first commit, or the clone is shallow.");
                continue;
            }
            Outcome outcome = replay(commit);
            tally.merge(outcome.verdict(), 1, Integer::sum);
            judged++;
            listener.accept(new Replay(commit.id(), commit.subject(), outcome));
        }
        int unchecked = tally.getOrDefault(Verdict.ERROR, 0);
        if (unchecked > 0) {
            journal.error(new CannotCheck(
                    Journal.count(unchecked, "commit") + " of " + judged + "; each is listed with its cause."));
        }
        journal.examined("Judged " + Journal.count(judged, "commit") + ": " + tally.getOrDefault(Verdict.FAIL, 0)
                + " would have failed.");
        return journal.outcome(List.of(), false);
    }

    private Outcome replay(Commit commit) {
        Request one = new Request(request.root(), commit.parent(), commit.id(), Set.of(), false, request.environment());
        trees.keySet().retainAll(Set.of(commit.id()));
        return Engine.contained(one, journal -> {
            Tree tree = trees.computeIfAbsent(commit.id(), repository::tree);
            Base parent = new Base("its parent", trees.computeIfAbsent(commit.parent(), repository::tree));
            Review review = SinceReview.of(Subject.of(one, extractor, journal, tree), parent, loosening -> false);
            return journal.outcome(review.rulings(), false);
        });
    }
}
