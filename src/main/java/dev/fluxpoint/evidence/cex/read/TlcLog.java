package dev.fluxpoint.evidence.cex.read;

import dev.fluxpoint.evidence.cex.ledger.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** TLC's output, plain or with {@code -tool}. Both forms give the same rows. */
final class TlcLog {
    private static final Pattern MARK = Pattern.compile("@!@!@(START|END)MSG (\\d+)(?::(\\d))? @!@!@");
    private static final Pattern STATE = Pattern.compile("(?:State )?\\d+: (.*)|(Back to state.*)");
    private static final Pattern VARIABLE = Pattern.compile("(?:/\\\\ )?(\\w+) =(?: (.*))?");
    private static final Pattern VIOLATED =
            Pattern.compile("(?:Invariant|[Pp]roperty) (\\w+) (?:is|was) violated(?: by the initial state)?.*");
    /** Errors that only introduce the trace of the one before, or say where it arose. */
    private static final Pattern SEQUEL = Pattern.compile(
            "Error: The (behavior up to this point|following behavior constitutes|error occurred when TLC).*");

    private final String module;
    private final List<Row> rows = new ArrayList<>();
    private final List<Map<String, StringBuilder>> states = new ArrayList<>();
    private final StringBuilder raw = new StringBuilder();
    private String error = "";
    private boolean inState;
    private @Nullable StringBuilder value;

    private TlcLog(String module) {
        this.module = module;
    }

    static List<Row> read(Log log) {
        if (!log.has("^Finished in |^\\d+ states generated, ")) {
            throw log.refusal(
                    "does not end as TLC's output does: it is cut short, or from another tool. Run TLC to its end.");
        }
        TlcLog reader = new TlcLog(Log.all("^Semantic processing of module (\\w+)", log.text())
                .map(match -> match.group(1))
                .reduce("", (earlier, last) -> last));
        String lead = "";
        for (String line : log.text().split("\n", -1)) {
            Matcher mark = MARK.matcher(line.strip());
            if (mark.matches()) {
                lead = "1".equals(mark.group(3)) ? "Error: " : "";
                reader.inState = false;
            } else {
                reader.take(lead + line.stripTrailing());
                lead = "";
            }
        }
        reader.close();
        if (reader.rows.isEmpty()
                && log.has("^(Error: )?(The behavior up to|The following behavior|Invariant \\w+ is violated)")) {
            throw log.refusal("tells of a violation, but holds no state. Run TLC again, and keep all of its output.");
        }
        return reader.rows;
    }

    private void take(String line) {
        Matcher state = STATE.matcher(line);
        Matcher variable = VARIABLE.matcher(line);
        if (line.startsWith("Error: ") && !SEQUEL.matcher(line).matches()) {
            close();
            error = line.substring("Error: ".length());
            open(error.contains("by the initial state"));
        } else if (!error.isEmpty() && state.matches()) {
            raw.append(line.replaceFirst("^State ", "")).append('\n');
            open(!line.contains("Stuttering") && !line.contains("Back to state"));
        } else if (line.isEmpty()) {
            inState = false;
        } else if (inState) {
            raw.append(line).append('\n');
            if (variable.matches() && (value == null || line.startsWith("/\\"))) {
                value = new StringBuilder(Objects.requireNonNullElse(variable.group(2), ""));
                states.get(states.size() - 1).put(variable.group(1), value);
            } else if (value != null) {
                value.append(value.isEmpty() ? "" : " ").append(line.strip());
            }
        }
    }

    private void open(boolean state) {
        inState = state;
        value = null;
        if (state) {
            states.add(new TreeMap<>());
        }
    }

    private void close() {
        List<String> trace = states.stream()
                .filter(state -> !state.isEmpty())
                .map(state -> state.entrySet().stream()
                        .map(variable -> variable.getKey() + " = " + variable.getValue())
                        .collect(Collectors.joining(", ")))
                .toList();
        if (!trace.isEmpty()) {
            String input = String.join(" ; ", trace);
            Matcher violated = VIOLATED.matcher(error);
            String title = violated.find()
                    ? violated.group(1)
                    : error.startsWith("Deadlock")
                            ? "(deadlock)"
                            : error.startsWith("Temporal") ? "(temporal)" : "(error)";
            rows.add(Row.of("tlc", module, title, Log.tidy(input))
                    .holding(input, "tla-states", trace.get(0))
                    .with("containmentAlt", error.startsWith("Invariant") ? trace.get(trace.size() - 1) : null)
                    .with("kind", "trace")
                    .with("assertion", error)
                    .with("traceLength", trace.size())
                    .with(Row.RAW, raw.toString()));
        }
        states.clear();
        raw.setLength(0);
    }
}
