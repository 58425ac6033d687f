package dev.fluxpoint.guard;

import dev.fluxpoint.process.Workers;
import java.time.Duration;
import java.util.Collection;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** What a run is doing, for whoever waits for it. The run only counts; a thread of the watcher's does the telling. */
public final class Progress {
    static final Progress UNWATCHED = new Progress();

    private volatile Step step = new Step("Listing files", 0);

    private record Step(String doing, int total, AtomicInteger done) {
        Step(String doing, int total) {
            this(doing, total, new AtomicInteger());
        }
    }

    /** Ends a {@link #watch}. */
    public interface Watch extends AutoCloseable {
        @Override
        void close();
    }

    /**
     * Once the moment has passed, and then at every interval, tells the viewer how far the run is, as in "Reading
     * files: 120 of 9000". It stops when the viewer returns false.
     */
    public Watch watch(Duration moment, Duration interval, Predicate<String> viewer) {
        Thread watcher = new Thread(() -> tell(moment, interval, viewer), "fluxpoint-progress");
        watcher.setDaemon(true);
        watcher.start();
        return watcher::interrupt;
    }

    private void tell(Duration moment, Duration interval, Predicate<String> viewer) {
        try {
            Thread.sleep(moment.toMillis());
            while (viewer.test(text())) {
                Thread.sleep(interval.toMillis());
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    String text() {
        Step now = step;
        return now.total == 0 ? now.doing : now.doing + ": " + now.done + " of " + now.total;
    }

    /** Runs the action on every core. */
    void read(Collection<String> files, Consumer<String> action) {
        Runnable count = begin("Reading files", files.size());
        Workers.forEach(files, file -> {
            action.accept(file);
            count.run();
        });
        begin("Comparing", 0);
    }

    /** Gives what counts one of the total as done. */
    Runnable begin(String doing, int total) {
        Step next = new Step(doing, total);
        step = next;
        return next.done::incrementAndGet;
    }
}
