package dev.fluxpoint.maven;

import dev.fluxpoint.guard.Debt;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Progress;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.report.DebtReport;
import dev.fluxpoint.report.Line;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

final class LocalEngine implements Engine {
    private static final Duration INTERVAL = Duration.ofSeconds(5);

    @Override
    public Outcome check(Request request) {
        return logged(request, Gate::check);
    }

    @Override
    public Outcome baseline(Request request, @Nullable String reason) {
        return logged(request, watched -> Gate.baseline(watched, reason));
    }

    @Override
    public Outcome accept(Request request, String reason, Set<String> only) {
        return logged(request, watched -> Gate.accept(watched, reason, only));
    }

    @Override
    public boolean debt(Request request, Consumer<List<Line>> listener) {
        Debt debt = logged(request, Gate::debt);
        listener.accept(DebtReport.lines(debt));
        return debt.outcome().errors().isEmpty();
    }

    /** A long scan says now and then how far it is. */
    private static <T> T logged(Request request, Function<Request, T> work) {
        Progress progress = new Progress();
        Progress.Watch watch = progress.watch(INTERVAL, INTERVAL, text -> {
            LoggerFactory.getLogger(LocalEngine.class).info("{} ...", text);
            return true;
        });
        try (watch) {
            return work.apply(request.watchedBy(progress));
        }
    }
}
