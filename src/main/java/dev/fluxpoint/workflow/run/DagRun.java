package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.workflow.record.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Starts each step of a graph as soon as its own dependencies have completed. */
final class DagRun {
    private final Crew crew;
    private final String prefix;

    /** The prefix keeps the ids of a script's graphs apart in the record. */
    DagRun(Crew crew, String prefix) {
        this.crew = crew;
        this.prefix = prefix;
    }

    static CompletableFuture<List<Ending>> all(List<CompletableFuture<Ending>> futures) {
        return CompletableFuture.allOf(futures.toArray(CompletableFuture<?>[]::new))
                .thenApply(done -> futures.stream().map(CompletableFuture::join).toList());
    }

    /** Gives the entries by step id. */
    CompletableFuture<ObjectNode> start(Dag dag) {
        dag.written().forEach(step -> crew.roster.enrol(prefix + step.id(), entry(step)));
        Map<String, CompletableFuture<Ending>> endings = new HashMap<>();
        for (Step step : dag.ordered()) {
            CompletableFuture<List<Ending>> inputs = all(step.dependencies().stream()
                    .map(id -> Objects.requireNonNull(endings.get(id)))
                    .toList());
            endings.put(step.id(), inputs.thenComposeAsync(ended -> begin(step, ended), crew.planner));
        }
        return all(dag.written().stream()
                        .map(step -> Objects.requireNonNull(endings.get(step.id())))
                        .toList())
                .thenApply(ended -> {
                    ObjectNode entries = Json.object();
                    for (int i = 0; i < ended.size(); i++) {
                        entries.set(dag.written().get(i).id(), ended.get(i).entry());
                    }
                    return entries;
                });
    }

    private ObjectNode entry(Step step) {
        return step.spec().entry().setAll(place(step));
    }

    private ObjectNode place(Step step) {
        return Json.object()
                .put("step_id", step.id())
                .put("kind", step.kind().name())
                .set(
                        "depends_on",
                        Json.array(
                                step.dependencies().stream().map(prefix::concat).toList()));
    }

    private CompletableFuture<Ending> begin(Step step, List<Ending> inputs) {
        String id = prefix + step.id();
        ObjectNode scope = Json.object();
        for (int i = 0; i < inputs.size(); i++) {
            String dependency = step.dependencies().get(i);
            if (!inputs.get(i).is(Status.COMPLETED)) {
                ObjectNode outcome = crew.isCancelled()
                        ? Ending.cancelled()
                        : Ending.failed("Not run: its dependency \"" + dependency + "\" failed.")
                                .put("skipped", true);
                return CompletableFuture.completedFuture(crew.roster.pass(id, outcome));
            }
            scope.withObjectProperty("steps").set(dependency, visible(inputs.get(i)));
        }
        crew.roster.event("step.started", id, Json.object());
        return perform(step, id, scope).thenApply(ending -> {
            crew.roster.event("step.completed", id, Json.object());
            return ending;
        });
    }

    private CompletableFuture<Ending> perform(Step step, String id, ObjectNode scope) {
        Optional<Ending> imported = crew.roster.reuseImported(id);
        if (imported.isPresent()) {
            return CompletableFuture.completedFuture(imported.get());
        }
        Spec spec = step.spec();
        try {
            if (step.kind() instanceof Step.Single) {
                return crew.launch(
                        id, spec.asking(new Template(spec.prompt()).render(scope), spec.label()), place(step), null);
            }
            crew.roster.reset(id, entry(step).put("fingerprint", step.kind().name()));
            crew.roster.start(id);
            return new Team(crew, id, step, scope)
                    .start()
                    .thenApply(outcome -> Ending.of(crew.roster.end(id, outcome)));
        } catch (CannotCheck e) {
            crew.roster.reset(id, entry(step));
            return CompletableFuture.completedFuture(
                    Ending.of(crew.roster.end(id, Ending.failed(String.valueOf(e.getMessage())))));
        }
    }

    /** What a dependent's templates can reach. */
    private static ObjectNode visible(Ending input) {
        ObjectNode visible = Json.object().set("output", input.value());
        visible.set("summary", summary(input.value()));
        for (String key : List.of("diff", "ratchet")) {
            if (input.entry().has(key)) {
                visible.set(key, input.entry().get(key));
            }
        }
        return visible;
    }

    /** An output that has no summary stands for it. */
    private static JsonNode summary(JsonNode output) {
        if (output.isArray()) {
            return TextNode.valueOf(output.valueStream()
                    .filter(part -> !part.isNull())
                    .map(part -> Template.words(summary(part)))
                    .collect(Collectors.joining("\n")));
        }
        return output.has("summary") ? output.path("summary") : output;
    }
}
