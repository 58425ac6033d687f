package dev.fluxpoint.evidence.cex.read;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.evidence.cex.ledger.Json;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.cex.ledger.Texts;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.dafny.DafnyCallables;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;

/** The verifier's errors, in the text of Dafny 2 to 4 or with {@code --json-output}, and the models under them. */
final class DafnyLog {
    private static final String ERROR = "^([^(\\n]+\\.dfy)\\((\\d{1,9}),(\\d+)\\): *Error(?: \\w+)?: *(.*\\S)";
    private static final String HEADING = "^\\s*(?:Related )?[Cc]ounterexample( for first failing assertion)?: *$";
    private static final String STATE = "^[^(\\n]+\\.dfy\\(\\d+,\\d+\\):(?: *([^:\\n]*):)? *$";
    private static final String NAME = "[A-Za-z_][\\w'#$]*";

    private DafnyLog() {}

    static List<Row> read(Log log) {
        String text = log.text().lines().map(line -> plain(log, line)).collect(Collectors.joining("\n"));
        BigInteger failed = Log.number("verifier finished with \\d+ verified, (\\d+) error", text);
        if (failed == null) {
            if (log.has(
                    "(resolution/type|parse) errors? detected|Dafny auditor completed|did not attempt verification")) {
                return List.of();
            }
            throw log.refusal(
                    "lacks Dafny's closing count: it is cut short, or from another tool. Run Dafny to its end.");
        }
        List<MatchResult> errors = Log.all(ERROR, text)
                .filter(error -> !error.group(4).matches(".*(timed out|out of resource).*"))
                .toList();
        if (errors.isEmpty() && failed.signum() > 0) {
            throw log.refusal("counts errors that it does not show. Keep all of Dafny's output.");
        }
        Optional<MatchResult> first = Log.find(HEADING, text).filter(heading -> heading.group(1) != null);
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < errors.size(); i++) {
            String own = text.substring(
                    errors.get(i).end(),
                    i + 1 < errors.size() ? errors.get(i + 1).start() : text.length());
            // One model may follow all the errors, and then it belongs to the first.
            String model = first.isPresent()
                    ? i == 0 ? text.substring(first.get().end()) : ""
                    : Log.find(HEADING, own)
                            .map(heading -> own.substring(heading.end()))
                            .orElse("");
            rows.add(row(log, errors.get(i), model));
        }
        return rows;
    }

    /** A line of JSON as the text that Dafny would have printed. */
    private static String plain(Log log, String line) {
        if (!line.startsWith("{\"")) {
            return line;
        }
        JsonNode value = Json.object(line, log.name(), "Run Dafny to its end.").path("value");
        if (value.path("severity").asInt() != 1) {
            return value.asText();
        }
        JsonNode start = value.at("/location/range/start");
        return value.at("/location/filename").asText() + "("
                + start.path("line").asInt() + ","
                + start.path("character").asInt() + "): Error: "
                + value.path(value.has("message") ? "message" : "defaultFormatMessage")
                        .asText();
    }

    private static Row row(Log log, MatchResult error, String model) {
        String file = log.path(error.group(1));
        int line = Integer.parseInt(error.group(2));
        String declaration = log.disk().isInside(file)
                ? DafnyCallables.around(new Source(file, Texts.bytes(log.disk(), file)), line)
                : "";
        List<MatchResult> marks = Log.all(STATE, model).toList();
        String input = marks.isEmpty() ? assignments(model) : "";
        String label = "";
        for (int i = 0; i < marks.size() && input.isEmpty(); i++) {
            input = assignments(model.substring(
                    marks.get(i).end(), i + 1 < marks.size() ? marks.get(i + 1).start() : model.length()));
            label = Objects.requireNonNullElse(marks.get(i).group(1), "");
        }
        return Row.of(
                        "dafny",
                        file,
                        declaration.isEmpty() ? "line-" + line : declaration,
                        Log.tidy(input.isEmpty() ? error.group(4) : input))
                .holding(input, "dafny-model", Log.tidy(input))
                .with("kind", "method")
                .with("assertion", file + "(" + line + "," + error.group(3) + "): " + error.group(4))
                .with("modelState", label.isEmpty() || input.isEmpty() ? null : label)
                .with(Row.RAW, model.strip());
    }

    /** One state, as {@code a == 1, b == 2}. Elements and lengths stand in only where no variable has a value. */
    private static String assignments(String state) {
        List<String> variables = new ArrayList<>();
        List<String> parts = new ArrayList<>();
        Log.all("^[ \\t]+(" + NAME + ") *: *[^=\\n]+? *= *(.*\\S)", state)
                .forEach(line -> variables.add(line.group(1) + " == " + line.group(2)));
        for (String conjunct : Log.group("^\\s*assume (.*);", state).split(" && ", -1)) {
            String[] sides = conjunct.strip().split(" == ", 2);
            if (sides.length < 2) {
                continue;
            }
            if (sides[0].matches(NAME)) {
                variables.add(sides[0] + " == " + sides[1]);
            } else if (sides[1].matches(NAME)) {
                variables.add(sides[1] + " == " + sides[0]);
            } else if (sides[0].matches(".*\\." + NAME)) {
                variables.add(sides[0].substring(sides[0].lastIndexOf('.') + 1) + " == " + sides[1]);
            } else {
                int place = sides[0].matches("[A-Za-z_|].*") ? 0 : 1;
                parts.add(sides[place] + " == " + sides[1 - place]);
            }
        }
        return String.join(", ", variables.isEmpty() ? parts : variables);
    }
}
