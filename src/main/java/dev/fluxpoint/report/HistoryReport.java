package dev.fluxpoint.report;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Replay;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.report.Line.Level;
import java.util.ArrayList;
import java.util.List;

/** What past commits would have tripped, as text and as JSON. */
public final class HistoryReport {
    private static final int SHORT_ID = 10;

    private HistoryReport() {}

    /** Nothing for a commit that tripped nothing. */
    public static List<Line> lines(Replay replay) {
        List<Line> details = new ArrayList<>();
        for (Ruling ruling : replay.outcome().findings()) {
            if (ruling.finding().change() != Change.IMPROVED) {
                details.addAll(TextReport.describe(ruling, ""));
            }
        }
        details.addAll(TextReport.troubles(replay.outcome()));
        if (details.isEmpty()) {
            return details;
        }
        String verdict = replay.outcome().verdict().id();
        List<Line> lines = new ArrayList<>();
        lines.add(
                new Line(Level.INFO, replay.commit().substring(0, SHORT_ID) + " " + verdict + ": " + replay.subject()));
        details.forEach(line -> lines.add(new Line(line.level(), "  " + line.text())));
        lines.add(new Line(Level.INFO, ""));
        return lines;
    }

    /** The lines that follow the last commit. */
    public static List<Line> closing(Outcome outcome) {
        List<Line> lines = TextReport.troubles(outcome);
        outcome.examined().forEach(sentence -> lines.add(new Line(Level.INFO, sentence)));
        return lines;
    }

    public static String json(List<Replay> replays, Outcome outcome) {
        return JsonReport.object(json -> {
            JsonReport.fields(json, outcome);
            json.writeArrayFieldStart("commits");
            for (Replay replay : replays) {
                json.writeStartObject();
                json.writeStringField("commit", replay.commit());
                json.writeStringField("subject", replay.subject());
                JsonReport.fields(json, replay.outcome());
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }
}
