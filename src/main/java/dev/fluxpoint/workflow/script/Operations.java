package dev.fluxpoint.workflow.script;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.fluxpoint.agent.Referee;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.report.JsonReport;
import dev.fluxpoint.workflow.record.Runs;
import dev.fluxpoint.workflow.run.Answers;
import dev.fluxpoint.workflow.run.Findings;
import dev.fluxpoint.workflow.run.Run;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** All that a script can ask of the run. */
final class Operations implements Interpreter.Host {
    private static final Pattern ASKS_FOR_RATCHET = Pattern.compile("\\bratchet\\s*\\(\\s*\\)");

    private final Script script;
    private final Run run;
    private String snapshot;

    Operations(Script script, Run run) {
        this.script = script;
        this.run = run;
        this.snapshot = run.record().path("snapshot").asText();
    }

    @Override
    public @Nullable Object serve(String operation, JsonNode operands) {
        JsonNode first = operands.path(0);
        return switch (operation) {
            case "given" -> given();
            case "worker" -> run.worker(first);
            case "fanout" -> run.fanout(first, operands.path(1));
            case "dag" -> run.dag(first);
            case "load" -> prepared(load(first));
            case "spent" -> run.spent();
            case "exhausted" -> run.isExhausted();
            case "findings" -> Findings.of(first);
            case "key" -> Findings.key(first);
            case "challenge" ->
                Findings.challenge(
                        first.asText(),
                        operands.path(1).asText(),
                        operands.path(2).asText());
            case "ratchet" -> ratchet();
            case "sleep" ->
                new CompletableFuture<Boolean>().completeOnTimeout(true, first.asLong(), TimeUnit.MILLISECONDS);
            default -> tell(operation, first.asText(), operands.path(1));
        };
    }

    private boolean tell(String operation, String text, JsonNode data) {
        switch (operation) {
            case "phase" -> run.phase(text);
            case "log" -> run.log(text, data);
            case "warn" -> run.warn(text);
            case "note" -> run.note("meta", data);
            default -> throw new CannotCheck("There is no operation " + operation + ".");
        }
        return true;
    }

    private ObjectNode given() {
        ObjectNode given = Interpreter.JSON
                .createObjectNode()
                .put("id", run.id())
                .put("cwd", run.cwd().toString())
                .putNull("budget");
        run.budget().ifPresent(tokens -> given.put("budget", tokens));
        return given.setAll(Map.of(
                "script",
                prepared(script),
                "args",
                run.args().isMissingNode() ? given.nullNode() : run.args(),
                "workerSchema",
                Answers.WORKER,
                "verdictSchema",
                Answers.VERDICT));
    }

    /** A snapshot costs time, so it is taken only for a script that will ask. A resumed run keeps its first. */
    private ObjectNode prepared(Script starting) {
        if (snapshot.isEmpty() && ASKS_FOR_RATCHET.matcher(starting.source()).find()) {
            snapshot = referee().snapshots().take(List.of());
            run.note("snapshot", TextNode.valueOf(snapshot));
        }
        return starting.json();
    }

    private RawValue ratchet() {
        return new RawValue(JsonReport.render(
                snapshot.isEmpty()
                        ? Outcome.error(
                                "Write ratchet() as such, so that the folder's state is kept when the script starts.")
                        : referee().ratchet(snapshot, List.of())));
    }

    private Referee referee() {
        return new Referee(
                run.cwd(),
                Runs.folder(run.environment())
                        .resolve("snapshots")
                        .resolve(Digest.of(run.cwd().toString())),
                run.environment());
    }

    /** A script may load other scripts, and no other file. */
    private Script load(JsonNode which) {
        if (which.has("source")) {
            return Script.ofSource(which.path("source").asText());
        }
        String text =
                which.isObject() ? which.path("path").asText(which.path("name").asText()) : which.asText();
        if (text.matches("@?[\\w -]+") && !text.contains("return ")) {
            return new SavedWorkflows(run.cwd(), run.environment()).script(text.replaceFirst("^@", ""));
        }
        return text.matches("[^\\n(;]+\\.[mc]?js") ? Script.ofFile(run.cwd().resolve(text)) : Script.ofSource(text);
    }
}
