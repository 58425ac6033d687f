package dev.fluxpoint.loop;

import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A run's link to the person: it shows progress, and lets Ctrl-C stop the loop between two clean steps. */
final class Pulse implements AutoCloseable {
    private static final Duration BEAT = Duration.ofMinutes(1);
    private static final Duration TIDYING = Duration.ofSeconds(20);

    private final Consumer<String> progress;
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook = new Thread(() -> {
        stopping.countDown();
        await(closed, TIDYING);
    });

    Pulse(Consumer<String> progress) {
        this.progress = progress;
        Runtime.getRuntime().addShutdownHook(hook);
    }

    void say(String text) {
        progress.accept(text);
    }

    /** Does long work. If the loop is stopped meanwhile, the child was ended by us, and its result means nothing. */
    <T> T during(Actor actor, Supplier<T> work) {
        check();
        Timer timer = new Timer("fluxpoint-pulse", true);
        TimerTask beat = new TimerTask() {
            private int minutes;

            @Override
            public void run() {
                say("  " + actor.subject + " has been running for " + ++minutes + " min.");
            }
        };
        timer.scheduleAtFixedRate(beat, BEAT.toMillis(), BEAT.toMillis());
        try {
            T result = work.get();
            check();
            return result;
        } finally {
            timer.cancel();
        }
    }

    void sleep(Duration time) {
        await(stopping, time);
        check();
    }

    /** Clears an interruption, so that git can still be run to tidy up. */
    void check() {
        if (Thread.interrupted() || isShuttingDown()) {
            throw new Halt(Ending.Cause.PAUSED, "The loop was interrupted.");
        }
    }

    @Override
    public void close() {
        closed.countDown();
        if (!isShuttingDown()) {
            Runtime.getRuntime().removeShutdownHook(hook);
        }
    }

    /** Hooks run in no order: the one that ends the children may be done before ours has begun. */
    private static boolean isShuttingDown() {
        try {
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
            return false;
        } catch (IllegalStateException underWay) {
            return true;
        }
    }

    private static boolean await(CountDownLatch latch, Duration time) {
        try {
            return latch.await(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
