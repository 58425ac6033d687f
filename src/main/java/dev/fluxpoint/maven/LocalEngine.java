package dev.fluxpoint.maven;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Progress;
import dev.fluxpoint.guard.Request;
import java.time.Duration;
import java.util.Set;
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

    /** A long scan says now and then how far it is. */
    private static Outcome logged(Request request, Function<Request, Outcome> work) {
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
