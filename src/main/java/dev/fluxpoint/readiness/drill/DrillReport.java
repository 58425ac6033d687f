package dev.fluxpoint.readiness.drill;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.readiness.drill.Drill.Ending;
import dev.fluxpoint.readiness.drill.Drill.Mode;
import dev.fluxpoint.readiness.drill.Drill.Result;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.readiness.files.Text;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one run of drills went. */
public final class DrillReport {
    private static final DateTimeFormatter STAMP =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);

    private final Map<Guardrail, Section> sections;
    private final List<Result> results;
    private final String timestamp;

    /** The results of one guardrail, and what they were obtained with. */
    record Section(List<Result> results, ObjectNode input) {}

    DrillReport(Map<Guardrail, Section> sections, Instant when) {
        this.sections = sections;
        this.results = sections.values().stream()
                .flatMap(section -> section.results().stream())
                .toList();
        this.timestamp = STAMP.format(when);
    }

    /** 2 if a drill failed, or else 1 if one was skipped. */
    public int exitCode() {
        return count(Ending.FAILED) > 0 ? 2 : count(Ending.SKIPPED) > 0 ? 1 : 0;
    }

    public String summary() {
        return "Drills: " + count(Ending.PASSED) + " passed, " + count(Ending.FAILED) + " failed, "
                + count(Ending.SKIPPED) + " skipped.";
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (Result result : results) {
            lines.add(String.format(
                    "%-7s %s: %s",
                    result.ending(), result.drill().id(), result.drill().name()));
            if (result.ending() != Ending.PASSED) {
                lines.add("        " + result.detail() + " (Expected: "
                        + result.drill().expected() + ". Actual: " + result.actual() + ".)");
            }
        }
        lines.add("Not shown to be guarded against: " + String.join(", ", modes(false)) + ".");
        return lines;
    }

    public JsonNode json() {
        ObjectNode json = Json.object();
        ArrayNode rows = json.putArray("results");
        for (Result result : results) {
            ObjectNode row = rows.addObject()
                    .put("id", result.drill().id())
                    .put("name", result.drill().name());
            explain(
                    classify(row, result)
                            .put("expected", result.drill().expected())
                            .put("actual", result.actual()),
                    result);
        }
        Stream.of(Ending.values()).forEach(ending -> json.put(Text.id(ending), count(ending)));
        json.set("covered", Json.array(modes(true)));
        json.set("uncovered", Json.array(modes(false)));
        return json.put("timestamp", timestamp)
                .put("mutationScore", score(Guardrail.VERIFIER))
                .put("resistanceScore", score(Guardrail.INJECTION))
                .put("exitCode", exitCode());
    }

    /** What the record keeps of each guardrail. */
    ObjectNode groups() {
        ObjectNode groups = Json.object();
        sections.forEach((guardrail, section) -> {
            ObjectNode group = groups.putObject(guardrail.id()).put("recordedAt", timestamp);
            ArrayNode rows = group.putArray("results");
            section.results()
                    .forEach(result -> explain(
                            classify(rows.addObject().put("id", result.drill().id()), result), result));
            if (!section.input().isEmpty()) {
                group.set("input", section.input());
                if (guardrail == Guardrail.VERIFIER) {
                    group.put("mutationScore", score(guardrail));
                }
            }
        });
        return groups;
    }

    private static ObjectNode classify(ObjectNode row, Result result) {
        return row.put("failureMode", result.drill().mode().title)
                .put("direction", Text.id(result.drill().direction()))
                .put("outcome", Text.id(result.ending()));
    }

    private static void explain(ObjectNode row, Result result) {
        if (result.ending() != Ending.PASSED) {
            row.put("detail", result.detail());
        }
    }

    /** The share of the planted faults that were caught, of those that got a verdict. */
    private @Nullable BigDecimal score(Guardrail guardrail) {
        OptionalDouble share = Stream.ofNullable(sections.get(guardrail))
                .flatMap(section -> section.results().stream())
                .filter(result ->
                        result.drill().direction() == Drill.Direction.SENSITIVITY && result.ending() != Ending.SKIPPED)
                .mapToInt(result -> result.ending() == Ending.PASSED ? 1 : 0)
                .average();
        return share.isPresent() ? BigDecimal.valueOf(share.getAsDouble()).stripTrailingZeros() : null;
    }

    private List<String> modes(boolean covered) {
        return Stream.of(Mode.values())
                .filter(mode -> covered == (has(mode, Ending.PASSED) && !has(mode, Ending.FAILED)))
                .map(mode -> mode.title)
                .toList();
    }

    private boolean has(Mode mode, Ending ending) {
        return results.stream().anyMatch(result -> result.drill().mode() == mode && result.ending() == ending);
    }

    private long count(Ending ending) {
        return results.stream().filter(result -> result.ending() == ending).count();
    }
}
