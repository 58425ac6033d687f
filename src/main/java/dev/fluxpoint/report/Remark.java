package dev.fluxpoint.report;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A finding as a code host shows it.
 *
 * @param path from the top of the git repository
 * @param fingerprint outlives shifted lines and moved files, and is unique within one outcome
 */
record Remark(Ruling ruling, String path, String fingerprint) {
    /** All but the gains, the failing first. */
    static List<Remark> of(Outcome outcome, String folder) {
        Map<String, Integer> seen = new HashMap<>();
        List<Remark> remarks = new ArrayList<>();
        for (Ruling ruling : outcome.findings()) {
            Finding finding = ruling.finding();
            if (finding.change() != Change.IMPROVED) {
                String identity = finding.identity();
                int occurrence = seen.merge(identity, 1, Integer::sum);
                remarks.add(
                        new Remark(ruling, folder + finding.site().path(), Digest.of(identity + "\0" + occurrence)));
            }
        }
        remarks.sort((a, b) -> b.ruling.severity().compareTo(a.ruling.severity()));
        return remarks;
    }

    Finding finding() {
        return ruling.finding();
    }

    int line() {
        return Math.max(1, finding().site().line());
    }

    String text() {
        return TextReport.inPlace(ruling);
    }

    /** The host's word for it. */
    String level(String failing, String warning, String accepted) {
        return switch (ruling.severity()) {
            case FAIL -> failing;
            case WARN -> warning;
            case OFF -> accepted;
        };
    }
}
