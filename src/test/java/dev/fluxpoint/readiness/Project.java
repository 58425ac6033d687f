package dev.fluxpoint.readiness;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.readiness.audit.Audit;
import dev.fluxpoint.readiness.audit.Demands;
import dev.fluxpoint.readiness.drill.DrillPlan;
import dev.fluxpoint.readiness.drill.DrillRecord;
import dev.fluxpoint.readiness.drill.DrillReport;
import dev.fluxpoint.readiness.drill.Drills;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.readiness.files.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** A folder with a loop in it, on a fixed day. */
public final class Project {
    public static final Clock NOW = Clock.fixed(Instant.parse("2026-12-24T12:00:00Z"), ZoneOffset.ofHours(2));
    public static final String SKILL = "---\nname: it\ndescription: does it\n---\n";
    public static final String GATE =
            "version: 1\ndenylist:\n  - \"**/.env\"\n  - secrets/**\nmaxFiles: 10\nautoMergeAllowlist: [\"docs/**\"]\n";

    public final Sandbox box;
    public final Path root;

    public Project(Path root) {
        this.box = new Sandbox(root);
        this.root = root;
    }

    public static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    public static Clock after(Duration time) {
        return Clock.offset(NOW, time);
    }

    /** Writes exactly that text. */
    public Project put(String path, String text) {
        try {
            Files.createDirectories(root.resolve(path).getParent());
            Files.writeString(root.resolve(path), text);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Project skill(String name) {
        return put(".claude/skills/" + name + "/SKILL.md", SKILL);
    }

    /** All that L3 needs. */
    public Project ready() {
        put("STATE.md", "Last run: 2026-12-24\n").put("LOOP.md", "budget\n").put("gate.yaml", GATE);
        put("loop-budget.md", "x")
                .put("loop-run-log.md", "x")
                .skill("loop-triage")
                .put(".claude/agents/verifier.md", SKILL);
        return record();
    }

    public Project record() {
        drill("gate,breaker", "record", "true");
        return this;
    }

    /** Adds a canary to the record, whose planted fault had that outcome. */
    public Project canary(String name, String outcome) {
        ObjectNode json = (ObjectNode) Json.attempt(box.read(DrillRecord.FILE));
        json.withObjectProperty("guardrails").set(name, Json.attempt("""
                {"recordedAt": "2026-12-24T12:00:00.000Z", "input": {"command": "it's"}, "results": [
                  {"id": "%1$s.control", "direction": "specificity", "outcome": "passed"},
                  {"id": "%1$s.fault", "direction": "sensitivity", "outcome": "%2$s"}]}
                """.formatted(name, outcome)));
        return put(DrillRecord.FILE, Json.render(json));
    }

    /** The settings are names and values in turn. */
    public DrillReport drill(String only, String... settings) {
        Map<String, String> set = new HashMap<>();
        for (int i = 0; i < settings.length; i += 2) {
            set.put(settings[i], settings[i + 1]);
        }
        DrillPlan plan = new DrillPlan(
                DrillPlan.select(only),
                set.containsKey("record"),
                set.getOrDefault("gate", "gate.yaml"),
                set.getOrDefault("benign", DrillPlan.BENIGN_PATH),
                set.containsKey("budget") ? OptionalLong.of(Long.parseLong(set.get("budget"))) : OptionalLong.empty(),
                set.getOrDefault("verifier", ""),
                Integer.parseInt(set.getOrDefault("mutants", "3")),
                set.getOrDefault("scope", "."),
                set.getOrDefault("setup", ""),
                Duration.ofMillis(Long.parseLong(set.getOrDefault("timeout", "120000"))),
                set.getOrDefault("agent", ""),
                set.getOrDefault("state", "STATE.md"));
        return new Drills(root.resolve(set.getOrDefault("in", "")), plan, box.environment, NOW).run();
    }

    public Audit audit() {
        return audit(NOW);
    }

    public Audit audit(Clock clock) {
        Folder folder = new Folder(root);
        return new Audit(folder, Demands.in(folder), box.environment, clock);
    }

    /** Each result as "OUTCOME ID". */
    public static List<String> outcomes(DrillReport report) {
        return report.json()
                .path("results")
                .valueStream()
                .map(result -> result.path("outcome").asText() + " "
                        + result.path("id").asText())
                .toList();
    }
}
