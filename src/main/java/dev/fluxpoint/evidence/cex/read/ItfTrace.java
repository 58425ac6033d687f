package dev.fluxpoint.evidence.cex.read;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.evidence.cex.ledger.Json;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.cex.ledger.Texts;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.ratchet.CannotCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Traces in the Informal Trace Format of Apalache and Quint, or a log of Apalache that names them. */
final class ItfTrace {
    private static final String OUTPUT = "_apalache-out/";
    private static final String CURE = "Name a whole .itf.json file.";

    private ItfTrace() {}

    static List<Row> read(Log log) {
        if (log.text().stripLeading().startsWith("{")) {
            return trace(log, log.name(), log.text()).stream().toList();
        }
        List<String> paths = Log.all("(?<![^\\s,\"'<>])[^\\s,\"'<>]+\\.itf\\.json", log.text())
                .map(match -> log.path(match.group()))
                .distinct()
                .toList();
        if (paths.isEmpty() && (!log.has("^EXITCODE: ") || log.has("^EXITCODE: ERROR \\(12\\)"))) {
            throw log.refusal("is cut short, or names no trace. " + CURE);
        }
        List<Row> rows = new ArrayList<>();
        for (String path : log.has("^EXITCODE: OK") ? List.<String>of() : paths) {
            if (!log.disk().isInside(path)) {
                throw log.refusal("names " + path + ", which is no file under the root. " + CURE);
            }
            trace(log, path, Texts.read(log.disk(), path)).ifPresent(rows::add);
        }
        return rows;
    }

    /** A trace does not always say whether it is a failure; then the exit code tells, or the asking does. */
    private static Optional<Row> trace(Log log, String name, String text) {
        JsonNode trace = Json.object(text, name, CURE);
        if (!trace.path("states").isArray() || trace.path("states").isEmpty()) {
            throw new CannotCheck(name + " has no states. " + CURE);
        }
        if (log.exit().orElse(1) == 0 || trace.at("/#meta/status").asText().matches("passed|ok")) {
            return Optional.empty();
        }
        List<String> states = trace.path("states")
                .valueStream()
                .map(state -> state(trace, state))
                .toList();
        String source = trace.at("/#meta/source").asText("");
        String module = source.isEmpty() ? name : log.path(source);
        if (module.contains(OUTPUT)) {
            // The folder below this one is named after the time of the run.
            module = module.substring(module.indexOf(OUTPUT) + OUTPUT.length()).replaceFirst("/.*", "");
        }
        String title = Paths.name(module).replaceFirst("(?<=.)\\.[^.]*$", "") + " (" + states.size() + " states)";
        String input = String.join(" ; ", states);
        return Optional.of(Row.of("apalache", module, title, Log.tidy(input))
                .holding(input, "itf", Log.tidy(states.get(0)))
                .with("selector", module + ":" + states.size() + "-state-trace")
                .with("kind", "trace")
                .with("assertion", "invariant violated after " + (states.size() - 1) + " transition(s)")
                .with("trace", name)
                .with("traceLength", states.size())
                .with(Row.RAW, trace.path("states")));
    }

    private static String state(JsonNode trace, JsonNode state) {
        return Stream.concat(trace.path("vars").valueStream().map(JsonNode::asText), fields(state))
                .distinct()
                .filter(state::has)
                .map(variable -> variable + " = " + value(state.path(variable)))
                .collect(Collectors.joining(", "));
    }

    private static Stream<String> fields(JsonNode object) {
        return object.propertyStream().map(Map.Entry::getKey).filter(key -> !key.startsWith("#"));
    }

    /** As TLA+ writes it. */
    private static String value(JsonNode value) {
        if (value.isBoolean()) {
            return value.asBoolean() ? "TRUE" : "FALSE";
        }
        if (!value.isObject()) {
            return value.isArray() ? items("<<", value, ">>") : value.toString();
        }
        for (String wrapper : List.of("#bigint", "#unserializable")) {
            if (value.has(wrapper)) {
                return value.path(wrapper).asText();
            }
        }
        if (value.has("#set")) {
            return items("{", value.path("#set"), "}");
        }
        if (value.has("#map")) {
            return items("SetAsFun({", value.path("#map"), "})");
        }
        return value.has("#tup")
                ? items("<<", value.path("#tup"), ">>")
                : fields(value)
                        .map(field -> field + " |-> " + value(value.path(field)))
                        .collect(Collectors.joining(", ", "[", "]"));
    }

    private static String items(String open, JsonNode items, String close) {
        return items.valueStream().map(ItfTrace::value).collect(Collectors.joining(", ", open, close));
    }
}
