package dev.fluxpoint.hook;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.evidence.Json;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.store.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The file in which a host keeps its hooks, beside whatever else is in it. */
public record HostSettings(String host, Path file) {
    public static final List<String> HOSTS = List.of("claude", "codex");

    private static final String NAME = "fluxpoint";
    private static final Map<String, Integer> SECONDS = Map.of("prompt", 600, "stop", 1800, "edit", 120);

    /**
     * Where a host looks.
     *
     * @param scope {@code project}, {@code user}, or for Claude Code {@code local}
     */
    public static HostSettings of(String host, String scope, Path root, Map<String, String> environment) {
        if (!HOSTS.contains(host)) {
            throw new CannotCheck(Spelling.unknown("host", host, HOSTS));
        }
        boolean claude = host.equals("claude");
        String name = claude ? "settings.json" : "hooks.json";
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), "." + host);
        if (!scopes(host).contains(scope)) {
            throw new CannotCheck(Spelling.unknown("scope", scope, scopes(host)));
        }
        return new HostSettings(
                host,
                scope.equals("user")
                        ? Path.of(
                                environment.getOrDefault(claude ? "CLAUDE_CONFIG_DIR" : "CODEX_HOME", home.toString()),
                                name)
                        : root.resolve("." + host).resolve(scope.equals("local") ? "settings.local.json" : name));
    }

    static List<String> scopes(String host) {
        return host.equals("claude") ? List.of("project", "local", "user") : List.of("project", "user");
    }

    /**
     * Adds the hooks, or brings fluxpoint's own up to date, and says what it did.
     *
     * @param program the command line that starts fluxpoint
     */
    public List<String> install(String program, boolean withEdit) {
        ObjectNode settings = read();
        JsonNode before = settings.deepCopy();
        for (String hook : withEdit || command("edit").isPresent()
                ? List.of("prompt", "stop", "edit")
                : List.of("prompt", "stop")) {
            ObjectNode handler = handler(settings, hook, program).orElseGet(() -> add(settings, hook));
            int seconds = handler.path("timeout").asInt(SECONDS.getOrDefault(hook, 0));
            handler.put("command", program + " hook " + hook + " --timeout " + seconds)
                    .put("timeout", seconds);
        }
        if (settings.equals(before)) {
            return List.of(file + " has the hooks already.");
        }
        write(settings);
        return List.of(
                "Wrote the hooks to " + file + ".",
                host.equals("codex") ? Doctor.TRUST : "Start a prompt with [loop] to use them.",
                "`fluxpoint hook doctor --host " + host + "` tries them.");
    }

    Optional<String> command(String hook) {
        return handler(read(), hook, NAME)
                .map(handler -> handler.path("command").asText());
    }

    boolean switchesHooksOff() {
        return read().path("disableAllHooks").asBoolean();
    }

    private static Optional<ObjectNode> handler(JsonNode settings, String hook, String program) {
        String own =
                "(?is)(.*" + NAME + ".*|" + Pattern.quote(program) + ") hook " + hook + "( --timeout[ =]\\d+)?\\s*";
        return settings.path("hooks")
                .path(Hooks.EVENTS.get(hook))
                .valueStream()
                .flatMap(group -> group.path("hooks").valueStream())
                .filter(handler -> handler.path("command").asText().matches(own))
                .map(ObjectNode.class::cast)
                .findFirst();
    }

    private ObjectNode add(ObjectNode settings, String hook) {
        String event = Hooks.EVENTS.getOrDefault(hook, "");
        JsonNode hooks = settings.path("hooks");
        if ((settings.hasNonNull("hooks") && !hooks.isObject())
                || (hooks.hasNonNull(event) && !hooks.path(event).isArray())) {
            throw new CannotCheck(file + ": `hooks` must map each event to a list. Mend it; nothing was written.");
        }
        ObjectNode group =
                settings.withObjectProperty("hooks").withArrayProperty(event).addObject();
        if (hook.equals("edit")) {
            group.put("matcher", "Edit|Write|Bash");
        }
        return group.putArray("hooks").addObject().put("type", "command");
    }

    private ObjectNode read() {
        try {
            JsonNode settings =
                    Json.parse(file.toString(), Files.exists(file) ? Files.readAllBytes(file) : new byte[0]);
            if (settings.isMissingNode() || settings.isObject()) {
                return settings instanceof ObjectNode object ? object : Json.MAPPER.createObjectNode();
            }
            throw new CannotCheck(file + " must hold one JSON object. Mend it; nothing was written.");
        } catch (IOException e) {
            throw new CannotCheck(file + " cannot be read: " + e, e);
        }
    }

    /** Through a link, and with the permissions that it had: such a file can hold keys. */
    private void write(ObjectNode settings) {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                        .withArrayEmptySeparator("")
                        .withObjectEmptySeparator(""))
                .withArrayIndenter(indenter)
                .withObjectIndenter(indenter);
        try {
            Files.createDirectories(file.resolveSibling(""));
            Path real = Files.exists(file) ? file.toRealPath() : file;
            Path fresh = Path.of(real + ".new");
            if (Files.exists(real)) {
                Files.copy(real, fresh, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
            }
            Files.move(
                    Files.writeString(fresh, Json.MAPPER.writer(printer).writeValueAsString(settings) + "\n"),
                    real,
                    StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new CannotCheck(file + " cannot be written: " + e, e);
        }
    }
}
