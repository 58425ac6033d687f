package dev.fluxpoint.hook;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.agent.Reply;
import dev.fluxpoint.agent.Session;
import dev.fluxpoint.agent.Usage;
import dev.fluxpoint.store.Glob;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What the hooks remember of one thread. It is a JSON object, so that keys of a later release survive. */
final class Goal {
    private static final Duration LIFE = Duration.ofDays(7);
    private static final int REVIEWS_KEPT = 50;

    final ObjectNode json;

    Goal(ObjectNode json) {
        this.json = json;
    }

    static boolean isExpired(Instant since) {
        return since.plus(LIFE).isBefore(Instant.now());
    }

    /** Its snapshot is yet to be taken. The reviewer's conversation and the history stay. */
    void activate(Event event, Activation activation, Path root, Map<String, String> settings) {
        json.put("version", 1)
                .put("session_id", event.session())
                .put("host", event.isFromCodex() ? "codex" : "claude")
                .put("transcript_path", event.get("transcript_path"))
                .put("cwd", event.cwd().toString())
                .put("root", root.toString())
                .put("activated_at", now());
        activation.mayChange().forEach(json.putArray("may_change")::add);
        settings.forEach(json.putObject("settings")::put);
        restate(activation.goal());
    }

    void restate(String goal) {
        json.put("goal", goal)
                .put("status", "open")
                .put("continues", 0)
                .put("snapshot", "")
                .remove("told");
    }

    boolean isActive() {
        return json.hasNonNull("activated_at")
                && !status().equals("ended")
                && !isExpired(Instant.parse(text("activated_at")));
    }

    /** {@code open}, {@code met} after an approved stop, or {@code ended}. */
    String status() {
        return text("status");
    }

    String text(String key) {
        return json.path(key).asText("");
    }

    Path root() {
        return Path.of(text("root"));
    }

    int continues() {
        return json.path("continues").asInt();
    }

    List<Glob> mayChange() {
        return json.path("may_change")
                .valueStream()
                .map(path -> new Glob(path.asText()))
                .toList();
    }

    Map<String, String> settings() {
        return json.path("settings")
                .propertyStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, setting -> setting.getValue().asText()));
    }

    Session conversation(String backend) {
        return text("backend").equals(backend)
                ? new Session(text("claude_session_id"), usage("session_usage"))
                : Session.NEW;
    }

    void account(Reply reply, String backend) {
        put("usage", usage("usage").plus(reply.usage()));
        Session session = reply.session();
        if (session != null) {
            json.put("backend", backend).put("claude_session_id", session.id());
            put("session_usage", session.spent());
        }
    }

    /** Adds to the history, and gives the entry to be filled in. */
    ObjectNode log(String kind, String decision, String backend, String review) {
        ArrayNode reviews = json.withArrayProperty("reviews");
        if (reviews.size() >= REVIEWS_KEPT) {
            reviews.remove(0);
        }
        return reviews.addObject()
                .put("at", now())
                .put("kind", kind)
                .put("decision", decision)
                .put("backend", backend)
                .put("review", review);
    }

    static String now() {
        return Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    }

    private Usage usage(String key) {
        JsonNode usage = json.path(key);
        return new Usage(
                usage.path("input_tokens").asLong(),
                usage.path("cached_input_tokens").asLong(),
                usage.path("output_tokens").asLong(),
                usage.path("reasoning_output_tokens").asLong(),
                usage.path("cost_usd").decimalValue());
    }

    private void put(String key, Usage usage) {
        json.putObject(key)
                .put("input_tokens", usage.input())
                .put("cached_input_tokens", usage.cachedInput())
                .put("output_tokens", usage.output())
                .put("reasoning_output_tokens", usage.reasoning())
                .put("cost_usd", usage.dollars());
    }
}
