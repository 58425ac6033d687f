package dev.fluxpoint.evidence;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Finding;

/** Where a gauge says what is no difference between before and after. */
public interface Notes {
    /** Something that is wrong today, whatever was before. No decision excuses it. */
    void breach(Finding finding);

    /** A part of the check that could not be made; the rest goes on. */
    void error(CannotCheck cause);

    /** What a person should know, though it fails nothing. */
    void notice(String text);

    /** A notice of what was not checked or is not yet armed, so that the guard cannot be said to have passed. */
    void leftOut(String text);

    /** A figure for the reports to show against its limit. */
    void spent(Expense expense);

    /** One line of what was examined. */
    void examined(String line);

    /** One more line, which is shown only when the guard was asked for by name. */
    default void detail(String line) {
        idle(line);
    }

    /** Whether the guard was asked for by name, so that a run in which it checked nothing must not pass. */
    default boolean isAskedFor() {
        return false;
    }

    /** Says that there is nothing to guard, which is shown when the guard was asked for by name. */
    void idle(String sentence);
}
