package dev.fluxpoint.evidence.claims;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.evidence.Json;
import dev.fluxpoint.ratchet.CannotCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * {@code .fluxpoint-attacks.json}.
 *
 * @param languages those that need a taxonomy where the repository has them
 * @param taxonomies the ids of each language's classes, each with the reason for its waiver or else empty
 */
record Manifest(boolean requiresAll, Set<String> languages, Map<String, Map<String, String>> taxonomies) {
    static final String FILE = ".fluxpoint-attacks.json";
    static final Set<String> USUAL_LANGUAGES = Set.of("aiken", "typescript", "python", "compact", "rust", "frame");

    static Manifest parse(byte[] bytes) {
        JsonNode root = Json.parse(FILE, bytes);
        if (!root.has("taxonomies") && !root.has("classes")) {
            throw wrong("it must hold `taxonomies`, or `classes`");
        }
        if (root.has("version") && !root.path("version").asText().equals("1")) {
            throw wrong("only version 1 is read");
        }
        if (root.has("requireAllLanguages") && !root.path("requireAllLanguages").isBoolean()) {
            throw wrong("`requireAllLanguages` must be true or false");
        }
        Map<String, Map<String, String>> taxonomies = new TreeMap<>();
        List<JsonNode> written = new ArrayList<>(root.has("taxonomies") ? list(root, "taxonomies") : List.of());
        if (root.has("classes")) {
            written.add(root);
        }
        for (JsonNode taxonomy : written) {
            String language = lower(taxonomy.path("language").asText("aiken"));
            if (taxonomies.put(language, classes(taxonomy)) != null) {
                throw wrong("it has two taxonomies for " + language);
            }
        }
        Set<String> languages = root.has("languages")
                ? list(root, "languages").stream()
                        .map(name -> lower(name.asText()))
                        .collect(Collectors.toSet())
                : USUAL_LANGUAGES;
        return new Manifest(root.path("requireAllLanguages").asBoolean(), languages, taxonomies);
    }

    private static Map<String, String> classes(JsonNode taxonomy) {
        JsonNode waived = taxonomy.path("waived");
        if (taxonomy.hasNonNull("waived") && !waived.isObject()) {
            throw wrong("`waived` must map the id of a class to a reason");
        }
        Map<String, String> classes = new TreeMap<>();
        for (JsonNode one : list(taxonomy, "classes")) {
            String id = one.path("id").isTextual() ? one.path("id").asText().strip() : "";
            if (id.isEmpty()) {
                throw wrong("each class needs an `id`");
            }
            classes.put(id, waived.path(id).asText("").strip());
        }
        return classes;
    }

    private static List<JsonNode> list(JsonNode parent, String key) {
        if (!parent.path(key).isArray()) {
            throw wrong("`" + key + "` must be a list");
        }
        return parent.path(key).valueStream().toList();
    }

    private static String lower(String language) {
        return language.strip().toLowerCase(Locale.ROOT);
    }

    private static CannotCheck wrong(String cause) {
        return new CannotCheck(FILE + " is malformed: " + cause + ". Mend it.");
    }
}
