package dev.fluxpoint.loop;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.agent.Failure;
import dev.fluxpoint.agent.Reply;
import dev.fluxpoint.readiness.files.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * What an evaluator's answer comes to.
 *
 * @param failures the remarks that fail the round
 */
record Evaluation(int score, List<Remark> remarks, List<Remark> failures, String next) {
    static final JsonNode SCHEMA = Json.attempt("""
            {"type": "object", "required": ["score", "items"], "properties": {
              "score": {"type": "number", "minimum": 0, "maximum": 100},
              "items": {"type": "array", "items": {"type": "object", "required": ["criterion", "verdict"], "properties": {
                "criterion": {"type": "integer"},
                "verdict": {"type": "string", "enum": ["pass", "fail", "improve"]},
                "note": {"type": "string"}}}},
              "next_action": {"type": "string"}}}
            """);

    private static final int LONGEST = 4000;

    /** A hard item passes only by an outright pass, and of two verdicts on one item the worse counts. */
    static Evaluation of(Program program, Reply reply) {
        Failure failure = reply.failure();
        if (failure != null) {
            List<Remark> none =
                    List.of(new Remark(Remark.Tag.FAIL, "The evaluator gave no verdict", failure.message()));
            return new Evaluation(0, none, none, "Check the work against each item; it has not been judged yet.");
        }
        JsonNode answer = reply.value();
        List<Remark> remarks = new ArrayList<>();
        List<Remark> failures = new ArrayList<>();
        for (Program.Item item : program.items()) {
            int number = remarks.size() + 1;
            Remark given = answer.path("items")
                    .valueStream()
                    .filter(entry -> entry.path("criterion").asDouble() == number)
                    .map(entry -> new Remark(
                            Remark.Tag.valueOf(entry.path("verdict").asText().toUpperCase(Locale.ROOT)),
                            item.text(),
                            Prose.head(entry.path("note").asText(""), LONGEST)))
                    .max(Comparator.comparing(Remark::tag))
                    .orElse(new Remark(Remark.Tag.IMPROVE, item.text(), "the evaluator left it out"));
            boolean fails = item.hard() && given.tag() != Remark.Tag.PASS;
            Remark remark = fails ? new Remark(Remark.Tag.FAIL, given.subject(), given.note()) : given;
            remarks.add(remark);
            if (fails) {
                failures.add(remark);
            }
        }
        return new Evaluation(
                answer.path("score").asInt(),
                remarks,
                failures,
                Prose.head(answer.path("next_action").asText(""), LONGEST));
    }

    Round.Status status(int threshold) {
        if (!failures.isEmpty()) {
            return Round.Status.FAILED;
        }
        return score >= threshold ? Round.Status.PASSED : Round.Status.NEEDS_IMPROVEMENT;
    }
}
