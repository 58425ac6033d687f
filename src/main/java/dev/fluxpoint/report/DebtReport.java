package dev.fluxpoint.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.fluxpoint.guard.Debt;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.store.Decision;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What a repository lets through, as text and as JSON. */
public final class DebtReport {
    private DebtReport() {}

    /** The commonest kind of hatch first. */
    public static List<Line> lines(Debt debt) {
        List<String> texts = new ArrayList<>();
        debt.hatches().stream()
                .collect(Collectors.groupingBy(hatch -> hatch.rule().id(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(hatches -> -hatches.size()))
                .forEach(hatches -> {
                    texts.add(hatches.get(0).rule().id() + " (" + hatches.size() + ")");
                    hatches.forEach(hatch -> texts.add(row(hatch)));
                });
        if (!debt.relaxations().isEmpty()) {
            texts.add("The policy lets more through than the default ("
                    + debt.relaxations().size() + ")");
            debt.relaxations().forEach(relaxation -> texts.add(row(relaxation)));
        }
        debt.decisions().read().forEach((name, decision) -> {
            texts.add(Decision.file(name) + ": " + decision.reason());
            decision.changes().forEach(entry -> texts.add("    " + entry.subject() + " [" + entry.rule() + "]"));
        });
        List<Line> lines = new ArrayList<>();
        texts.forEach(text -> lines.add(new Line(Line.Level.INFO, text)));
        lines.addAll(HistoryReport.closing(debt.outcome()));
        lines.add(new Line(Line.Level.INFO, summary(debt)));
        return lines;
    }

    public static String json(Debt debt) {
        return JsonReport.object(json -> {
            json.writeBooleanField("complete", debt.outcome().errors().isEmpty());
            findings(json, "hatches", debt.hatches());
            findings(json, "policy", debt.relaxations());
            json.writeArrayFieldStart("decisions");
            for (Map.Entry<String, Decision> named : debt.decisions().read().entrySet()) {
                decision(json, named.getKey(), named.getValue());
            }
            json.writeEndArray();
            JsonReport.strings(json, "notices", debt.outcome().notices());
            JsonReport.strings(json, "errors", debt.outcome().errors());
            JsonReport.strings(json, "examined", debt.outcome().examined());
        });
    }

    private static String row(Finding finding) {
        return "    " + TextReport.where(finding.site()) + " " + finding.site().subject() + ": "
                + Printable.excerpt(finding.after(), "");
    }

    private static String summary(Debt debt) {
        int hatches = debt.hatches().size();
        int decisions = debt.decisions().read().size();
        return hatches + (hatches == 1 ? " hatch" : " hatches") + " and " + decisions
                + (decisions == 1 ? " decision" : " decisions")
                + (debt.outcome().errors().isEmpty() ? "." : " in what could be read; the list is not complete.");
    }

    private static void findings(JsonGenerator json, String name, List<Finding> findings) throws IOException {
        json.writeArrayFieldStart(name);
        for (Finding finding : findings) {
            json.writeStartObject();
            json.writeStringField("rule", finding.rule().id());
            json.writeStringField("path", finding.site().path());
            json.writeNumberField("line", Math.max(1, finding.site().line()));
            json.writeStringField("subject", finding.site().subject());
            json.writeStringField("text", finding.after());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void decision(JsonGenerator json, String name, Decision decision) throws IOException {
        json.writeStartObject();
        json.writeStringField("path", Decision.file(name));
        json.writeStringField("reason", decision.reason());
        json.writeArrayFieldStart("changes");
        for (Decision.Entry entry : decision.changes()) {
            json.writeStartObject();
            json.writeStringField("rule", entry.rule());
            json.writeStringField("path", entry.path());
            json.writeStringField("subject", entry.subject());
            json.writeStringField("before", entry.before());
            json.writeStringField("after", entry.after());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
