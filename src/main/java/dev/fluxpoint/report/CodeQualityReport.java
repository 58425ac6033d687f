package dev.fluxpoint.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.store.Policy;
import java.io.IOException;
import java.util.List;

/** An outcome in GitLab's code-quality format. It has no place for an error, so each is an entry that blocks. */
final class CodeQualityReport {
    private CodeQualityReport() {}

    private record Entry(String check, String description, String fingerprint, String severity, String path, int line) {
        void write(JsonGenerator json) throws IOException {
            json.writeStartObject();
            json.writeStringField("description", description);
            json.writeStringField("check_name", check);
            json.writeStringField("fingerprint", fingerprint);
            json.writeStringField("severity", severity);
            json.writeObjectFieldStart("location");
            json.writeStringField("path", path);
            json.writeObjectFieldStart("lines");
            json.writeNumberField("begin", line);
            json.writeEndObject();
            json.writeEndObject();
            json.writeEndObject();
        }
    }

    static String render(Outcome outcome, List<Remark> remarks, String folder) {
        return JsonReport.value(json -> {
            json.writeStartArray();
            for (String error : outcome.errors()) {
                String text = "fluxpoint could not check: " + Printable.of(error);
                new Entry("could-not-check", text, Digest.of(text), "blocker", folder + Policy.FILE, 1).write(json);
            }
            for (Remark remark : remarks) {
                new Entry(
                                remark.finding().rule().id(),
                                remark.text(),
                                remark.fingerprint(),
                                remark.level("critical", "minor", "info"),
                                remark.path(),
                                remark.line())
                        .write(json);
            }
            json.writeEndArray();
        });
    }
}
