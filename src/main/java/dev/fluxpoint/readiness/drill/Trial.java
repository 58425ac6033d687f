package dev.fluxpoint.readiness.drill;

import dev.fluxpoint.process.Exit;
import java.util.List;

/**
 * How a user's command ended.
 *
 * @param mishap why its exit code says nothing, or empty
 * @param output the end of what it printed
 */
record Trial(int code, String mishap, String output) {
    /** A shell's codes for a command that got SIGHUP, SIGINT, SIGKILL or SIGTERM. */
    private static final List<Integer> STOPPED = List.of(129, 130, 137, 143);

    private static final int TAIL = 400;

    static Trial of(Exit exit) {
        String mishap = exit.timedOut()
                ? "timed out; raise --timeout"
                : STOPPED.contains(exit.code()) ? "was stopped by a signal" : "";
        String output = (exit.out().text() + exit.err().text()).strip();
        return new Trial(exit.code(), mishap, output.substring(Math.max(0, output.length() - TAIL)));
    }

    boolean finished() {
        return mishap.isEmpty();
    }

    boolean accepted() {
        return finished() && code == 0;
    }

    /** Completes "The command ...". */
    String ending() {
        return finished() ? "exited with " + code : mishap;
    }

    String withOutput() {
        return output.isEmpty() || accepted() ? ending() : ending() + ": " + output;
    }
}
