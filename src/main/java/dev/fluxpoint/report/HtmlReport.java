package dev.fluxpoint.report;

import dev.fluxpoint.evidence.Expense;
import dev.fluxpoint.guard.Guards;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.store.Decision;
import dev.fluxpoint.store.Decisions;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An outcome as one page that loads nothing and runs no script. */
final class HtmlReport {
    private static final int MOST_FINDINGS = 1000;
    private static final int MOST_CHANGES = 20;
    private static final int LONGEST = 4000;

    private final StringBuilder page = new StringBuilder(head());

    private HtmlReport() {}

    static String render(Outcome outcome, List<Remark> remarks, Decisions onRecord, String version) {
        HtmlReport report = new HtmlReport();
        report.header(outcome);
        report.list("Could not check", "error", outcome.errors());
        report.findings("Findings", remarks, true);
        report.findings("Accepted in this change", remarks, false);
        report.budgets(outcome.budgets());
        report.list("Notices", "incomplete", outcome.notices());
        report.decisions(onRecord);
        report.list("Examined", "log", outcome.examined());
        return report.page + Html.element("footer", "fluxpoint " + version) + "</main>\n</html>\n";
    }

    private void header(Outcome outcome) {
        String summary = TextReport.summary(outcome);
        page.append(Html.element("title", summary) + "\n<main>\n");
        page.append("<header class=\"" + outcome.verdict().id() + "\">" + Html.element("h1", summary));
        page.append(outcome.strict() ? "<p>Strict: warnings fail, and decisions excuse nothing.</p>" : "");
        page.append("</header>\n<ul class=\"guards\">\n");
        for (String guard : Guards.ALL) {
            String state = outcome.state(guard).id();
            page.append("<li class=\"" + state + "\">" + guard + " <b>" + Html.label(state) + "</b></li>\n");
        }
        page.append("</ul>\n");
    }

    private void list(String title, String tone, List<String> items) {
        if (!items.isEmpty()) {
            page.append("<h2>" + title + "</h2>\n<ul class=\"card " + tone + "\">\n");
            items.forEach(item -> page.append(Html.element("li", item)).append('\n'));
            page.append("</ul>\n");
        }
    }

    private void findings(String title, List<Remark> remarks, boolean losses) {
        List<Remark> shown = remarks.stream()
                .filter(remark -> remark.finding().change().isLoss() == losses)
                .toList();
        if (!shown.isEmpty()) {
            page.append("<h2>" + title + "</h2>\n");
            shown.stream().limit(MOST_FINDINGS).forEach(this::finding);
            more(shown.size() - MOST_FINDINGS, "report.json");
        }
    }

    private void finding(Remark remark) {
        Finding finding = remark.finding();
        page.append("<article class=\"card " + remark.level("fail", "warn", "accepted") + "\" id=\"f"
                + remark.fingerprint() + "\">\n<h3><span class=\"pill\">" + remark.level("Fails", "Warns", "Accepted")
                + "</span> " + Html.text(finding.message()) + "</h3>\n");
        place(
                finding.rule().id(),
                remark.path() + ":" + remark.line(),
                finding.site().subject());
        sides(finding.before(), finding.after());
        if (finding.change().isLoss()) {
            page.append("<p><b>Why it matters.</b> " + Html.text(finding.rule().why()) + " <b>To restore.</b> "
                    + Html.text(finding.rule().restore()) + "</p>\n");
        } else {
            page.append("<p><b>Reason.</b> " + Html.text(remark.ruling().reason()) + "</p>\n");
        }
        page.append("</article>\n");
    }

    private void place(String rule, String where, String subject) {
        page.append("<p class=\"place\">" + Html.element("code", where) + " " + Html.element("code", subject) + " "
                + Html.element("span", rule) + "</p>\n");
    }

    private void sides(String before, String after) {
        if (!before.isEmpty() || !after.isEmpty()) {
            String old = Printable.excerpt(before, after, LONGEST);
            String now = Printable.excerpt(after, before, LONGEST);
            page.append("<div class=\"sides\">" + side("Before", "del", old, now) + side("After", "ins", now, old)
                    + "</div>\n");
        }
    }

    private static String side(String title, String mark, String text, String other) {
        Contrast parts = Contrast.of(text, other);
        String shown = text.isEmpty()
                ? "<i>nothing</i>"
                : Html.text(parts.head()) + Html.element(mark, parts.own()) + Html.text(parts.tail());
        return "<figure><figcaption>" + title + "</figcaption><pre>" + shown + "</pre></figure>";
    }

    private void budgets(List<Expense> expenses) {
        if (expenses.isEmpty()) {
            return;
        }
        page.append("<h2>Budgets</h2>\n<div class=\"card wide\"><table>\n<tr><th>Of<th>Unit<th>Today<th>Best<th>Ceiling"
                + "<th>Chain's limit<th colspan=\"2\">Used</tr>\n");
        for (Expense expense : expenses) {
            long most = Math.min(expense.limit(), Objects.requireNonNullElse(expense.ceiling(), Long.MAX_VALUE));
            double percent = 100.0 * expense.amount() / Math.max(1, most);
            page.append("<tr class=\"" + (expense.over() ? "fail" : "") + "\">" + Html.element("td", expense.subject())
                    + Html.element("td", expense.unit()) + figure(expense.amount()) + figure(expense.best())
                    + figure(expense.ceiling()) + figure(expense.limit()));
            page.append(String.format(
                    Locale.ROOT,
                    "<td>%s%.1f%%</td><td><div class=\"bar\"><i style=\"width:%.1f%%\"></i></div></td></tr>\n",
                    expense.over() ? "<b>Over</b> " : "",
                    percent,
                    Math.min(100, percent)));
        }
        page.append("</table></div>\n");
    }

    private static String figure(@Nullable Long amount) {
        return Html.element("td", amount == null ? "" : Html.number(amount));
    }

    private void decisions(Decisions onRecord) {
        if (!onRecord.read().isEmpty()) {
            page.append("<h2>Decisions on record</h2>\n");
            onRecord.read().forEach(this::decision);
            more(onRecord.older(), Decision.FOLDER);
        }
        list("Decisions that cannot be read", "incomplete", onRecord.unreadable());
    }

    private void decision(String name, Decision decision) {
        page.append("<details class=\"card accepted\"><summary>" + Html.text(decision.reason()) + " "
                + Html.element("code", name) + "</summary>\n");
        decision.changes().stream().limit(MOST_CHANGES).forEach(entry -> {
            place(entry.rule(), entry.path(), entry.subject());
            sides(entry.before(), entry.after());
        });
        more(decision.changes().size() - MOST_CHANGES, Decision.file(name));
        page.append("</details>\n");
    }

    private void more(int count, String place) {
        if (count > 0) {
            page.append(Html.element("p", place + " has " + Html.number(count) + " more.") + "\n");
        }
    }

    private static String head() {
        try (InputStream stream = Objects.requireNonNull(HtmlReport.class.getResourceAsStream("head.html"))) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
