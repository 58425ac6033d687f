package dev.fluxpoint.guard;

import dev.fluxpoint.ratchet.CannotCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What a run has to say besides its findings. Any thread may add to it. */
final class Journal {
    private final Set<String> notices = new TreeSet<>();
    private final Set<String> errors = new TreeSet<>();
    private final List<String> examined = new ArrayList<>();

    synchronized void notice(String text) {
        notices.add(text);
    }

    synchronized void error(CannotCheck cause) {
        errors.add(String.valueOf(cause.getMessage()));
    }

    synchronized void examined(String sentence) {
        examined.add(sentence);
    }

    synchronized boolean hasExamined() {
        return !examined.isEmpty();
    }

    synchronized boolean hasErrors() {
        return !errors.isEmpty();
    }

    synchronized Outcome outcome(List<Ruling> rulings, boolean strict) {
        return new Outcome(rulings, List.copyOf(notices), List.copyOf(errors), examined, strict);
    }

    /** "1 file", "2 files". */
    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }

    /** For what is a fault of fluxpoint's, not of the repository's. */
    static CannotCheck fault(String doing, Throwable cause) {
        StackTraceElement[] trace = cause.getStackTrace();
        String where = trace.length == 0 ? "" : " at " + trace[0];
        return new CannotCheck("fluxpoint failed while " + doing + ": " + cause + where + ". Please report it.", cause);
    }
}
