package dev.fluxpoint.evidence;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;

/** The JSON files that gauges read, with errors that name the file and the line. */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private Json() {}

    public static JsonNode parse(String file, byte[] bytes) {
        try {
            return MAPPER.readTree(bytes);
        } catch (IOException e) {
            throw invalid(file, e, "Mend it, or write it again.");
        }
    }

    public static CannotCheck invalid(String file, IOException cause, String cure) {
        if (cause instanceof JsonProcessingException json && json.getLocation() != null) {
            String problem = String.valueOf(json.getOriginalMessage())
                    .replaceFirst("(?s)[(\n].*", "")
                    .strip();
            return new CannotCheck(
                    file + ":" + json.getLocation().getLineNr() + " is cut short or not the JSON expected: " + problem
                            + ". " + cure,
                    cause);
        }
        return new CannotCheck(file + " cannot be read (" + cause.getMessage() + "). " + cure, cause);
    }

    /** A count, written as a number or as a string of digits. */
    public static long count(String file, String name, JsonNode value) {
        if (!value.asText().matches("\\d{1,18}")) {
            throw new CannotCheck(file + ": `" + name + "` must be a whole number from 0 up, and is "
                    + (value.isMissingNode() ? "missing" : value.toString()) + ".");
        }
        return Long.parseLong(value.asText());
    }
}
