package dev.fluxpoint.readiness.drill;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * Tells the commands that a drill runs from all others. The {@code loop-audit} guard stands aside in them, or a failed
 * or expired canary would fail the very build that has to prove it again. The mark names a live process with its
 * start, so no file can set it for good.
 */
public final class Rehearsal {
    static final String VARIABLE = "FLUXPOINT_DRILL";

    private Rehearsal() {}

    public static boolean isUnderWay(Map<String, String> environment) {
        String mark = environment.getOrDefault(VARIABLE, "");
        return mark.matches("\\d{1,18}@\\d+")
                && ProcessHandle.of(Long.parseLong(mark.substring(0, mark.indexOf('@'))))
                        .map(Rehearsal::mark)
                        .equals(Optional.of(mark));
    }

    static String mark(ProcessHandle process) {
        return process.pid() + "@"
                + process.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
    }
}
