package dev.fluxpoint.readiness.breaker;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.readiness.files.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a loop has tried so far, and how that failed. */
public final class Recap {
    private final RunLedger ledger;
    private final Breaker breaker;
    private final List<Attempt> attempts;
    private final List<String> actions;
    private final List<Recurring> errors;

    private record Recurring(String signature, int count, String sample) {}

    public Recap(RunLedger ledger, Breaker breaker) {
        this.ledger = ledger;
        this.breaker = breaker;
        this.attempts = ledger.attempts();
        this.actions = attempts.stream().map(Attempt::action).distinct().toList();
        Map<String, Recurring> groups = new LinkedHashMap<>();
        failures().map(Attempt::error).filter(error -> !error.isEmpty()).forEach(error -> {
            String signature = Likeness.signature(error);
            groups.merge(
                    groups.keySet().stream()
                            .filter(known -> breaker.similar(known, signature))
                            .findFirst()
                            .orElse(signature),
                    new Recurring(signature, 1, Text.trim(error.split("\n", 2)[0])),
                    (first, again) -> new Recurring(first.signature(), first.count() + 1, first.sample()));
        });
        this.errors = groups.values().stream()
                .sorted(Comparator.comparingInt(Recurring::count).reversed())
                .toList();
    }

    public JsonNode json() {
        ObjectNode json = Json.object()
                .put("totalAttempts", attempts.size())
                .put("successes", count(Attempt.SUCCESS))
                .put("failures", failures().count())
                .put("noops", count(Attempt.NOOP))
                .put("tokensUsed", breaker.check(attempts).tokensUsed());
        ArrayNode distinct = json.putArray("distinctErrors");
        errors.forEach(error -> distinct.addObject()
                .put("signature", error.signature())
                .put("count", error.count())
                .put("sample", error.sample()));
        return json.set("actionsTried", Json.array(actions));
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add("Attempts: " + attempts.size() + " (" + count(Attempt.SUCCESS) + " succeeded, "
                + failures().count() + " failed, " + count(Attempt.NOOP) + " did nothing). Tokens: "
                + breaker.check(attempts).tokensUsed() + ".");
        section(lines, "Already tried:", actions);
        section(
                lines,
                "Errors, the most frequent first:",
                errors.stream()
                        .map(error -> "(" + error.count() + "×) " + error.sample())
                        .toList());
        return lines;
    }

    /** Markdown for the next prompt. */
    public String briefing(int window, int traceLines) {
        List<String> lines = new ArrayList<>(List.of("## Loop Context (managed)", "", "Goal: " + ledger.goal()));
        lines.addAll(lines());
        String latest = "";
        for (JsonNode attempt : ledger.pruned(breaker, window, traceLines).path("attempts")) {
            if (attempt.path("outcome").asText().equals(Attempt.FAILURE)) {
                latest = attempt.path("error").asText("");
            }
        }
        if (!latest.isEmpty()) {
            lines.addAll(List.of("", "The latest error:", "", latest.indent(4).stripTrailing()));
        }
        BreakerRuling ruling = breaker.check(attempts);
        lines.addAll(List.of("", (ruling.escalate() ? "> STOP. " : "> ") + ruling.line(), ""));
        return String.join("\n", lines);
    }

    private static void section(List<String> lines, String title, List<String> items) {
        if (!items.isEmpty()) {
            lines.addAll(List.of("", title));
            items.forEach(item -> lines.add("- " + item));
        }
    }

    private long count(String outcome) {
        return attempts.stream()
                .filter(attempt -> attempt.outcome().equals(outcome))
                .count();
    }

    private Stream<Attempt> failures() {
        return attempts.stream()
                .filter(attempt -> !List.of(Attempt.SUCCESS, Attempt.NOOP).contains(attempt.outcome()));
    }
}
