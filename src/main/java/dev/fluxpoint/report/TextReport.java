package dev.fluxpoint.report;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Severity;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.report.Line.Level;
import java.util.ArrayList;
import java.util.List;

/** An outcome for a person: where, what was lost, before and after, how to restore it, and what was examined. */
public final class TextReport {
    /** How a reviewer accepts a loss on the command line. */
    public static final String CLI_ACCEPT = "fluxpoint accept --reason \"...\"";

    private TextReport() {}

    public static List<Line> lines(Outcome outcome) {
        return lines(outcome, CLI_ACCEPT, "");
    }

    /**
     * As {@link #lines(Outcome)}, naming the front end's own command for accepting a loss.
     *
     * @param folder what stands before each finding's path
     */
    public static List<Line> lines(Outcome outcome, String acceptCommand, String folder) {
        List<Line> lines = new ArrayList<>();
        for (Ruling ruling : outcome.findings()) {
            if (ruling.finding().change() != Change.IMPROVED) {
                lines.addAll(describe(ruling, folder));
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

    /** One finding without its place, for a tool that shows it there. */
    public static String inPlace(Ruling ruling) {
        List<String> lines = new ArrayList<>(List.of(new Line(Level.INFO, headline(ruling)).text()));
        details(ruling, Level.INFO).forEach(line -> lines.add(line.text().strip()));
        return String.join("\n", lines);
    }

    static String where(Site site) {
        return site.path() + ":[" + Math.max(1, site.line()) + ",1]";
    }

    static List<Line> describe(Ruling ruling, String folder) {
        Level level = switch (ruling.severity()) {
            case FAIL -> Level.ERROR;
            case WARN -> Level.WARN;
            case OFF -> Level.INFO;
        };
        List<Line> lines = new ArrayList<>();
        lines.add(new Line(level, folder + where(ruling.finding().site()) + " " + headline(ruling)));
        lines.addAll(details(ruling, level));
        return lines;
    }

    private static String headline(Ruling ruling) {
        Finding finding = ruling.finding();
        String standing = ruling.severity() == Severity.WARN ? ", warning" : "";
        return finding.message() + " [" + finding.rule().id() + ", "
                + finding.change().id() + standing + "]";
    }

    private static List<Line> details(Ruling ruling, Level level) {
        Finding finding = ruling.finding();
        List<Line> lines = new ArrayList<>();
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
