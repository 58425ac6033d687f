package dev.fluxpoint.report;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Severity;
import dev.fluxpoint.report.Line.Level;
import java.util.ArrayList;
import java.util.List;

/** An outcome for a person: where, what was lost, before and after, how to restore it, and what was examined. */
public final class TextReport {
    /** How a reviewer accepts a loss on the command line. */
    public static final String CLI_ACCEPT = "fluxpoint accept --reason \"...\"";

    private TextReport() {}

    public static List<Line> lines(Outcome outcome) {
        return lines(outcome, CLI_ACCEPT);
    }

    /** As {@link #lines(Outcome)}, naming the front end's own command for accepting a loss. */
    public static List<Line> lines(Outcome outcome, String acceptCommand) {
        List<Line> lines = new ArrayList<>();
        for (Ruling ruling : outcome.findings()) {
            if (ruling.finding().change() != Change.IMPROVED) {
                lines.addAll(describe(ruling));
            }
        }
        lines.addAll(troubles(outcome));
        if (!outcome.strict() && outcome.findings().stream().anyMatch(ruling -> ruling.fails() && ruling.excusable())) {
            lines.add(new Line(Level.ERROR, "If a loss is meant, a reviewer can accept it: " + acceptCommand));
        }
        outcome.examined().forEach(sentence -> lines.add(new Line(Level.INFO, sentence)));
        lines.add(new Line(Level.INFO, summary(outcome)));
        return lines;
    }

    /** The verdict and the counts, in one line. */
    public static String summary(Outcome outcome) {
        List<String> counts = new ArrayList<>();
        tally(counts, count(outcome, Severity.FAIL), "failing");
        tally(counts, count(outcome, Severity.WARN), "warning");
        tally(counts, count(outcome, Change.ACCEPTED), "accepted");
        tally(counts, count(outcome, Change.IMPROVED), "improved");
        String verdict = switch (outcome.verdict()) {
            case PASS -> "fluxpoint passed";
            case FAIL -> "fluxpoint failed";
            case ERROR -> "fluxpoint could not check";
        };
        return verdict + (counts.isEmpty() ? "" : ": " + String.join(", ", counts)) + ".";
    }

    /** The notices and the errors alone. */
    public static List<Line> troubles(Outcome outcome) {
        List<Line> lines = new ArrayList<>();
        outcome.notices().forEach(notice -> lines.add(new Line(Level.WARN, "Notice: " + notice)));
        outcome.errors().forEach(error -> lines.add(new Line(Level.ERROR, "Could not check: " + error)));
        return lines;
    }

    static List<Line> describe(Ruling ruling) {
        Finding finding = ruling.finding();
        Level level = switch (ruling.severity()) {
            case FAIL -> Level.ERROR;
            case WARN -> Level.WARN;
            case OFF -> Level.INFO;
        };
        String where = finding.site().path() + ":[" + Math.max(1, finding.site().line()) + ",1] ";
        String standing = ruling.severity() == Severity.WARN ? ", warning" : "";
        String label = " [" + finding.rule().id() + ", " + finding.change().id() + standing + "]";
        List<Line> lines = new ArrayList<>();
        lines.add(new Line(level, where + finding.message() + label));
        detail(lines, level, "in:      ", finding.site().subject());
        detail(lines, level, "before:  ", Printable.excerpt(finding.before(), finding.after()));
        detail(lines, level, "after:   ", Printable.excerpt(finding.after(), finding.before()));
        if (finding.change() == Change.ACCEPTED) {
            detail(lines, level, "reason:  ", ruling.reason());
        } else {
            detail(lines, level, "restore: ", finding.rule().restore());
        }
        return lines;
    }

    private static void detail(List<Line> lines, Level level, String label, String text) {
        if (!text.isEmpty()) {
            lines.add(new Line(level, "    " + label + text));
        }
    }

    private static void tally(List<String> counts, long count, String what) {
        if (count > 0) {
            counts.add(count + " " + what + (count > 1 && what.equals("warning") ? "s" : ""));
        }
    }

    private static long count(Outcome outcome, Severity severity) {
        return outcome.findings().stream().filter(r -> r.severity() == severity).count();
    }

    private static long count(Outcome outcome, Change change) {
        return outcome.findings().stream()
                .filter(r -> r.finding().change() == change)
                .count();
    }
}
