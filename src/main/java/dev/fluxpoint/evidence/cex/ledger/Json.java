package dev.fluxpoint.evidence.cex.ledger;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.ratchet.CannotCheck;

/** JSON as the ledger's files hold it: keys sorted, ASCII only. */
public final class Json {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
            .enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
            .build();
    private static final Separators SPACED =
            Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);

    private Json() {}

    /** Reads an object, or says what is wrong with {@code where} and gives the cure. */
    public static ObjectNode object(String text, String where, String cure) {
        try {
            if (MAPPER.readTree(text) instanceof ObjectNode object) {
                return object;
            }
            throw new CannotCheck(where + " holds no JSON object. " + cure);
        } catch (JsonProcessingException e) {
            throw new CannotCheck(where + " is cut short, or is not JSON (" + e.getOriginalMessage() + "). " + cure, e);
        }
    }

    /** On one line, with its end. */
    public static String line(JsonNode node) {
        Separators inline =
                SPACED.withObjectEntrySpacing(Separators.Spacing.AFTER).withArrayValueSpacing(Separators.Spacing.AFTER);
        return write(
                node, new DefaultPrettyPrinter(inline).withObjectIndenter(null).withArrayIndenter(null));
    }

    public static String document(JsonNode node) {
        return write(node, new DefaultPrettyPrinter(SPACED).withObjectIndenter(new DefaultIndenter("  ", "\n")));
    }

    private static String write(JsonNode node, PrettyPrinter layout) {
        try {
            return MAPPER.writer(layout).writeValueAsString(node) + "\n";
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }
}
