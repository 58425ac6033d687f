package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text with {@code {{a.b}}} tokens. It is read once, so that what is put in is never taken for a token. */
record Template(String text) {
    private static final Pattern TOKEN = Pattern.compile("\\{\\{([^{}]*+)}}");

    /** The ids in its {@code steps.ID} tokens. */
    List<String> steps() {
        return TOKEN.matcher(text)
                .results()
                .map(token -> token.group(1).strip().split("\\.", -1))
                .filter(path -> path.length > 1 && path[0].equals("steps"))
                .map(path -> path[1])
                .toList();
    }

    /** @throws CannotCheck when the scope has nothing for a token */
    String render(JsonNode scope) {
        return TOKEN.matcher(text).replaceAll(token -> {
            JsonNode value = at(scope, token.group(1).strip());
            if (value.isMissingNode() || token.group(1).isBlank()) {
                throw new CannotCheck("Not run: there is no value for " + token.group() + ".");
            }
            return Matcher.quoteReplacement(words(value));
        });
    }

    /** Follows keys and indexes that are parted by dots. */
    static JsonNode at(JsonNode value, String path) {
        JsonNode found = value;
        for (String key : path.isEmpty() ? new String[0] : path.split("\\.", -1)) {
            if (found.isArray()) {
                found = key.matches("\\d{1,9}") ? found.path(Integer.parseInt(key)) : MissingNode.getInstance();
            } else {
                found = found.path(key);
            }
        }
        return found;
    }

    static String words(JsonNode value) {
        return value.isTextual() ? value.asText() : Json.render(value).strip();
    }
}
