package dev.fluxpoint.evidence.mutation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.evidence.Json;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.store.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The {@code .fluxpoint-mutation.json} of the Python guard. Its limits on staleness are accepted and need no reading:
 * a report that is older than the code never passes.
 *
 * @param output the folder in which the tool makes its usual folder of reports
 */
record ToolConfig(Project project, String output) {
    static final String FILE = ".fluxpoint-mutation.json";

    private static final Map<String, Predicate<JsonNode>> FIELDS = Map.of(
            "version", value -> value.isInt() && value.asInt() == 1,
            "tool", JsonNode::isTextual,
            "args", JsonNode::isArray,
            "workDir", JsonNode::isTextual,
            "maxStaleCommits", JsonNode::isInt,
            "failWhenStale", JsonNode::isBoolean);

    static Optional<ToolConfig> read(Places places) {
        if (!places.has(FILE)) {
            return Optional.empty();
        }
        JsonNode json = parse(places);
        String name = json.path("tool").asText();
        Tool tool = Tool.of(name.equals("pitest") ? "pit" : name)
                .orElseThrow(
                        () -> wrong("The tool `" + name + "` is not one whose reports fluxpoint reads. Name pitest,"
                                + " stryker or cargo-mutants, or list this file under the policy's `excludes`."));
        String folder = folder("", json.path("workDir").asText(""));
        List<String> args = new ArrayList<>();
        json.path("args").forEach(arg -> args.addAll(List.of(arg.asText().split("=", 2))));
        if (tool == Tool.CARGO) {
            folder = folder(folder, option(args, "-d", "--dir"));
        }
        if (!folder.isEmpty() && !places.disk.isInside(folder)) {
            throw wrong("There is no folder " + folder + " in the repository. Correct `workDir`.");
        }
        String output = tool == Tool.CARGO ? option(args, "-o", "--output") : "";
        return Optional.of(new ToolConfig(new Project(tool, folder), output.isEmpty() ? folder : folder("", output)));
    }

    private static JsonNode parse(Places places) {
        JsonNode json = Json.parse(FILE, places.bench.tree().read(FILE));
        if (!json.has("version") || !json.has("tool")) {
            throw wrong("It needs `\"version\": 1` and a `tool`.");
        }
        json.fieldNames().forEachRemaining(key -> {
            Predicate<JsonNode> valid = FIELDS.get(key);
            if (valid == null) {
                throw wrong(Spelling.unknown("field", key, FIELDS.keySet()));
            }
            if (!valid.test(json.get(key))) {
                throw wrong("`" + key + "` cannot be " + json.get(key) + ". Correct it.");
            }
        });
        return json;
    }

    private static String option(List<String> args, String brief, String full) {
        int at = Math.max(args.indexOf(brief), args.indexOf(full));
        return at >= 0 && at + 1 < args.size() ? args.get(at + 1) : "";
    }

    private static String folder(String from, String written) {
        String path = Places.relative(written)
                .orElseThrow(() -> wrong("`" + written + "` is not a folder inside the repository. Name one that is."));
        return path.isEmpty() ? from : from + path + "/";
    }

    private static CannotCheck wrong(String message) {
        return new CannotCheck(FILE + ": " + message);
    }
}
