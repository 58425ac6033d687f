package dev.fluxpoint.evidence.mutation;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.evidence.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Walks a JSON report without holding more of it than one small value. */
final class JsonStream {
    private final JsonParser parser;

    /** Reads or skips the value that the stream stands at. */
    interface Field {
        void read(String key) throws IOException;
    }

    /** Reads the whole file's object. */
    interface Document {
        void read(JsonStream json) throws IOException;
    }

    private JsonStream(JsonParser parser) {
        this.parser = parser;
    }

    static void read(String name, Path file, Document document) throws IOException {
        try (InputStream in = Files.newInputStream(file);
                JsonParser parser = new ObjectMapper().createParser(in)) {
            parser.nextToken();
            document.read(new JsonStream(parser));
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "text follows the report");
            }
        } catch (JacksonException e) {
            throw Json.invalid(name, e, "Run the tool again, or delete the report.");
        }
    }

    /** What the reader leaves unread is skipped. */
    void fields(Field reader) throws IOException {
        expect(JsonToken.START_OBJECT);
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            parser.nextToken();
            reader.read(key);
            parser.skipChildren();
        }
    }

    void items(Consumer<JsonNode> reader) throws IOException {
        expect(JsonToken.START_ARRAY);
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            reader.accept(value());
        }
    }

    JsonNode value() throws IOException {
        return parser.readValueAsTree();
    }

    private void expect(JsonToken token) throws IOException {
        if (parser.currentToken() != token) {
            throw new JsonParseException(parser, "expected " + token.asString());
        }
    }
}
