package dev.fluxpoint.readiness.breaker;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.store.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A loop's ledger, by convention {@code loop-ledger.json}. */
public final class RunLedger {
    private static final String SHAPE = "A ledger is {\"goal\": \"...\", \"attempts\": [...]}.";

    private final JsonNode json;
    private final List<Attempt> attempts = new ArrayList<>();

    /** Throws {@link CannotCheck} naming the file and the cause, when it is no ledger. */
    public RunLedger(String file, byte[] bytes) {
        this.json = Json.parse(file, Text.of(bytes), SHAPE);
        if (!json.path("goal").isTextual() || !json.path("attempts").isArray()) {
            throw new CannotCheck(file + " is no ledger. " + SHAPE);
        }
        for (JsonNode attempt : json.path("attempts")) {
            JsonNode tokens = attempt.path("tokensUsed");
            if (!attempt.isObject() || (attempt.hasNonNull("tokensUsed") && !tokens.isNumber())) {
                throw new CannotCheck(file + ": attempt " + (attempts.size() + 1)
                        + " must be an object, and its tokensUsed a number with no quotes.");
            }
            attempts.add(new Attempt(
                    attempt.path("action").asText(""),
                    attempt.path("outcome").asText(""),
                    attempt.path("error").asText(""),
                    (long) Math.ceil(tokens.asDouble())));
        }
    }

    public String goal() {
        return json.path("goal").asText();
    }

    /** Oldest first. */
    public List<Attempt> attempts() {
        return List.copyOf(attempts);
    }

    /** A sentence for each outcome that is none of the three. */
    public List<String> warnings() {
        List<String> known = List.of(Attempt.SUCCESS, Attempt.FAILURE, Attempt.NOOP);
        return attempts.stream()
                .map(Attempt::outcome)
                .filter(outcome -> !known.contains(outcome))
                .distinct()
                .map(outcome -> Spelling.unknown("outcome", outcome, known) + " It does not count as a failure.")
                .toList();
    }

    /** The last attempts, with their errors cut short, and a series of similar failures as one. */
    public JsonNode pruned(Breaker breaker, int window, int traceLines) {
        ObjectNode pruned = Json.object().put("goal", goal());
        if (json.has("startedAt")) {
            pruned.set("startedAt", json.get("startedAt"));
        }
        ArrayNode kept = pruned.putArray("attempts");
        Optional<String> repeating = Optional.empty();
        for (int i = Math.max(0, attempts.size() - window); i < attempts.size(); i++) {
            Attempt attempt = attempts.get(i);
            ObjectNode row = json.path("attempts").get(i).deepCopy();
            String error = shorten(attempt.error(), traceLines);
            if (row.hasNonNull("error")) {
                row.put("error", error);
            }
            Optional<String> signature = attempt.failed() ? Optional.of(Likeness.signature(error)) : Optional.empty();
            if (repeating.isPresent() && signature.isPresent() && breaker.similar(repeating.get(), signature.get())) {
                ObjectNode first = (ObjectNode) kept.get(kept.size() - 1);
                first.put("repeated", first.path("repeated").asInt(1) + 1).set("iteration", row.get("iteration"));
            } else {
                kept.add(row);
                repeating = signature;
            }
        }
        return pruned;
    }

    private static String shorten(String trace, int most) {
        List<String> lines = List.of(trace.split("\n", -1));
        int dropped = lines.size() - most;
        return dropped <= 0
                ? Text.trim(trace)
                : String.join("\n", lines.subList(0, most)).stripTrailing() + "\n  … (" + dropped
                        + (dropped == 1 ? " more line" : " more lines") + " pruned)";
    }
}
