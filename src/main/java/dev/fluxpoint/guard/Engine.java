package dev.fluxpoint.guard;

import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.MissingObject;
import dev.fluxpoint.repo.Repository;
import dev.fluxpoint.repo.Tree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The runs behind {@link Gate}, for any catalogue. */
final class Engine {
    private static final String NO_REASON = "A loss is accepted with a reason. Say why it is right.";

    private final Catalogue catalogue;

    Engine(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    Outcome check(Request request) {
        return open(request, Run::check);
    }

    Outcome baseline(Request request, @Nullable String reason) {
        if (reason != null && reason.isBlank()) {
            return Outcome.error(NO_REASON);
        }
        Request whole = Request.of(request.root(), request.environment())
                .limitedTo(Part.RECORDING)
                .watchedBy(request.progress());
        return contained(whole, journal -> {
            catalogue.gauges().forEach(gauge -> gauge.adopt(whole.root()).forEach(journal::examined));
            return open(whole, journal, run -> new Recorder(run).baseline(reason));
        });
    }

    Outcome accept(Request request, String reason, Set<String> only) {
        if (reason.isBlank()) {
            return Outcome.error(NO_REASON);
        }
        Request whole = new Request(
                request.root(),
                request.since(),
                null,
                Set.of(),
                false,
                request.environment(),
                Part.RECORDING,
                request.progress());
        return open(whole, run -> new Recorder(run).accept(reason, new Selection(Set.copyOf(only))));
    }

    Outcome consult(Request request, Gauge gauge, Consultation work) {
        return open(request, run -> run.consult(gauge, work));
    }

    Outcome checkSince(Request request, Tree before, String name, Collection<String> more) {
        Request strict =
                new Request(request.root(), null, null, request.only(), true, request.environment(), Part.FILES);
        return contained(strict, journal -> {
            try (Repository repository = new Repository(strict.root(), strict.environment())) {
                Subject subject =
                        Subject.of(strict, new Extractor(catalogue, false), journal, repository.workTree(more));
                return journal.outcome(
                        SinceReview.of(subject, new Base(name, before), loosening -> false)
                                .rulings(),
                        true);
            }
        });
    }

    Debt debt(Request request) {
        List<Debt> found = new ArrayList<>();
        Outcome outcome = contained(request, journal -> {
            try (Repository repository = new Repository(request.root(), request.environment())) {
                found.add(Debt.of(
                        Subject.of(request, new Extractor(catalogue, false), journal, repository.workTree(true))));
                return Outcome.NONE;
            }
        });
        return found.isEmpty() ? Debt.unknown(outcome) : found.get(0);
    }

    Outcome history(Request request, int count, Consumer<Replay> listener) {
        return contained(request, journal -> {
            try (Repository repository = new Repository(request.root(), request.environment())) {
                return new History(request, catalogue, repository).judge(count, listener, journal);
            }
        });
    }

    private Outcome open(Request request, Function<Run, Outcome> work) {
        return contained(request, journal -> open(request, journal, work));
    }

    private Outcome open(Request request, Journal journal, Function<Run, Outcome> work) {
        try (Repository repository = new Repository(request.root(), request.environment())) {
            return work.apply(new Run(request, catalogue, repository, journal));
        }
    }

    /** Works on a deep stack, and turns whatever stops the work into an error. */
    static Outcome contained(Request request, Function<Journal, Outcome> work) {
        Journal journal = new Journal(request);
        try {
            return Workers.start(() -> work.apply(journal)).get();
        } catch (CannotCheck e) {
            journal.error(e);
        } catch (MissingObject e) {
            journal.error(new CannotCheck(String.valueOf(e.getMessage()), e));
        } catch (RuntimeException | StackOverflowError e) {
            journal.error(Journal.fault("checking", e));
        }
        return journal.outcome(List.of(), request.strict());
    }
}
