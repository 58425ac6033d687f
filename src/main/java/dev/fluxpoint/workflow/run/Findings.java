package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;

/** What workers report: how to tell one finding from another, and how to have one challenged. */
public final class Findings {
    private static final ObjectWriter SORTED = JsonMapper.builder()
            .enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
            .build()
            .writer();

    private Findings() {}

    /** An answer's findings, or else its claims, or else its sources. */
    public static List<JsonNode> of(JsonNode answer) {
        return Stream.of("findings", "claims", "sources")
                .map(answer::path)
                .filter(JsonNode::isArray)
                .limit(1)
                .flatMap(JsonNode::valueStream)
                .toList();
    }

    /** Equal for repeats. */
    public static String key(JsonNode finding) {
        return Stream.concat(
                        Stream.of(finding),
                        Stream.of("id", "key", "url", "href", "link", "source", "path", "file")
                                .map(finding::path))
                .filter(part -> part.isValueNode() && !part.isNull())
                .map(part -> part.asText().strip().replaceAll("\\s+", " "))
                .filter(text -> !text.isEmpty() || finding.isTextual())
                .findFirst()
                .orElseGet(() -> sorted(finding));
    }

    /** The prompt of a skeptic, who answers in {@link Answers#VERDICT}. The lens and the context may be empty. */
    public static String challenge(String finding, String lens, String context) {
        return "You are a skeptic. Try to refute the finding below by checking it against the evidence yourself."
                + " If you cannot confirm it, it is refuted.\n"
                + (lens.isBlank() ? "" : "Judge it through this lens: " + lens + "\n")
                + (context.isBlank() ? "" : "\nContext:\n" + context + "\n")
                + "\nFinding:\n" + finding
                + "\n\nAnswer with `refuted`, true or false, and your `reason`.";
    }

    private static String sorted(JsonNode finding) {
        try {
            return SORTED.writeValueAsString(finding);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
