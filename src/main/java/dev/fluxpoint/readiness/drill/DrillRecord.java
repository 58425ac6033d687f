package dev.fluxpoint.readiness.drill;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Dates;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.readiness.files.Text;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Reads and writes {@code loop-drill.json}. */
public final class DrillRecord {
    public static final String FILE = "loop-drill.json";

    private static final String CURE = "Restore it from git, or delete it and run `fluxpoint drill --record`.";

    private DrillRecord() {}

    /**
     * The guardrails, by name.
     *
     * @throws CannotCheck when any part of it is unusable
     */
    public static List<Proof> parse(byte[] bytes) {
        return proofs(groups(bytes));
    }

    /** The SHA-256 of a policy with LF line ends. All else counts, a byte order mark too. */
    public static String fingerprint(byte[] policy) {
        String text = new String(policy, StandardCharsets.UTF_8).replace("\r\n", "\n");
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The groups that recording these guardrails leaves as they are, and which must therefore be usable. */
    static ObjectNode without(Set<Guardrail> drilled, Folder project) {
        ObjectNode groups = project.read(FILE)
                .filter(bytes -> !Text.of(bytes).isBlank())
                .map(DrillRecord::groups)
                .orElseGet(Json::object);
        groups.remove(drilled.stream().map(Guardrail::id).toList());
        proofs(groups);
        return groups;
    }

    static void write(Folder project, ObjectNode groups) {
        ObjectNode json = Json.object().put("schema", 1).put("tool", "fluxpoint");
        json.putObject("guardrails").setAll(sorted(groups));
        project.write(FILE, Json.render(json).getBytes(StandardCharsets.UTF_8));
    }

    private static ObjectNode groups(byte[] bytes) {
        JsonNode json = Json.parse(FILE, Text.of(bytes), CURE);
        if (json.path("schema").doubleValue() != 1 || !(json.path("guardrails") instanceof ObjectNode groups)) {
            throw unusable("it needs \"schema\": 1 and an object \"guardrails\"");
        }
        return groups;
    }

    private static Map<String, JsonNode> sorted(ObjectNode groups) {
        Map<String, JsonNode> sorted = new TreeMap<>();
        groups.forEachEntry(sorted::put);
        return sorted;
    }

    private static List<Proof> proofs(ObjectNode groups) {
        return sorted(groups).entrySet().stream()
                .map(group -> proof(group.getKey(), group.getValue()))
                .toList();
    }

    private static Proof proof(String name, JsonNode group) {
        Optional<Instant> when = Dates.parse(group.path("recordedAt").asText(), ZoneOffset.UTC);
        if (when.isEmpty() || !group.path("results").isArray()) {
            throw unusable("`" + name + "` needs a date \"recordedAt\" and a list \"results\"");
        }
        Map<String, String> input = new HashMap<>();
        group.path("input").forEachEntry((key, value) -> input.put(key, value.asText("")));
        return new Proof(
                name,
                when.get(),
                group.path("results").valueStream().map(row -> entry(name, row)).toList(),
                input);
    }

    private static Proof.Entry entry(String name, JsonNode row) {
        Optional<Drill.Direction> direction =
                Text.constant(Drill.Direction.class, row.path("direction").asText());
        Optional<Drill.Ending> ending =
                Text.constant(Drill.Ending.class, row.path("outcome").asText());
        if (!row.path("id").isTextual()
                || direction.isEmpty()
                || ending.isEmpty()
                || (row.has("detail") && !row.path("detail").isTextual())) {
            throw unusable(
                    "each result of `" + name + "` needs an id, a known direction and outcome, and no detail but text");
        }
        return new Proof.Entry(
                row.path("id").asText(),
                direction.get(),
                ending.get(),
                row.path("detail").asText());
    }

    private static CannotCheck unusable(String cause) {
        return new CannotCheck(FILE + " is unusable: " + cause + ". " + CURE);
    }
}
