package dev.fluxpoint.guard;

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
            journal.error(cause);
        }
    }

    @Override
    public void notice(String text) {
        journal.notice(text);
    }

    @Override
    public void examined(String line) {
        journal.examined(line);
    }

    @Override
    public boolean isAskedFor() {
        return gauge.rules().stream().anyMatch(rule -> request.only().contains(rule.guard()));
    }

    @Override
    public void idle(String sentence) {
        if (isAskedFor()) {
            journal.examined(sentence);
        }
    }

    private void forewarn(String text) {
        journal.notice("The check of " + gauge.id()
                + " is not yet recorded, and will fail once `fluxpoint baseline` arms it. " + text);
    }
}
