package dev.fluxpoint.evidence.cex.ledger;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.store.Spelling;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One state of one counterexample. Keys that it does not know are kept. */
public final class Row {
    /** The signature of a failure that came with the value that causes it. */
    public static final String COUNTEREXAMPLE = "counterexample";

    /** Holds what the tool printed, until the row is recorded and that goes to a file of its own. */
    public static final String RAW = "raw";

    private static final int ID_DIGITS = 12;
    private static final int SHOWN = 200;
    private static final List<String> STATUSES = List.of("open", "pinned", "retired", "fixed", "superseded");

    private final ObjectNode json;

    /** The reserved states {@code fixed} and {@code superseded} count as retired. */
    public enum Status {
        OPEN,
        PINNED,
        RETIRED
    }

    private Row(ObjectNode json) {
        this.json = json;
    }

    /** An open row without a value. Its id is a digest of the four parts. */
    public static Row of(String tool, String module, String title, String payload) {
        String key = String.join("|", tool, module, title, payload);
        return new Row(JsonNodeFactory.instance.objectNode())
                .with("cexId", "cex_" + sha256(key).substring(0, ID_DIGITS))
                .with("dedupeKey", key)
                .with("tool", tool)
                .with("toolVersion", "")
                .with("module", module)
                .with("title", title)
                .with("selector", module.isEmpty() ? title : module + ":" + title)
                .with("kind", "property")
                .with("input", null)
                .with("inputForm", null)
                .with("assertion", "")
                .with("containment", "")
                .with("signature", "assertion")
                .with("iterations", null)
                .with("seed", null)
                .with("status", "open");
    }

    static Row parse(String text, String where, String cure) {
        Row row = new Row(Json.object(text, where, cure));
        if (!row.id().matches("\\w+") || row.key().isEmpty()) {
            throw new CannotCheck(where + " lacks a cexId or a dedupeKey. " + cure);
        }
        if (!STATUSES.contains(row.text("status"))) {
            throw new CannotCheck(where + ": " + Spelling.unknown("status", row.text("status"), STATUSES));
        }
        return row;
    }

    /** The value is a text, a number, a JSON node or null. */
    public Row with(String key, @Nullable Object value) {
        ObjectNode copy = json.deepCopy();
        if (value instanceof String text) {
            copy.put(key, text);
        } else if (value instanceof JsonNode node) {
            copy.set(key, node.isMissingNode() ? null : node);
        } else {
            copy.put(key, value == null ? null : new BigInteger(value.toString()));
        }
        return new Row(copy);
    }

    public Row without(String... keys) {
        return new Row(json.deepCopy().remove(List.of(keys)));
    }

    /** With the failing input, unless that is empty. {@code containment} is what a pin must use. */
    public Row holding(String input, String form, String containment) {
        return input.isEmpty()
                ? this
                : with("input", input)
                        .with("inputForm", form)
                        .with("containment", containment)
                        .with("signature", COUNTEREXAMPLE);
    }

    /** {@code calls} are the functions by which the test was seen to reach the failing code. */
    public Row pinnedTo(String file, String testName, Set<String> calls, Instant when) {
        ObjectNode pin =
                json.objectNode().put("file", file).put("testName", testName).put("pinnedWhen", stamp(when));
        new TreeSet<>(calls).forEach(call -> pin.withArrayProperty("calls").add(call));
        return with("status", "pinned").with("pin", pin);
    }

    public Row retired(String reason, Instant when) {
        return with("status", "retired")
                .with(
                        "retire",
                        json.objectNode()
                                .put("reason", reason)
                                .put("when", stamp(when))
                                .put("millis", when.toEpochMilli()));
    }

    /** Whether it stands retired, and was so already at that time. */
    public boolean wasRetiredBy(long millis) {
        if (status() != Status.RETIRED) {
            return false;
        }
        JsonNode retire = json.path("retire");
        try {
            long endOfSecond =
                    Instant.parse(retire.path("when").asText()).plusSeconds(1).toEpochMilli();
            return retire.path("millis").asLong(endOfSecond) < millis;
        } catch (DateTimeParseException undated) {
            return true;
        }
    }

    /** Empty when it is absent or null. A path such as {@code pin/file} leads into an object. */
    public String text(String path) {
        JsonNode value = json.at("/" + path);
        return value.isNull() ? "" : value.asText();
    }

    public List<String> texts(String path) {
        return json.at("/" + path).valueStream().map(JsonNode::asText).toList();
    }

    public String id() {
        return text("cexId");
    }

    public String key() {
        return text("dedupeKey");
    }

    /** The oldest rows name none. */
    public String tool() {
        return text("tool").isEmpty() ? "aiken" : text("tool");
    }

    public String module() {
        return text("module");
    }

    public String title() {
        return text("title");
    }

    public Status status() {
        return switch (text("status")) {
            case "open" -> Status.OPEN;
            case "pinned" -> Status.PINNED;
            default -> Status.RETIRED;
        };
    }

    /** What a pin must use; empty when the tool gave no value. */
    public String value() {
        return text("containment");
    }

    /** A unit test that failed has no input, and is its own regression test. */
    public boolean isUnitFailure() {
        return text("kind").equals("unit") && text("input").isEmpty();
    }

    /** Then a test that only runs the code would have caught it. */
    public boolean isCrash() {
        return tool().equals("kani")
                || !text("assertion").matches("(?is)|.*(assert|expect|comparison|property (\\[|failed)).*");
    }

    public boolean needsPin() {
        return status() == Status.OPEN && !value().isEmpty() && !isUnitFailure();
    }

    /** A digest of all by which a pin is judged. */
    public String substance() {
        return Digest.of(
                String.join("\0", tool(), module(), title(), value(), text("containmentAlt"), "" + isUnitFailure()));
    }

    /** For people, on one line. */
    public String summary() {
        String shown = (text("input").isEmpty() ? text("assertion") : text("input")).replaceAll("\\s*\\R\\s*", " ");
        return tool() + " " + text("selector") + (shown.isEmpty() ? "" : ": ")
                + (shown.length() > SHOWN ? shown.substring(0, SHOWN) + "..." : shown);
    }

    public ObjectNode json() {
        return json.deepCopy();
    }

    /** UTC, to the second. */
    public static String stamp(Instant when) {
        return when.truncatedTo(ChronoUnit.SECONDS).toString();
    }

    private static String sha256(String text) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
