package dev.fluxpoint.workflow.ui;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.hook.Hooks;
import dev.fluxpoint.loop.LoopRuns;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.workflow.record.Runs;
import dev.fluxpoint.workflow.script.SavedWorkflows;
import dev.fluxpoint.workflow.script.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The dashboard's JSON routes. */
final class Api {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final int LISTED = 40;
    private static final String CLI = "dev.fluxpoint.cli.Main";

    private final Path cwd;
    private final Map<String, String> environment;
    private final Runs runs;
    private final Map<String, Summary> summaries = new ConcurrentHashMap<>();

    /** A request that is answered with another status than 200. */
    static final class Refusal extends RuntimeException {
        final int status;

        Refusal(int status, String message) {
            super(message);
            this.status = status;
        }
    }

    private record Summary(String stamp, ObjectNode json) {}

    Api(Path cwd, Map<String, String> environment) {
        this.cwd = cwd;
        this.environment = environment;
        this.runs = new Runs(environment);
    }

    JsonNode answer(String method, List<String> path, Map<String, String> query, JsonNode body) throws IOException {
        String id = path.size() > 1 ? path.get(1) : "";
        String route = method + " " + String.join("/", path).replaceFirst("^([^/]+)/[^/]+", "$1/*");
        Path folder = query.containsKey("run")
                ? Path.of(run(query.get("run")).path("cwd").asText())
                : cwd;
        SavedWorkflows saved = new SavedWorkflows(folder, environment);
        String scope = body.path("scope").asText(query.getOrDefault("scope", ""));
        return switch (route) {
            case "GET health" ->
                JSON.createObjectNode()
                        .put("ok", true)
                        .put("pid", ProcessHandle.current().pid());
            case "GET workflows" -> list("workflows", runs.ids().stream().map(this::summary));
            case "GET workflows/*" -> run(id);
            case "GET hook-sessions" -> list("sessions", Hooks.goals(environment).stream());
            case "GET loops" -> list("loops", LoopRuns.list(environment).stream());
            case "GET workflow-definitions" -> JSON.createObjectNode().set("definitions", saved.list());
            case "GET workflow-definitions/*" -> saved.show(id, scope);
            case "POST workflow-definitions", "POST workflow-definitions/*" ->
                saved.save(body.path("name").asText(id), scope, source(body));
            case "PUT workflow-definitions/*" -> saved.update(id, scope, source(body));
            case "DELETE workflow-definitions/*" -> saved.delete(id, scope);
            case "POST workflow-definitions/*/run" -> start(saved.show(id, scope), body.path("args"), folder);
            default -> throw new Refusal(404, "There is no route " + route + ".");
        };
    }

    private ObjectNode run(String id) {
        return (id.equals("latest") ? runs.ids().stream().findFirst() : Optional.of(id))
                .flatMap(runs::read)
                .orElseThrow(() -> new Refusal(
                        404, id.equals("latest") ? "No workflow has run yet." : "There is no run " + id + "."));
    }

    /** A run that has ended is read again only if it is resumed. */
    private ObjectNode summary(String id) {
        String stamp = runs.stamp(id);
        Summary known = summaries.get(id);
        if (known == null
                || !known.stamp().equals(stamp)
                || known.json().path("status").asText().equals("running")) {
            try {
                known = new Summary(
                        stamp,
                        run(id).retain(
                                        "id",
                                        "name",
                                        "kind",
                                        "status",
                                        "task",
                                        "cwd",
                                        "started_at",
                                        "completed_at",
                                        "duration_ms",
                                        "aggregate_usage"));
            } catch (CannotCheck | Refusal e) {
                known = new Summary(
                        stamp,
                        JSON.createObjectNode()
                                .put("id", id)
                                .put("status", "error")
                                .put("error", e.getMessage()));
            }
            summaries.put(id, known);
        }
        return known.json();
    }

    private JsonNode start(JsonNode saved, JsonNode args, Path folder) throws IOException {
        List<String> arguments = new ArrayList<>(
                List.of("workflow", "--no-ui", "--path=" + saved.path("path").asText()));
        if (!args.isMissingNode() && !args.isNull()) {
            arguments.add("--args=" + args);
        }
        Path log =
                Files.createDirectories(Runs.folder(environment).resolve("ui")).resolve("run.log");
        return JSON.createObjectNode()
                .put("status", "started")
                .put(
                        "pid",
                        Dashboard.spawn(CLI, arguments, folder, environment, log)
                                .pid());
    }

    private static Script source(JsonNode body) {
        if (body.path("source").asText().isBlank()) {
            throw new Refusal(400, "A workflow needs a source.");
        }
        return Script.ofSource(body.path("source").asText());
    }

    private static JsonNode list(String key, Stream<ObjectNode> items) {
        return JSON.createObjectNode()
                .set(key, JSON.createArrayNode().addAll(items.limit(LISTED).toList()));
    }
}
