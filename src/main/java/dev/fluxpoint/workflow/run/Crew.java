package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.agent.Session;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.workflow.record.Journal;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Launches every worker of a run, so that one limit, one budget and one cancellation hold for them all. */
final class Crew implements AutoCloseable {
    private static final long BEAT_SECONDS = 5;

    final Settings settings;
    final Journal journal;
    final Roster roster;
    final Budget budget;
    final Worktrees worktrees;

    /** Where one step's end leads to the next, so that a long chain needs no deep stack. */
    final ScheduledExecutorService planner = Executors.newScheduledThreadPool(2, Crew::daemon);

    private final ExecutorService seats;
    private final Set<Thread> busy = new HashSet<>();
    private final AtomicLong nextLaunch = new AtomicLong(System.nanoTime());
    private volatile boolean cancelled;

    @SuppressWarnings("FutureReturnValueIgnored") // A journal that cannot be written fails the next worker too.
    Crew(Settings settings, Journal journal, Roster roster, Worktrees worktrees) {
        this.settings = settings;
        this.journal = journal;
        this.roster = roster;
        this.worktrees = worktrees;
        this.budget = new Budget(settings.tokens, settings.agents);
        this.seats = Executors.newFixedThreadPool(settings.concurrency, Crew::daemon);
        planner.scheduleWithFixedDelay(journal::beat, BEAT_SECONDS, BEAT_SECONDS, TimeUnit.SECONDS);
    }

    /** Enrols the worker with those further fields, and runs it when a seat is free, unless it has answered before. */
    CompletableFuture<Ending> launch(String id, Spec spec, ObjectNode more, @Nullable Session session) {
        String fingerprint = spec.fingerprint();
        ObjectNode fields = spec.entry().put("fingerprint", fingerprint).setAll(more);
        roster.enrol(id, fields);
        Optional<Ending> earlier = roster.reuse(id, fingerprint);
        if (earlier.isPresent()) {
            return CompletableFuture.completedFuture(earlier.get());
        }
        return CompletableFuture.supplyAsync(
                () -> {
                    if (isCancelled()) {
                        return roster.pass(id, Ending.cancelled());
                    }
                    roster.reset(id, fields);
                    Worker worker = new Worker(this, id, spec, session);
                    Ending ending = new Ending(roster.end(id, interruptibly(worker::work)), worker.session());
                    roster.event("worker." + ending.entry().path("status").asText(), id, Json.object());
                    return ending;
                },
                seats);
    }

    /** Keeps launches apart. */
    void stagger() throws InterruptedException {
        long gap = TimeUnit.MILLISECONDS.toNanos(settings.staggerMillis);
        long now = System.nanoTime();
        TimeUnit.NANOSECONDS.sleep(nextLaunch.updateAndGet(next -> Math.max(next, now) + gap) - gap - now);
    }

    synchronized void cancel() {
        cancelled = true;
        busy.forEach(Thread::interrupt);
    }

    /** Also as soon as the JVM stops, which ends the workers' processes before the run hears of it. */
    boolean isCancelled() {
        try {
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
            return cancelled;
        } catch (IllegalStateException stopping) {
            return true;
        }
    }

    @Override
    public void close() {
        seats.shutdown();
        planner.shutdown();
        worktrees.close();
    }

    private ObjectNode interruptibly(Supplier<ObjectNode> work) {
        synchronized (this) {
            busy.add(Thread.currentThread());
        }
        try {
            return work.get();
        } finally {
            synchronized (this) {
                busy.remove(Thread.currentThread());
                Thread.interrupted();
            }
        }
    }

    private static Thread daemon(Runnable work) {
        // The ratchet's parsers and the JSON of an answer are recursive.
        Thread thread = new Thread(null, work, "fluxpoint-workflow", 64L << 20);
        thread.setDaemon(true);
        return thread;
    }
}
