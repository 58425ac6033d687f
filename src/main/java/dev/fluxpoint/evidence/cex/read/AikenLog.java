package dev.fluxpoint.evidence.cex.read;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.evidence.cex.ledger.Json;
import dev.fluxpoint.evidence.cex.ledger.Row;
import java.util.ArrayList;
import java.util.List;

/** The JSON of {@code aiken check}. A passing {@code fail once} test carries a counterexample, so the status decides. */
final class AikenLog {
    private AikenLog() {}

    static List<Row> read(Log log) {
        JsonNode report =
                Json.object(log.text(), log.name(), "Redirect only the stdout of `aiken check`, 1.1.6 or later.");
        JsonNode modules = report.path("modules");
        if (!modules.isArray()
                || modules.valueStream()
                        .anyMatch(module -> !module.path("tests").isArray())) {
            throw log.refusal("has no modules[].tests[]. Name the stdout of `aiken check`.");
        }
        List<Row> rows = new ArrayList<>();
        for (JsonNode module : modules) {
            for (JsonNode test : module.path("tests")) {
                if (test.path("status").asText().equals("fail")) {
                    rows.add(row(module.path("name").asText(), test).with("seed", report.path("seed")));
                }
            }
        }
        if (report.at("/summary/failed").asInt() > rows.size()) {
            throw log.refusal("counts more failures than it lists. Run `aiken check` again.");
        }
        return rows;
    }

    private static Row row(String module, JsonNode test) {
        String title = test.path("title").asText();
        JsonNode found = test.path("counterexample");
        String input = found.isTextual() ? found.asText() : "";
        String assertion = test.path("assertion").asText("");
        Row row = Row.of("aiken", module, title, Log.tidy(input.isBlank() ? assertion : input))
                .with("selector", module + ".{" + title + "}")
                .with("assertion", assertion)
                .with("iterations", test.path("iterations"));
        if (found.isMissingNode() && !test.has("iterations")) {
            return row.with("kind", "unit").with("containment", Log.tidy(assertion));
        }
        return row.with("signature", found.isObject() ? "fuzzer-error" : "no-counterexample-found")
                .with(Row.RAW, found)
                .holding(input, "aiken-source", Log.tidy(input));
    }
}
