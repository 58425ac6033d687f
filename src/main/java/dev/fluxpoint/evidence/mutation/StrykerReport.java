package dev.fluxpoint.evidence.mutation;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Stryker's {@code mutation.json}, in the mutation testing report schema 1 or 2. */
final class StrykerReport {
    /** Mutants that the configuration ignores wherever they stand are no part of the pool. */
    private static final Pattern BY_SETTINGS = Pattern.compile(
            "Ignored because of excluded mutation \"\\w+\"|Static mutant \\(and \"ignoreStatic\" was enabled\\)");

    private final Report report;
    private final JsonStream json;
    private final Map<String, String> testFiles = new HashMap<>();
    private final Map<String, String> header = new HashMap<>();

    private StrykerReport(Report report, JsonStream json) {
        this.report = report;
        this.json = json;
    }

    static void read(Report report) throws IOException {
        JsonStream.read(report.name, report.file, json -> new StrykerReport(report, json).read());
    }

    private void read() throws IOException {
        json.fields(key -> {
            header.put(key, "");
            switch (key) {
                case "files" -> json.fields(path -> readFile(report.entry(path)));
                case "testFiles" -> json.fields(this::readTests);
                case "schemaVersion", "projectRoot" ->
                    header.put(key, json.value().asText());
                default -> {}
            }
        });
        String version = header.getOrDefault("schemaVersion", "");
        if (!version.matches("[12](\\.\\d+)*") || !header.containsKey("files")) {
            throw report.refused(
                    "is not a report of schema 1 or 2 with `files`: its schemaVersion is `" + version + "`");
        }
        Map<String, Report.Entry> written = new HashMap<>(report.entries);
        report.entries.clear();
        written.forEach((path, entry) -> {
            List<String> killers = entry.killers.stream()
                    .map(id -> local(testFiles.getOrDefault(id, Watch.ANY)))
                    .toList();
            entry.killers.clear();
            entry.killers.addAll(killers);
            report.entries.put(local(path), entry);
        });
    }

    /** Some of Stryker's flavours write absolute paths. */
    private String local(String path) {
        String root = header.getOrDefault("projectRoot", "").replace('\\', '/').replaceFirst("/?$", "/");
        String written = path.replace('\\', '/');
        return written.startsWith(root) ? written.substring(root.length()) : written;
    }

    private void readFile(Report.Entry entry) throws IOException {
        json.fields(key -> {
            if (key.equals("source")) {
                entry.source = json.value().asText();
            } else if (key.equals("mutants")) {
                json.items(mutant -> add(mutant, entry));
            }
        });
    }

    private void readTests(String path) throws IOException {
        json.fields(key -> {
            if (key.equals("source")) {
                report.testTexts.put(path, Report.digest(json.value().asText()));
            } else if (key.equals("tests")) {
                json.items(test -> testFiles.put(test.path("id").asText(), path));
            }
        });
    }

    private void add(JsonNode mutant, Report.Entry entry) {
        String status = mutant.path("status").asText();
        if (status.equals("CompileError")
                || (status.equals("Ignored")
                        && BY_SETTINGS
                                .matcher(mutant.path("statusReason").asText())
                                .matches())) {
            return;
        }
        State state = switch (status) {
            case "Killed" -> State.KILLED;
            case "Survived" -> State.SURVIVED;
            case "NoCoverage" -> State.UNCOVERED;
            case "Timeout", "RuntimeError" -> State.UNDECIDED;
            case "Ignored" -> State.IGNORED;
            case "Pending" -> throw report.unfinished(status);
            default -> throw report.unknown(status);
        };
        String kind = mutant.path("mutatorName").asText();
        String replacement = mutant.path("replacement").asText();
        entry.mutants.add(Spans.sighting(
                report, mutant.path("location"), "", kind, replacement, kind + " -> " + replacement, state));
        if (state == State.KILLED) {
            mutant.path("killedBy").forEach(id -> entry.killers.add(id.asText()));
            if (mutant.path("killedBy").isEmpty()) {
                entry.killers.add(Watch.ANY);
            }
        }
    }
}
