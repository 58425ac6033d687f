package dev.fluxpoint.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.fluxpoint.evidence.Expense;
import dev.fluxpoint.guard.Guards;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.ratchet.Finding;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** An outcome for a program: one line of JSON, all ASCII, so that no locale can garble it. */
public final class JsonReport {
    private static final JsonFactory JSON =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private JsonReport() {}

    public static String render(Outcome outcome) {
        return object(json -> fields(json, outcome));
    }

    /** Replaces the file, and makes its folder if need be. */
    public static void write(Outcome outcome, Path file) throws IOException {
        Reports.save(file, render(outcome));
    }

    interface Fields {
        void write(JsonGenerator json) throws IOException;
    }

    static String object(Fields fields) {
        return value(json -> {
            json.writeStartObject();
            fields.write(json);
            json.writeEndObject();
        });
    }

    static String value(Fields value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(text)) {
            value.write(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Printable.withoutCommands(text.toString()) + "\n";
    }

    static void fields(JsonGenerator json, Outcome outcome) throws IOException {
        json.writeStringField("verdict", outcome.verdict().id());
        json.writeArrayFieldStart("findings");
        for (Ruling ruling : outcome.findings()) {
            finding(json, ruling);
        }
        json.writeEndArray();
        strings(json, "notices", outcome.notices());
        strings(json, "errors", outcome.errors());
        strings(json, "examined", outcome.examined());
        json.writeObjectFieldStart("guards");
        for (String guard : Guards.ALL) {
            json.writeStringField(guard, outcome.state(guard).id());
        }
        json.writeEndObject();
        json.writeArrayFieldStart("budgets");
        for (Expense expense : outcome.budgets()) {
            budget(json, expense);
        }
        json.writeEndArray();
    }

    private static void budget(JsonGenerator json, Expense expense) throws IOException {
        json.writeStartObject();
        json.writeStringField("path", expense.path());
        json.writeStringField("subject", expense.subject());
        json.writeStringField("unit", expense.unit());
        json.writeNumberField("amount", expense.amount());
        json.writeNumberField("limit", expense.limit());
        if (expense.ceiling() != null) {
            json.writeNumberField("ceiling", expense.ceiling());
        }
        if (expense.best() != null) {
            json.writeNumberField("best", expense.best());
        }
        json.writeBooleanField("over", expense.over());
        json.writeEndObject();
    }

    private static void finding(JsonGenerator json, Ruling ruling) throws IOException {
        Finding finding = ruling.finding();
        json.writeStartObject();
        json.writeStringField("guard", finding.rule().guard());
        json.writeStringField("rule", finding.rule().id());
        json.writeStringField("change", finding.change().id());
        json.writeStringField("severity", ruling.severity().id());
        json.writeStringField("path", finding.site().path());
        json.writeNumberField("line", Math.max(1, finding.site().line()));
        json.writeStringField("subject", finding.site().subject());
        json.writeStringField("message", finding.message());
        json.writeStringField("before", finding.before());
        json.writeStringField("after", finding.after());
        if (finding.change().isLoss()) {
            json.writeStringField("restore", finding.rule().restore());
        }
        if (!ruling.excusable()) {
            json.writeBooleanField("excusable", false);
        }
        if (!ruling.reason().isEmpty()) {
            json.writeStringField("reason", ruling.reason());
        }
        json.writeEndObject();
    }

    static void strings(JsonGenerator json, String name, List<String> values) throws IOException {
        json.writeArrayFieldStart(name);
        for (String value : values) {
            json.writeString(value);
        }
        json.writeEndArray();
    }
}
