package dev.fluxpoint.report;

import dev.fluxpoint.guard.Guards;
import dev.fluxpoint.guard.Rules;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Severity;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What a rule is for, as text and as JSON. */
public final class Explanation {
    private Explanation() {}

    /** The rule of that id, however it was pasted from a finding. */
    public static Rule find(String typed) {
        String id = typed.toLowerCase(Locale.ROOT).replace('_', '-').replaceAll("^[\\s\\[`]+|[\\s\\]`,]+$", "");
        List<Rule> rules = Rules.all();
        return rules.stream()
                .filter(rule -> rule.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new CannotCheck(Spelling.unknown(
                        "rule", id, rules.stream().map(Rule::id).toList())));
    }

    public static List<Line> lines(Rule rule) {
        String direction = rule.change() == Change.WEAKENED
                ? "weakened: certainly less is checked"
                : "changed: no tool can tell the direction";
        String severity = Rules.alwaysFails(rule)
                ? "always fails"
                : (rule.severity() == Severity.FAIL ? "fails" : "warns, and fails under strict") + "; `severities` in "
                        + Policy.FILE + " can set it";
        return Stream.of(
                        rule.id() + ": " + rule.what(),
                        "    why:      " + rule.why(),
                        "    restore:  " + rule.restore(),
                        "    guard:    " + rule.guard(),
                        "    change:   " + direction,
                        "    severity: " + severity)
                .map(text -> new Line(Line.Level.INFO, text))
                .toList();
    }

    /** Every rule in one line, guard by guard. */
    public static List<Line> index() {
        List<Line> lines = new ArrayList<>();
        List<Rule> rules = Rules.all();
        for (String guard : Guards.ALL) {
            lines.add(new Line(Line.Level.INFO, guard));
            rules.stream()
                    .filter(rule -> rule.guard().equals(guard))
                    .forEach(rule -> lines.add(new Line(Line.Level.INFO, "    " + rule.id() + ": " + rule.what())));
        }
        return lines;
    }

    public static String json(List<Rule> rules) {
        return JsonReport.object(json -> {
            json.writeArrayFieldStart("rules");
            for (Rule rule : rules) {
                json.writeStartObject();
                json.writeStringField("rule", rule.id());
                json.writeStringField("guard", rule.guard());
                json.writeStringField("change", rule.change().id());
                json.writeStringField("severity", rule.severity().id());
                json.writeStringField("message", rule.what());
                json.writeStringField("why", rule.why());
                json.writeStringField("restore", rule.restore());
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }
}
