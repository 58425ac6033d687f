package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.ratchet.CannotCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Options as JSON, whose keys may be in snake_case or camelCase. A null is no value.
 *
 * @param owner begins each complaint
 */
public record Fields(JsonNode json, String owner) {
    private static final Pattern HUMP = Pattern.compile("(?<=[a-z])(?=[A-Z])");
    private static final Pattern JOINT = Pattern.compile("_([a-z])");

    public Fields {
        if (!json.isObject()) {
            throw new CannotCheck(owner + " must be a JSON object.");
        }
    }

    static String snake(String key) {
        return HUMP.matcher(key).replaceAll("_").toLowerCase(Locale.ROOT);
    }

    public static String camel(String key) {
        return JOINT.matcher(key).replaceAll(joint -> joint.group(1).toUpperCase(Locale.ROOT));
    }

    public JsonNode get(String key) {
        return json.path(json.has(key) ? key : camel(key));
    }

    public boolean has(String key) {
        return !get(key).isMissingNode() && !get(key).isNull();
    }

    public String text(String key, String otherwise) {
        if (get(key).isContainerNode()) {
            throw wrong(key + " must be text.");
        }
        return has(key) && !get(key).asText().isBlank() ? get(key).asText() : otherwise;
    }

    String required(String key) {
        String text = text(key, "");
        if (text.isEmpty()) {
            throw wrong(key + " is missing.");
        }
        return text;
    }

    public long number(String key, long least, long otherwise) {
        if (!has(key)) {
            return otherwise;
        }
        JsonNode value = get(key);
        boolean whole = value.isNumber()
                ? value.canConvertToExactIntegral() && value.canConvertToLong()
                : value.asText().strip().matches("-?\\d{1,18}");
        if (!whole || value.asLong() < least) {
            throw wrong(key + " must be a whole number" + (least > Long.MIN_VALUE ? ", at least " + least : "")
                    + ", not " + value + ".");
        }
        return value.asLong();
    }

    int count(String key, int least, int otherwise) {
        return (int) Math.min(Integer.MAX_VALUE, number(key, least, otherwise));
    }

    public boolean flag(String key, boolean otherwise) {
        return switch (text(key, "").strip().toLowerCase(Locale.ROOT)) {
            case "" -> otherwise;
            case "true", "1", "yes", "on" -> true;
            case "false", "0", "no", "off" -> false;
            default -> throw wrong(key + " must be true or false, not " + get(key) + ".");
        };
    }

    String choice(String key, List<String> valid, String otherwise) {
        String text = text(key, "");
        String chosen = text.strip().toLowerCase(Locale.ROOT);
        if (!chosen.isEmpty() && !valid.contains(chosen)) {
            throw wrong(key + " must be one of " + String.join(", ", valid) + ", not " + get(key) + ".");
        }
        return chosen.isEmpty() ? otherwise : chosen;
    }

    public List<String> texts(String key) {
        List<String> texts = new ArrayList<>();
        get(key).forEach(item -> texts.add(item.isValueNode() ? item.asText() : ""));
        if ((has(key) && !get(key).isArray()) || texts.contains("")) {
            throw wrong(key + " must be a list of strings.");
        }
        return texts;
    }

    CannotCheck wrong(String cause) {
        return new CannotCheck(owner + ": " + cause);
    }
}
