package dev.fluxpoint.guard;

import dev.fluxpoint.evidence.Expense;
import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.evidence.Notes;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Finding;
import java.util.List;

/**
 * One gauge's notes, passed on to the run.
 *
 * @param early whether the baseline was recorded before this gauge existed; then an upgrade must not fail the build
 */
record GaugeNotes(Gauge gauge, Request request, Journal journal, boolean early, List<Finding> breaches)
        implements Notes {
    @Override
    public void breach(Finding finding) {
        if (early) {
            forewarn(finding.site().path() + ": " + finding.site().subject() + ": " + finding.message());
        } else {
            ran(GuardState.PASSED);
            synchronized (breaches) {
                breaches.add(finding);
            }
        }
    }

    @Override
    public void error(CannotCheck cause) {
        if (early && !request.part().recording()) {
            forewarn(String.valueOf(cause.getMessage()));
        } else {
            journal.error(guard(), cause);
        }
    }

    @Override
    public void notice(String text) {
        journal.notice(text);
    }

    @Override
    public void leftOut(String text) {
        journal.reached(guard(), GuardState.INCOMPLETE);
        journal.notice(text);
    }

    @Override
    public void spent(Expense expense) {
        journal.spent(expense);
    }

    @Override
    public void examined(String line) {
        ran(GuardState.PASSED);
        journal.examined(line);
    }

    @Override
    public boolean isAskedFor() {
        return gauge.rules().stream().anyMatch(rule -> request.only().contains(rule.guard()));
    }

    @Override
    public void idle(String sentence) {
        ran(GuardState.IDLE);
        if (isAskedFor()) {
            journal.examined(sentence);
        }
    }

    /** All the rules of a gauge are of one guard. */
    String guard() {
        return gauge.rules().get(0).guard();
    }

    private void ran(GuardState state) {
        if (!Guards.OF_SOURCES.contains(guard())) {
            journal.reached(guard(), state);
        }
    }

    private void forewarn(String text) {
        leftOut("The check of " + gauge.id() + " is not yet recorded, and will fail once `fluxpoint baseline` arms it. "
                + text);
    }
}
