package dev.fluxpoint.cli;

import dev.fluxpoint.guard.Progress;
import dev.fluxpoint.guard.Request;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.Set;
import java.util.function.Function;

/** One line of a terminal that says how far a long run is. It uses no escape sequence, and leaves nothing behind. */
final class StatusLine implements AutoCloseable {
    private static final Duration MOMENT = Duration.ofSeconds(1);
    private static final Duration REDRAW = Duration.ofMillis(100);

    private final Progress progress = new Progress();
    private final Console console;
    private final Progress.Watch watch;
    private String shown = "";
    private boolean begun;
    private boolean closed;

    StatusLine(Call call) {
        this(call, MOMENT);
    }

    StatusLine(Call call, Duration moment) {
        console = call.console();
        boolean wanted =
                !call.has(Option.JSON) && !"dumb".equals(console.environment().get("TERM"));
        watch = wanted ? progress.watch(moment, REDRAW, this::draw) : () -> {};
    }

    /** Does the work with a status line, which is gone when it returns. */
    static <T> T during(Call call, Set<String> guards, Function<Request, T> work) {
        try (StatusLine line = new StatusLine(call)) {
            return work.apply(line.following(call.request(guards)));
        }
    }

    /** {@code System.console()} speaks of stdin and stdout only, and on some JDKs is there without a terminal. */
    static boolean stderrIsTerminal() {
        try {
            Process test = new ProcessBuilder("/bin/sh", "-c", "test -t 2")
                    .redirectError(Redirect.INHERIT)
                    .start();
            return test.onExit().join().exitValue() == 0;
        } catch (IOException noShell) {
            return false;
        }
    }

    Request following(Request request) {
        return request.watchedBy(progress);
    }

    /** Lets something else be printed. */
    synchronized void aside(Runnable printing) {
        show("");
        printing.run();
    }

    @Override
    public synchronized void close() {
        watch.close();
        show("");
        closed = true;
    }

    /** Only a run that has become long pays for asking whether there is a terminal. */
    private boolean draw(String text) {
        if (!begun) {
            if (!console.errIsTerminal().getAsBoolean()) {
                return false;
            }
            begun = true;
            try {
                Runtime.getRuntime().addShutdownHook(new Thread(this::close));
            } catch (IllegalStateException alreadyEnding) {
                return false;
            }
        }
        show(text);
        return true;
    }

    private synchronized void show(String text) {
        if (!closed && !text.equals(shown)) {
            console.err().print("\r" + text + " ".repeat(Math.max(0, shown.length() - text.length())) + "\r");
            console.err().flush();
            shown = text;
        }
    }
}
