package dev.fluxpoint.maven;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Severity;
import dev.fluxpoint.ratchet.Site;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Reads the command line's JSON back, far enough to report it again. */
final class JsonOutcome {
    private JsonOutcome() {}

    static Outcome read(String json, boolean strict) throws IOException {
        JsonNode report = new ObjectMapper().readTree(json);
        Outcome outcome = new Outcome(
                report.path("findings").valueStream().map(JsonOutcome::ruling).toList(),
                texts(report.path("notices")),
                texts(report.path("errors")),
                texts(report.path("examined")),
                strict);
        if (!outcome.verdict().id().equals(text(report, "verdict"))) {
            throw new IOException("its verdict is missing, or does not follow from its findings");
        }
        return outcome;
    }

    private static Ruling ruling(JsonNode node) {
        Change change = Change.valueOf(text(node, "change").toUpperCase(Locale.ROOT));
        Severity severity = Severity.valueOf(text(node, "severity").toUpperCase(Locale.ROOT));
        Rule rule = new Rule(text(node, "rule"), text(node, "guard"), change, severity, "", "", text(node, "restore"));
        Site site = new Site(text(node, "path"), node.path("line").asInt(), text(node, "subject"));
        Finding finding =
                new Finding(rule, change, site, text(node, "message"), text(node, "before"), text(node, "after"));
        return new Ruling(
                finding, severity, text(node, "reason"), node.path("excusable").asBoolean(true));
    }

    private static String text(JsonNode node, String key) {
        return node.path(key).asText();
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }
}
