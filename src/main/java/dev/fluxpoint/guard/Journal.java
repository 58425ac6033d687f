package dev.fluxpoint.guard;

import dev.fluxpoint.evidence.Expense;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.store.Policy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What a run has to say besides its findings. Any thread may add to it. */
final class Journal {
    private final Set<String> notices = new TreeSet<>();
    private final Set<String> errors = new TreeSet<>();
    private final List<String> examined = new ArrayList<>();
    private final Map<String, GuardState> reached = new HashMap<>();
    private final List<Expense> budgets = new ArrayList<>();
    private List<String> asked;
    private boolean hindered;

    Journal(Request request) {
        asked = Guards.askedBy(request);
    }

    /** The work is one gauge's, and its errors say nothing of other guards. */
    synchronized void narrowTo(String guard) {
        asked = List.of(guard);
    }

    synchronized void notice(String text) {
        notices.add(text);
    }

    /** Says which sources were not compared. */
    synchronized void leftOut(String notice) {
        notice(notice);
        sourcesAre(GuardState.INCOMPLETE);
    }

    /** An error that may have kept any guard from seeing something. */
    synchronized void error(CannotCheck cause) {
        hindered = true;
        errors.add(String.valueOf(cause.getMessage()));
    }

    synchronized void error(String guard, CannotCheck cause) {
        reached(guard, GuardState.ERROR);
        errors.add(String.valueOf(cause.getMessage()));
    }

    synchronized void reached(String guard, GuardState state) {
        reached.put(guard, state.and(reached.getOrDefault(guard, state)));
    }

    /** Notes that the subject's sources were compared. */
    void compared(Subject subject, Policy inForce) {
        for (String path : subject.tree().paths()) {
            if (subject.isGuarded(path, inForce)) {
                sourcesAre(GuardState.PASSED);
                return;
            }
        }
        sourcesAre(GuardState.IDLE);
    }

    private synchronized void sourcesAre(GuardState state) {
        for (String guard : Guards.OF_SOURCES) {
            if (asked.contains(guard)) {
                reached(guard, state);
            }
        }
    }

    synchronized void spent(Expense expense) {
        budgets.add(expense);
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
        for (String guard : asked) {
            if (hindered && (reached.get(guard) != GuardState.IDLE || Guards.OF_SOURCES.contains(guard))) {
                reached(guard, GuardState.ERROR);
            }
        }
        return new Outcome(rulings, List.copyOf(notices), List.copyOf(errors), examined, strict, reached, budgets);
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
