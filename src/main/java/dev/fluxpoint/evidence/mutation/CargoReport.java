package dev.fluxpoint.evidence.mutation;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The {@code outcomes.json} of cargo-mutants, which the tool rewrites after each mutant. */
final class CargoReport {
    /** Each total, and the summary that it counts. */
    private static final Map<String, String> TOTALS =
            Map.of("caught", "CaughtMutant", "missed", "MissedMutant", "timeout", "Timeout", "unviable", "Unviable");

    private final Report report;
    private final Map<String, JsonNode> header = new HashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();

    private CargoReport(Report report) {
        this.report = report;
    }

    static void read(Report report) throws IOException {
        CargoReport reader = new CargoReport(report);
        JsonStream.read(
                report.name,
                report.file,
                json -> json.fields(key -> {
                    if (key.equals("outcomes")) {
                        json.items(reader::add);
                    } else {
                        reader.header.put(key, json.value());
                    }
                }));
        reader.verify();
    }

    private void add(JsonNode outcome) {
        String summary = outcome.path("summary").asText();
        JsonNode mutant = outcome.path("scenario").path("Mutant");
        if (summary.isEmpty()) {
            throw report.refused("is in the layout of an old cargo-mutants, which gives no summary of an outcome."
                    + " Upgrade the tool");
        }
        if (mutant.isMissingNode()) {
            if (!summary.equals("Success")) {
                throw report.refused("is of a run whose tests fail without any mutant, so it tested nothing");
            }
            return;
        }
        counts.merge(summary, 1, Integer::sum);
        Report.Entry entry = report.entry(mutant.path("file").asText());
        switch (summary) {
            case "CaughtMutant" -> add(mutant, State.KILLED, entry);
            case "MissedMutant" -> add(mutant, State.SURVIVED, entry);
            case "Timeout" -> add(mutant, State.UNDECIDED, entry);
            case "Unviable" -> {}
            case "Success", "Failure" -> throw report.refused("has a mutant that no test was run on (" + summary + ")");
            default -> throw report.unknown(summary);
        }
    }

    private void add(JsonNode mutant, State state, Report.Entry entry) {
        String function = mutant.path("function").path("function_name").asText();
        String kind = mutant.path("genre").asText();
        String replacement = mutant.path("replacement").asText();
        String name = mutant.path("name").asText(kind + " -> " + replacement);
        entry.mutants.add(Spans.sighting(
                report,
                mutant.path("span"),
                function.substring(function.lastIndexOf(':') + 1),
                kind,
                replacement,
                name.replaceFirst("^.*?:\\d+:\\d+: ", ""),
                state));
        if (state == State.KILLED) {
            entry.killers.add(Watch.ANY);
        }
    }

    private void verify() {
        JsonNode ended = header.get("end_time");
        if (ended == null || !ended.isTextual()) {
            throw report.refused("has no end_time: its run did not finish, or its cargo-mutants is too old to say");
        }
        int all = counts.values().stream().mapToInt(Integer::intValue).sum();
        boolean sound = TOTALS.entrySet().stream()
                .allMatch(total -> total(total.getKey()) == counts.getOrDefault(total.getValue(), 0));
        if (!sound || total("total_mutants") != all) {
            throw report.refused("has totals that do not agree with its outcomes");
        }
        if (all == 0) {
            throw report.refused("holds no mutant");
        }
    }

    private int total(String key) {
        JsonNode value = header.get(key);
        return value == null ? -1 : value.asInt(-1);
    }
}
