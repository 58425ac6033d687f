package dev.fluxpoint.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Severity;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** An outcome as SARIF 2.1.0. */
final class SarifReport {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    private final JsonGenerator json;

    private SarifReport(JsonGenerator json) {
        this.json = json;
    }

    static String render(Outcome outcome, List<Remark> remarks, String version) {
        return JsonReport.object(json -> {
            json.writeStringField("$schema", SCHEMA);
            json.writeStringField("version", "2.1.0");
            json.writeArrayFieldStart("runs");
            new SarifReport(json).run(outcome, remarks, version);
            json.writeEndArray();
        });
    }

    private void run(Outcome outcome, List<Remark> remarks, String version) throws IOException {
        Map<String, Rule> rules = new TreeMap<>();
        for (Remark remark : remarks) {
            rules.putIfAbsent(remark.finding().rule().id(), remark.finding().rule());
        }
        List<String> ids = List.copyOf(rules.keySet());
        json.writeStartObject();
        json.writeObjectFieldStart("tool");
        json.writeObjectFieldStart("driver");
        json.writeStringField("name", "fluxpoint");
        json.writeStringField("semanticVersion", version);
        json.writeArrayFieldStart("rules");
        for (Rule rule : rules.values()) {
            rule(rule);
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndObject();
        invocation(outcome);
        json.writeArrayFieldStart("results");
        for (Remark remark : remarks) {
            result(remark, ids.indexOf(remark.finding().rule().id()));
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void rule(Rule rule) throws IOException {
        json.writeStartObject();
        json.writeStringField("id", rule.id());
        message("shortDescription", rule.what());
        message("fullDescription", rule.what() + " " + rule.why());
        message("help", rule.why() + " " + rule.restore());
        json.writeObjectFieldStart("defaultConfiguration");
        json.writeStringField("level", rule.severity() == Severity.FAIL ? "error" : "warning");
        json.writeEndObject();
        json.writeObjectFieldStart("properties");
        JsonReport.strings(json, "tags", List.of(rule.guard()));
        json.writeEndObject();
        json.writeEndObject();
    }

    private void invocation(Outcome outcome) throws IOException {
        json.writeArrayFieldStart("invocations");
        json.writeStartObject();
        json.writeBooleanField("executionSuccessful", outcome.verdict() != Verdict.ERROR);
        json.writeArrayFieldStart("toolExecutionNotifications");
        notifications("error", outcome.errors());
        notifications("warning", outcome.notices());
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndArray();
    }

    private void notifications(String level, List<String> texts) throws IOException {
        for (String text : texts) {
            json.writeStartObject();
            json.writeStringField("level", level);
            message("message", Printable.of(text));
            json.writeEndObject();
        }
    }

    private void result(Remark remark, int ruleIndex) throws IOException {
        Finding finding = remark.finding();
        json.writeStartObject();
        json.writeStringField("ruleId", finding.rule().id());
        json.writeNumberField("ruleIndex", ruleIndex);
        json.writeStringField("level", remark.level("error", "warning", "note"));
        message("message", remark.text());
        location(remark);
        json.writeObjectFieldStart("partialFingerprints");
        json.writeStringField("fluxpoint/v1", remark.fingerprint());
        json.writeEndObject();
        json.writeArrayFieldStart("suppressions");
        if (finding.change() == Change.ACCEPTED) {
            json.writeStartObject();
            json.writeStringField("kind", "external");
            json.writeStringField("status", "accepted");
            json.writeStringField("justification", Printable.of(remark.ruling().reason()));
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeObjectFieldStart("properties");
        json.writeStringField("change", finding.change().id());
        json.writeStringField("subject", finding.site().subject());
        json.writeStringField("before", finding.before());
        json.writeStringField("after", finding.after());
        json.writeEndObject();
        json.writeEndObject();
    }

    private void location(Remark remark) throws IOException {
        json.writeArrayFieldStart("locations");
        json.writeStartObject();
        json.writeObjectFieldStart("physicalLocation");
        json.writeObjectFieldStart("artifactLocation");
        json.writeStringField(
                "uri",
                URLEncoder.encode(remark.path(), StandardCharsets.UTF_8)
                        .replace("+", "%20")
                        .replace("%2F", "/"));
        json.writeStringField("uriBaseId", "%SRCROOT%");
        json.writeEndObject();
        json.writeObjectFieldStart("region");
        json.writeNumberField("startLine", remark.line());
        json.writeEndObject();
        json.writeEndObject();
        json.writeEndObject();
        json.writeEndArray();
    }

    /** Even in SARIF's plain text, braces make a placeholder and brackets make a link. */
    private void message(String name, String text) throws IOException {
        String plain = text.replace("{", "{{").replace("}", "}}");
        if (plain.contains("](")) {
            plain = plain.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]");
        }
        json.writeObjectFieldStart(name);
        json.writeStringField("text", plain);
        json.writeEndObject();
    }
}
