package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.readiness.files.Json;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One step of a graph, checked by itself. Its spec's prompt is a template. */
record Step(String id, List<String> dependencies, Spec spec, Kind kind) {
    private static final int MOST_WORKERS = 100_000;

    /** What a step does, with the options of that kind. */
    sealed interface Kind {
        String name();
    }

    record Single() implements Kind {
        @Override
        public String name() {
            return "worker";
        }
    }

    record Parallel(List<JsonNode> items) implements Kind {
        @Override
        public String name() {
            return "parallel";
        }
    }

    record Verify(String from, String path, int skeptics, List<String> lenses, Template context) implements Kind {
        @Override
        public String name() {
            return "verify";
        }
    }

    record Loop(int dryRounds, int maxRounds, boolean dedupe) implements Kind {
        @Override
        public String name() {
            return "loop";
        }
    }

    static Step read(Fields fields, String phase, Terms inherited) {
        String id = fields.required("id");
        if (!id.matches("[A-Za-z0-9_-]+")) {
            throw fields.wrong("an id may hold only letters, digits, _ and -.");
        }
        Kind kind = kind(fields);
        String prompt = kind instanceof Verify ? fields.text("prompt", "") : fields.required("prompt");
        List<String> dependencies =
                fields.texts("depends_on").stream().distinct().toList();
        Stream.concat(
                        new Template(prompt).steps().stream(),
                        kind instanceof Verify verify
                                ? Stream.concat(Stream.of(verify.from()), verify.context().steps().stream())
                                : Stream.empty())
                .filter(used -> !dependencies.contains(used))
                .forEach(used -> {
                    throw fields.wrong("it uses step \"" + used + "\", which is not in its depends_on.");
                });
        return new Step(id, dependencies, Spec.read(fields, prompt, id, phase, inherited), kind);
    }

    private static Kind kind(Fields fields) {
        return switch (fields.choice("kind", List.of("worker", "parallel", "verify", "loop"), "worker")) {
            case "parallel" -> new Parallel(items(fields));
            case "verify" ->
                new Verify(
                        fields.required("findings_from"),
                        fields.has("findings_path") ? fields.text("findings_path", "") : "findings",
                        workers(fields, "skeptics", 3),
                        fields.texts("lenses"),
                        new Template(fields.has("context") ? Template.words(fields.get("context")) : ""));
            case "loop" ->
                new Loop(
                        fields.count("dry_rounds", 1, 2),
                        fields.count("max_rounds", 1, 10),
                        fields.flag("dedupe_findings", false));
            default -> new Single();
        };
    }

    private static List<JsonNode> items(Fields fields) {
        if (!fields.has("items")) {
            return IntStream.range(0, workers(fields, "fanout", 1))
                    .<JsonNode>mapToObj(index -> Json.object().put("index", index))
                    .toList();
        }
        if (!fields.get("items").isArray()) {
            throw fields.wrong("items must be a list.");
        }
        return fields.get("items").valueStream().toList();
    }

    private static int workers(Fields fields, String key, int otherwise) {
        int count = fields.count(key, 1, otherwise);
        if (count > MOST_WORKERS) {
            throw fields.wrong(key + " may be at most " + MOST_WORKERS + ".");
        }
        return count;
    }
}
