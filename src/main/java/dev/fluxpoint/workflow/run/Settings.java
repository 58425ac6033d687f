package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.agent.Agent;
import dev.fluxpoint.agent.Agents;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.store.Glob;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** A run's options, checked. */
public final class Settings {
    private static final String DEPTH = "ULTRACODE_DEPTH";
    private static final int MOST_AT_ONCE = 16;

    final Fields options;
    final Map<String, String> environment;
    final Terms terms;
    final Agent agent;
    final int concurrency;
    final OptionalLong tokens;
    final long agents;
    final long staggerMillis;
    final List<Glob> mayChange;

    /** Paths among the options are absolute. */
    public Settings(Fields options, Map<String, String> inherited) {
        this.options = options;
        this.environment = forWorkers(options, inherited);
        this.terms = Terms.in(Path.of(options.required("cwd"))).with(options);
        if (!Files.isDirectory(terms.cwd())) {
            throw new CannotCheck(terms.cwd() + " is not a folder. Name the project's with --cwd.");
        }
        String command = options.text("worker_cmd", "");
        this.agent =
                command.isEmpty() ? Agents.named(options.text("agent", "codex"), environment) : Agents.command(command);
        long wanted = options.number(
                "concurrency", Long.MIN_VALUE, Runtime.getRuntime().availableProcessors() - 2);
        this.concurrency = (int) Math.max(1, Math.min(MOST_AT_ONCE, wanted));
        this.tokens = options.has("budget_tokens")
                ? OptionalLong.of(options.number("budget_tokens", 0, 0))
                : OptionalLong.empty();
        this.agents = options.number("max_agents", 0, 1000);
        // The gap spares an agent's login a rush of token refreshes; a command has none.
        this.staggerMillis = options.number("launch_stagger_ms", 0, command.isEmpty() ? 25 : 0);
        this.mayChange = options.texts("may_change").stream().map(Glob::new).toList();
        options.choice("transport", List.of("exec", "app-server", "exec-server"), "");
    }

    public Path cwd() {
        return terms.cwd();
    }

    /** For the record, from which a resumed run takes them. */
    ObjectNode json() {
        ObjectNode all = Json.object();
        for (Map.Entry<String, JsonNode> option : options.json().properties()) {
            all.set(option.getKey(), option.getValue());
        }
        return all.put("concurrency", concurrency)
                .put("max_agents", agents)
                .put("sandbox", terms.sandbox())
                .put("timeout_ms", terms.limit().toMillis());
    }

    private static Map<String, String> forWorkers(Fields options, Map<String, String> inherited) {
        String told = inherited.getOrDefault(DEPTH, "").strip();
        int depth = told.matches("\\d{1,9}") ? Integer.parseInt(told) : 0;
        if (depth > 1) {
            throw new CannotCheck("This workflow was started by a worker's worker (" + DEPTH + "=" + depth
                    + "), so it launches nothing. Do the work directly.");
        }
        Map<String, String> environment = new HashMap<>(inherited);
        environment.put("ULTRACODE_CHILD", "1");
        environment.put(DEPTH, Integer.toString(depth + 1));
        Map.of("codex_bin", Agents.CODEX_BIN, "codex_home", "CODEX_HOME").forEach((option, variable) -> {
            if (options.has(option)) {
                environment.put(variable, options.text(option, ""));
            }
        });
        return Map.copyOf(environment);
    }
}
