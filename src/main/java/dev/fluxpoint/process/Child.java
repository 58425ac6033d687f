package dev.fluxpoint.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one way to run a program. It is ended, with every descendant that was seen while it ran, when its time is up,
 * when it is closed, and when this JVM is told to stop.
 */
public final class Child implements AutoCloseable {
    private static final Set<Child> LIVE = ConcurrentHashMap.newKeySet();
    private static final long POLL_MILLIS = 100;
    private static final Duration GRACE = Duration.ofSeconds(5);

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> LIVE.forEach(Child::close)));
    }

    private final Command command;
    private final Process process;
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();
    private final Output err = new Output();
    private final Pending<Boolean> errDrained;
    private final AtomicReference<@Nullable Reaper> reaper = new AtomicReference<>();
    private @Nullable Timer watchdog;

    /** Reads one answer from a child's output. */
    public interface Answer<T> {
        T read(InputStream output) throws IOException;
    }

    private Child(Command command, Process process) {
        this.command = command;
        this.process = process;
        this.errDrained = Workers.start(() -> err.drain(process.getErrorStream(), command.maxOutput()));
    }

    /** Starts a child that stays to be {@linkplain #ask asked}. */
    public static Child start(Command command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command.arguments())
                .directory(command.directory().toFile());
        builder.environment().keySet().retainAll(command.environment().keySet());
        command.environment().forEach((name, value) -> {
            // An inherited value keeps its bytes, which the locale may be unable to spell.
            if (!value.equals(System.getenv(name))) {
                builder.environment().put(name, value);
            }
        });
        Child child = new Child(command, builder.start());
        LIVE.add(child);
        return child;
    }

    /** Runs a child to its end. */
    public static Exit run(Command command, byte[] input) throws IOException {
        return run(command, input, out -> {});
    }

    /** Runs a child to its end, and shows the watcher its output so far several times a second. */
    public static Exit run(Command command, byte[] input, Consumer<Output> watcher) throws IOException {
        return run(command, input, watcher, null);
    }

    /** With a reaper, the child must lead a process group, which is ended with it. */
    static Exit run(Command command, byte[] input, Consumer<Output> watcher, @Nullable Reaper reaper)
            throws IOException {
        try (Child child = start(command)) {
            if (reaper != null) {
                reaper.watch(child.process.pid());
                child.reaper.set(reaper);
            }
            return child.finish(input, watcher);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(command.arguments().get(0) + " was interrupted");
        }
    }

    /** Sends a short request and reads its answer. The time limit applies to each exchange. */
    public synchronized <T> T ask(byte[] request, Answer<T> answer) throws IOException {
        if (watchdog == null) {
            watchdog = new Timer("fluxpoint-watchdog", true);
        }
        TimerTask timeout = new TimerTask() {
            @Override
            public void run() {
                end();
            }
        };
        watchdog.schedule(timeout, command.limit().toMillis());
        try {
            process.getOutputStream().write(request);
            process.getOutputStream().flush();
            return answer.read(process.getInputStream());
        } finally {
            timeout.cancel();
            watchdog.purge();
        }
    }

    /** What it has written to its error stream so far. */
    public String complaints() {
        return err.text();
    }

    @Override
    public void close() {
        end();
        LIVE.remove(this);
        if (watchdog != null) {
            watchdog.cancel();
        }
    }

    private Exit finish(byte[] input, Consumer<Output> watcher) throws InterruptedException {
        Output out = new Output();
        Pending<Boolean> outDrained = Workers.start(() -> out.drain(process.getInputStream(), command.maxOutput()));
        if (input.length == 0) {
            feed(input);
        } else {
            Workers.start(() -> feed(input));
        }
        long start = System.nanoTime();
        boolean timedOut = false;
        while (!timedOut && !process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            process.descendants().forEach(descendants::add);
            watcher.accept(out);
            timedOut = System.nanoTime() - start > command.limit().toNanos();
        }
        end();
        int code = process.waitFor();
        outDrained.await(GRACE);
        errDrained.await(GRACE);
        return new Exit(code, timedOut, out, err);
    }

    /** False when the child stopped reading, which is its right. */
    private boolean feed(byte[] input) {
        try (OutputStream stdin = process.getOutputStream()) {
            stdin.write(input);
            return true;
        } catch (IOException closed) {
            return false;
        }
    }

    private void end() {
        if (process.isAlive()) {
            process.descendants().forEach(descendants::add);
            // Through the handle, so that what it has written can still be read.
            process.toHandle().destroyForcibly();
        }
        for (ProcessHandle descendant : descendants) {
            if (descendant.isAlive()) {
                descendant.descendants().forEach(ProcessHandle::destroyForcibly);
                descendant.destroyForcibly();
            }
        }
        Reaper group = reaper.getAndSet(null);
        if (group != null) {
            group.end(process.pid());
        }
    }
}
