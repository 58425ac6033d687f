package dev.fluxpoint.workflow;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.workflow.record.Journal;
import dev.fluxpoint.workflow.record.Runs;
import dev.fluxpoint.workflow.record.Status;
import dev.fluxpoint.workflow.run.Fields;
import dev.fluxpoint.workflow.run.Plans;
import dev.fluxpoint.workflow.run.Program;
import dev.fluxpoint.workflow.run.Run;
import dev.fluxpoint.workflow.run.Runner;
import dev.fluxpoint.workflow.run.Settings;
import dev.fluxpoint.workflow.script.Script;
import dev.fluxpoint.workflow.ui.Dashboard;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Carries out an order: a run, {@code status}, {@code resume}, or a verb on saved workflows. */
public final class Workflows {
    private static final List<String> ON_SAVED = List.of("list", "show", "save", "update", "delete");
    private static final int HIGHEST_PORT = 65_535;

    private final Order order;
    private final Fields options;
    private final Runs runs;
    private final Audience audience;

    /** Where a front end takes what there is to say. */
    public interface Audience {
        /** Called once, and in time even when the JVM is stopping. */
        void answer(JsonNode json);

        /** For a person. */
        void remark(String text);

        /** Under {@code --progress}. */
        void event(JsonNode event);
    }

    public Workflows(Order order, Audience audience) {
        this.order = order;
        this.options = order.options();
        this.runs = new Runs(order.environment());
        this.audience = audience;
    }

    /**
     * Says why it was no success, as when a run did not complete.
     *
     * @throws CannotCheck when the order is bad; nothing was started then
     */
    public Optional<String> perform() {
        List<String> words = order.operands();
        // Ultracode's own spelling is `workflow list`, after the program's name.
        if (words.size() > 1 && words.get(0).equals("workflow") && ON_SAVED.contains(words.get(1))) {
            words = words.subList(1, words.size());
        }
        String verb = words.isEmpty() || words.size() > 2 ? "" : words.get(0);
        String operand = words.size() == 2 ? words.get(1) : "";
        if (ON_SAVED.contains(verb)) {
            audience.answer(new Shelf(order).answer(verb, operand));
            return Optional.empty();
        }
        return switch (verb) {
            case "status" -> status(operand);
            case "resume" -> resume(find(operand).orElseThrow(() -> missing(operand)));
            case "ui" -> openDashboard(sought(operand));
            default -> start();
        };
    }

    private Optional<String> status(String operand) {
        Optional<ObjectNode> record = find(operand);
        record.filter(Status.ABANDONED::describes).ifPresent(dead -> Journal.keepCopy(runs, dead));
        audience.answer(record.orElseGet(() -> Json.object().put("status", "missing")));
        return record.isEmpty() && !sought(operand).isEmpty()
                ? Optional.ofNullable(missing(operand).getMessage())
                : Optional.empty();
    }

    private Optional<String> start() {
        String from = order.text(Flag.RESUME_FROM_RUN_ID);
        ObjectNode earlier = from.isEmpty() ? Json.object() : runs.read(from).orElseThrow(() -> missing(from));
        Settings settings = order.settings(earlier);
        Program program = new Input(order, settings)
                .program()
                .or(() -> earlier.isEmpty() ? Optional.empty() : Optional.of(programOf(earlier, settings)))
                .orElseThrow(() -> new CannotCheck(
                        "There is nothing to run. Give a task, steps, a script or @name; see `fluxpoint help"
                                + " workflow`."));
        Runner runner = runner(settings);
        return conclude(() -> runner.start(program, earlier));
    }

    private Optional<String> resume(ObjectNode record) {
        Settings settings = order.settings(record);
        Program program = programOf(record, settings);
        List<String> forced = options.texts(Flag.FORCE_STEPS.key());
        Runner runner = runner(settings);
        return conclude(() -> runner.resume(program, record, forced));
    }

    private static Program programOf(JsonNode record, Settings settings) {
        return record.path("kind").asText().equals("script") ? Script.ofRecord(record) : Plans.of(record, settings);
    }

    private Runner runner(Settings settings) {
        boolean progress = options.flag(Flag.PROGRESS.key(), false);
        boolean shown = options.flag(Flag.UI.key(), true);
        int port = port();
        return new Runner(settings, progress ? audience::event : event -> {}, run -> {
            if (shown) {
                show(run, port);
            }
        });
    }

    /** The address holds the dashboard's token, so it stays out of the record. */
    private void show(Run run, int port) {
        try {
            audience.remark("Dashboard: " + Dashboard.open(run.cwd(), order.environment(), port, run.id()));
            run.event("ui.ready", Json.object());
        } catch (CannotCheck e) {
            audience.remark("The run goes on without its dashboard. " + e.getMessage());
        }
    }

    private Optional<String> openDashboard(String id) {
        String url = Dashboard.open(order.path(Flag.CWD), order.environment(), port(), id.isEmpty() ? "latest" : id);
        audience.answer(Json.object().put("url", url));
        return Optional.empty();
    }

    private int port() {
        long port = options.number(Flag.UI_PORT.key(), 0, 0);
        if (port > HIGHEST_PORT) {
            throw new CannotCheck("--ui-port may be at most " + HIGHEST_PORT + ".");
        }
        return (int) port;
    }

    private Optional<String> conclude(Supplier<ObjectNode> run) {
        Interruption interruption = new Interruption();
        try (interruption) {
            ObjectNode record = run.get();
            audience.answer(record);
            record.path("warnings").forEach(warning -> audience.remark(warning.asText()));
            if (Status.COMPLETED.describes(record)) {
                return Optional.empty();
            }
            String cause = record.path("error")
                    .asText(record.at("/aggregate/failed_workers/0").asText());
            return Optional.of("The run " + record.path("id").asText() + " ended as "
                    + record.path("status").asText() + (cause.isEmpty() ? "." : ". " + cause));
        }
    }

    private String sought(String operand) {
        return operand.isEmpty() ? options.text(Flag.STATE_PATH.key(), order.text(Flag.WORKFLOW_ID)) : operand;
    }

    private Optional<ObjectNode> find(String operand) {
        if (order.has(Flag.STATE_PATH)) {
            return Runs.readFile(order.path(Flag.STATE_PATH));
        }
        String id = sought(operand);
        return id.isEmpty() ? runs.ids().stream().findFirst().flatMap(runs::read) : runs.read(id);
    }

    private CannotCheck missing(String operand) {
        String id = sought(operand);
        return new CannotCheck("There is no run " + (id.isEmpty() ? "" : "\"" + id + "\" ") + "in "
                + Runs.folder(order.environment()).resolve("runs") + " or in CODEX_HOME.");
    }
}
