package dev.fluxpoint.readiness.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.readiness.files.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An audit as JSON, text, Markdown or a badge. */
public final class AuditReport {
    private static final Map<Level, String> COLOURS =
            Map.of(Level.L0, "6e7681", Level.L1, "d29922", Level.L2, "58a6ff", Level.L3, "3ee8c5");
    /** In the order in which they are printed. */
    private static final List<String> GROUPS = List.of(
            "stateFile loopConfig skills verifier triage agentsMd patterns safety starters github mcp constraints worktreeEvidence registry cost governance loopActivity harness memory fleet"
                    .split(" ", -1));

    private final Audit audit;
    private final Standing standing;
    private final Remarks remarks;

    public AuditReport(Audit audit) {
        this.audit = audit;
        this.standing = audit.standing();
        this.remarks = new Remarks(audit);
    }

    public JsonNode json() {
        ObjectNode json = Json.object()
                .put("target", audit.folder.root().toString())
                .put("score", standing.score())
                .put("level", standing.level().name())
                .put("assessment", standing.assessment());
        json.set("signals", signals());
        ArrayNode findings = json.putArray("findings");
        remarks.findings.forEach(remark ->
                findings.addObject().put("level", Text.id(remark.tone())).put("message", remark.message()));
        return json.set("recommendations", Json.array(remarks.recommendations));
    }

    public List<String> text() {
        List<String> lines = new ArrayList<>(List.of(
                "Loop readiness of " + audit.folder.root(),
                "Score: " + standing.score() + "/100  Level: " + standing.level(),
                standing.assessment(),
                ""));
        remarks.findings.forEach(
                remark -> lines.add(String.format("%-4s  %s", Text.id(remark.tone()), remark.message())));
        return lines;
    }

    public List<String> suggestions() {
        return remarks.recommendations.stream().map(advice -> "- " + advice).toList();
    }

    public List<String> markdown() {
        List<String> lines = new ArrayList<>(List.of(
                "# Loop Readiness Report",
                "",
                "| Metric | Value |",
                "|--------|-------|",
                "| Target | " + escape(audit.folder.root().toString()) + " |",
                "| Score | **" + standing.score() + "/100** |",
                "| Level | " + standing.level() + " |",
                "| Assessment | " + escape(standing.assessment()) + " |",
                "",
                "## Findings",
                ""));
        remarks.findings.forEach(
                remark -> lines.add("- **" + Text.id(remark.tone()) + "**: " + escape(remark.message())));
        if (!remarks.recommendations.isEmpty()) {
            lines.addAll(List.of("", "## Recommendations", ""));
            suggestions().forEach(advice -> lines.add(escape(advice)));
        }
        return lines;
    }

    public String badge() {
        return String.format(
                "[![Loop Ready %1$s (%2$s/100)](https://img.shields.io/badge/Loop_Ready-%1$s_(%2$s%%2F100)-%3$s?style=flat-square)](https://cobusgreyling.github.io/loop-engineering/)",
                standing.level(), standing.score(), COLOURS.get(standing.level()));
    }

    private JsonNode signals() {
        ObjectNode signals = Json.object();
        GROUPS.forEach(signals::putObject);
        for (Signal signal : Signal.values()) {
            String[] key = signal.key().split("\\.", 2);
            signals.withObjectProperty(key[0]).put(key[1], standing.has(signal));
        }
        List<String> skills = standing.survey().skills();
        signals.withObjectProperty("stateFile")
                .set(
                        "paths",
                        Json.array(standing.survey()
                                .holding(Clues.FILE, Signal.STATE)
                                .toList()));
        standing.survey()
                .file(Signal.LOOP)
                .ifPresent(path -> signals.withObjectProperty("loopConfig").put("path", path));
        signals.withObjectProperty("skills").put("count", skills.size()).set("loopSkills", Json.array(skills));
        signals.withObjectProperty("patterns").put("documented", standing.has(Signal.LOOP));
        signals.withObjectProperty("starters").put("used", skills.contains("loop-triage"));
        signals.withObjectProperty("loopActivity").set("evidence", Json.array(audit.activity.evidence()));
        return signals.set("proof", audit.dossier().json());
    }

    /** Messages quote paths and globs, and their backticks become plain ones too. */
    private static String escape(String text) {
        return text.replaceAll("[\\\\`*_\\[\\]<|&]", "\\\\$0");
    }
}
