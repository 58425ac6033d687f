package dev.fluxpoint.maven;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.evidence.Expense;
import dev.fluxpoint.guard.GuardState;
import dev.fluxpoint.guard.Guards;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Rules;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Severity;
import dev.fluxpoint.ratchet.Site;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the command line's JSON back, far enough to report it again. */
final class JsonOutcome {
    private JsonOutcome() {}

    static Outcome read(String json, boolean strict) throws IOException {
        JsonNode report = new ObjectMapper().readTree(json);
        Map<String, Rule> rules = Rules.all().stream().collect(Collectors.toMap(Rule::id, rule -> rule));
        Outcome outcome = new Outcome(
                report.path("findings")
                        .valueStream()
                        .map(node -> ruling(node, rules))
                        .toList(),
                texts(report.path("notices")),
                texts(report.path("errors")),
                texts(report.path("examined")),
                strict,
                states(report.path("guards")),
                report.path("budgets").valueStream().map(JsonOutcome::expense).toList());
        if (!outcome.verdict().id().equals(text(report, "verdict"))) {
            throw new IOException("its verdict is missing, or does not follow from its findings");
        }
        return outcome;
    }

    private static Map<String, GuardState> states(JsonNode guards) {
        Map<String, GuardState> states = new HashMap<>();
        for (String guard : Guards.ALL) {
            Stream.of(GuardState.values())
                    .filter(state -> state.id().equals(text(guards, guard)))
                    .forEach(state -> states.put(guard, state));
        }
        return states;
    }

    private static Expense expense(JsonNode node) {
        return new Expense(
                text(node, "path"),
                text(node, "subject"),
                text(node, "unit"),
                node.path("amount").asLong(),
                node.path("limit").asLong(),
                node.has("ceiling") ? node.path("ceiling").asLong() : null,
                node.has("best") ? node.path("best").asLong() : null,
                node.path("over").asBoolean());
    }

    private static Ruling ruling(JsonNode node, Map<String, Rule> rules) {
        Change change = Change.valueOf(text(node, "change").toUpperCase(Locale.ROOT));
        Severity severity = Severity.valueOf(text(node, "severity").toUpperCase(Locale.ROOT));
        String id = text(node, "rule");
        Rule known = rules.getOrDefault(id, new Rule(id, "", change, severity, "", "", ""));
        String restore = node.path("restore").asText(known.restore());
        Rule rule =
                new Rule(id, text(node, "guard"), known.change(), known.severity(), known.what(), known.why(), restore);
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
