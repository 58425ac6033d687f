package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fluxpoint.readiness.files.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;

/**
 * What a program can do in a run. Any thread may call it, and nothing here waits for a worker. Bad options are refused at
 * once with {@code CannotCheck}; a worker that fails is an entry that says so. A resumed run knows a call by its prompt, its
 * own options and how many such calls came before it.
 */
public final class Run {
    private static final int ID_DIGITS = 12;

    private final String id;
    private final Crew crew;
    private final Map<String, Integer> calls = new ConcurrentHashMap<>();
    private final Set<String> phases = ConcurrentHashMap.newKeySet();
    private final Queue<CompletableFuture<?>> launched = new ConcurrentLinkedQueue<>();
    private volatile String phase = "";

    Run(String id, Crew crew) {
        this.id = id;
        this.crew = crew;
    }

    /** Launches one worker, given its {@code prompt} and options, and gives its entry in the record. */
    public CompletableFuture<ObjectNode> worker(JsonNode options) {
        Fields fields = new Fields(options, "The worker");
        Spec spec = Spec.read(fields, fields.required("prompt"), "agent", phase, crew.settings.terms);
        return track(launch(idOf(spec), spec).thenApply(Ending::entry));
    }

    /** Launches a panel, given as a task or as a list of workers, and gives their entries in order. */
    public CompletableFuture<ArrayNode> fanout(JsonNode taskOrWorkers, JsonNode options) {
        ObjectNode shared = options instanceof ObjectNode given ? given : Json.object();
        JsonNode entries = taskOrWorkers.isTextual()
                ? Panel.roles(taskOrWorkers.asText(), new Fields(shared, "fanout"))
                : taskOrWorkers;
        List<Spec> specs = Panel.read(entries, shared, phase, crew.settings.terms);
        return track(launch(specs.stream().map(this::idOf).toList(), specs));
    }

    /** Launches a graph, and gives the entries by step id. */
    public CompletableFuture<ObjectNode> dag(JsonNode steps) {
        Dag dag = Dag.read(steps, phase, crew.settings.terms);
        return track(launch(dag, idOf("dag", Spec.digest(steps.toString())) + "/"));
    }

    /** Labels the workers that follow. */
    public void phase(String title) {
        phase = title;
        list(title);
    }

    public void log(String message, JsonNode data) {
        ObjectNode fields = Json.object().put("message", message);
        event("log", data.isMissingNode() || data.isNull() ? fields : fields.set("data", data));
    }

    public void event(String type, ObjectNode fields) {
        crew.journal.event(type, fields);
    }

    /** Sets a field at the top of the record. */
    public void note(String key, JsonNode value) {
        crew.journal.note(Json.object().set(key, value));
    }

    public void warn(String text) {
        crew.journal.add("warnings", TextNode.valueOf(text));
    }

    /** In tokens; empty when there is no limit. */
    public OptionalLong budget() {
        return crew.settings.tokens;
    }

    public long spent() {
        return crew.budget.spent();
    }

    /** Whether a new worker would be refused. */
    public boolean isExhausted() {
        return crew.isCancelled() || crew.budget.refusal().isPresent();
    }

    /** A missing node when there are none. */
    public JsonNode args() {
        return crew.settings.options.get("args");
    }

    public Path cwd() {
        return crew.settings.cwd();
    }

    public Map<String, String> environment() {
        return crew.settings.environment;
    }

    public String id() {
        return id;
    }

    /** A copy of the record as it stands. */
    public ObjectNode record() {
        return crew.journal.json();
    }

    void start(Dag dag) {
        launched.add(launch(dag, ""));
    }

    void start(List<String> ids, List<Spec> specs) {
        launched.add(launch(ids, specs));
    }

    /** Waits for all that was launched, and throws what kept any of it from being recorded. */
    void drain() throws InterruptedException, ExecutionException {
        for (CompletableFuture<?> next = launched.peek(); next != null; next = launched.peek()) {
            try {
                next.get();
            } finally {
                if (next.isDone()) {
                    launched.remove();
                }
            }
        }
    }

    private CompletableFuture<ObjectNode> launch(Dag dag, String prefix) {
        dag.warnings().forEach(this::warn);
        dag.written().forEach(step -> list(step.spec().phase()));
        return new DagRun(crew, prefix).start(dag);
    }

    private CompletableFuture<ArrayNode> launch(List<String> ids, List<Spec> specs) {
        List<CompletableFuture<Ending>> endings = new ArrayList<>();
        for (int i = 0; i < specs.size(); i++) {
            endings.add(launch(ids.get(i), specs.get(i)));
        }
        return DagRun.all(endings)
                .thenApply(ended -> Json.object()
                        .arrayNode()
                        .addAll(ended.stream().map(Ending::entry).toList()));
    }

    private CompletableFuture<Ending> launch(String worker, Spec spec) {
        list(spec.phase());
        return crew.launch(worker, spec, Json.object().put("step_id", worker), null);
    }

    private <T> CompletableFuture<T> track(CompletableFuture<T> work) {
        launched.add(work);
        return work.copy();
    }

    private void list(String title) {
        if (!title.isEmpty() && phases.add(title)) {
            crew.journal.add("phases", Json.object().put("title", title));
        }
    }

    private String idOf(Spec spec) {
        return crew.roster.claim(spec.prompt()).orElseGet(() -> idOf("agent", spec.fingerprint()));
    }

    private String idOf(String kind, String fingerprint) {
        String stem = kind + "-" + fingerprint.substring(0, ID_DIGITS);
        return stem + "-" + calls.merge(stem, 1, Integer::sum);
    }
}
