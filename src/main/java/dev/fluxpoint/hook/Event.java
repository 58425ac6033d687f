package dev.fluxpoint.hook;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** What a host gives a hook. It is read as a stream, because every prompt waits for this. */
record Event(Map<String, String> fields) {
    private static final int MAX_BYTES = 32 << 20;

    static Event read(InputStream input) throws IOException {
        byte[] bytes = input.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new IOException("it is over the limit of 32 MiB");
        }
        Map<String, String> fields = new HashMap<>();
        try (JsonParser json = new JsonFactory().createParser(bytes)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new IOException("it is not a JSON object");
            }
            while (json.nextToken() == JsonToken.FIELD_NAME) {
                String name = json.currentName();
                if (json.nextToken() == JsonToken.VALUE_STRING) {
                    fields.put(name, json.getText());
                }
                json.skipChildren();
            }
        }
        Event event = new Event(fields);
        if (event.session().isEmpty() || event.get("cwd").isEmpty()) {
            throw new IOException("it lacks session_id or cwd");
        }
        return event;
    }

    /** Empty when it is absent or no string. */
    String get(String key) {
        return fields.getOrDefault(key, "");
    }

    String session() {
        return get("session_id");
    }

    Path cwd() {
        return Path.of(get("cwd")).toAbsolutePath().normalize();
    }

    boolean isFromCodex() {
        return fields.containsKey("turn_id");
    }
}
