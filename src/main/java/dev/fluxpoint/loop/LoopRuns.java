package dev.fluxpoint.loop;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.readiness.files.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The latest loop of each working folder, for the dashboard. Nothing is written or locked. */
public final class LoopRuns {
    private static final int MOST = 40;

    private LoopRuns() {}

    /** Newest first, without damaged ones. One whose process has gone without a word is {@code abandoned}. */
    public static List<ObjectNode> list(Map<String, String> environment) {
        return Logbook.all(environment).stream()
                .sorted(Comparator.comparing((Journal journal) -> journal.started)
                        .reversed())
                .limit(MOST)
                .map(LoopRuns::json)
                .toList();
    }

    private static ObjectNode json(Journal journal) {
        boolean gone = journal.status == Journal.Status.RUNNING
                && ProcessHandle.of(journal.pid).isEmpty();
        ObjectNode run = Json.object()
                .put("id", journal.id)
                .put("name", journal.name)
                .put("status", gone ? "abandoned" : Text.id(journal.status))
                .put("cwd", journal.root)
                .put("started_at", journal.started);
        ArrayNode rounds = run.putArray("rounds");
        for (Round round : journal.rounds) {
            rounds.addObject()
                    .put("number", rounds.size())
                    .put("score", round.score())
                    .put("status", round.status().word())
                    .put("summary", round.summary())
                    .put("feedback", round.remarks().stream().map(Remark::line).collect(Collectors.joining("\n")));
        }
        return run;
    }
}
