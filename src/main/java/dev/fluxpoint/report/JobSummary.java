package dev.fluxpoint.report;

import dev.fluxpoint.guard.Guards;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Finding;
import java.util.List;

/**
 * An outcome for the summary page of a GitHub job. Users' text stands only in HTML blocks, where Markdown is not read,
 * and never holds the blank line that would end one.
 */
final class JobSummary {
    /** GitHub refuses a step's summary of more than 1 MiB. Even with every character escaped, these stay below. */
    private static final int MOST = 50;

    private static final int LONGEST = 400;

    private JobSummary() {}

    static String render(Outcome outcome, List<Remark> remarks) {
        StringBuilder page = new StringBuilder("## " + TextReport.summary(outcome) + "\n\n");
        page.append("| Guard | State |\n|---|---|\n");
        for (String guard : Guards.ALL) {
            page.append("| " + guard + " | " + Html.label(outcome.state(guard).id()) + " |\n");
        }
        list(page, "Could not check", outcome.errors());
        if (!remarks.isEmpty()) {
            page.append("\n<table>\n<tr><th>Finding</th><th>Before</th><th>After</th></tr>\n");
            remarks.stream().limit(MOST).forEach(remark -> page.append(row(remark)));
            page.append("</table>\n").append(more(remarks.size()));
        }
        list(page, "Notices", outcome.notices());
        list(page, "Examined", outcome.examined());
        return page + "\n";
    }

    private static String row(Remark remark) {
        Finding finding = remark.finding();
        String advice = finding.change() == Change.ACCEPTED
                ? "Reason: " + code(remark.ruling().reason())
                : "To restore: " + line(finding.rule().restore());
        return "<tr><td><b>" + remark.level("Fails", "Warns", "Accepted") + "</b> "
                + code(finding.rule().id())
                + "<br>" + code(remark.path() + ":" + remark.line())
                + "<br>" + code(finding.site().subject())
                + "<br>" + line(finding.message())
                + "<br>" + advice
                + "</td><td>" + code(Printable.excerpt(finding.before(), finding.after()))
                + "</td><td>" + code(Printable.excerpt(finding.after(), finding.before()))
                + "</td></tr>\n";
    }

    private static void list(StringBuilder page, String title, List<String> items) {
        if (!items.isEmpty()) {
            page.append("\n### " + title + "\n\n<ul>\n");
            items.stream().limit(MOST).forEach(item -> page.append("<li>" + line(item) + "</li>\n"));
            page.append("</ul>\n").append(more(items.size()));
        }
    }

    private static String more(int count) {
        return count > MOST ? "\nThe log has " + (count - MOST) + " more.\n" : "";
    }

    private static String code(String text) {
        return text.isEmpty() ? "" : "<code>" + line(text) + "</code>";
    }

    private static String line(String text) {
        return Html.text(Printable.excerpt(Printable.of(text), "", LONGEST));
    }
}
