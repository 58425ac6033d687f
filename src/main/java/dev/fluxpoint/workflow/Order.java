package dev.fluxpoint.workflow;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.workflow.run.Fields;
import dev.fluxpoint.workflow.run.Settings;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What was asked of {@code workflow}, as it was typed.
 *
 * @param operands a verb with its operand, or else the input
 * @param directory from which paths are meant
 */
public record Order(List<String> operands, Map<Flag, String> flags, Path directory, Map<String, String> inherited) {
    private static final long LARGEST = 32 << 20;

    boolean has(Flag flag) {
        return flags.containsKey(flag);
    }

    String text(Flag flag) {
        return flags.getOrDefault(flag, "");
    }

    Path path(Flag flag) {
        return directory.resolve(text(flag)).normalize();
    }

    Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>(inherited);
        if (has(Flag.CODEX_HOME)) {
            environment.put("CODEX_HOME", path(Flag.CODEX_HOME).toString());
        }
        return environment;
    }

    /** The flags over the variables that stand for them, with paths made absolute and JSON read. */
    Fields options() {
        ObjectNode options = Json.object();
        for (Flag flag : List.of(Flag.LAUNCH_STAGGER_MS, Flag.UI)) {
            String value = inherited.getOrDefault("ULTRACODE_" + flag.name(), "");
            if (!value.isBlank()) {
                options.set(flag.key(), plain(value));
            }
        }
        flags.keySet().stream().sorted().forEach(flag -> options.set(flag.key(), value(flag)));
        return new Fields(options, "The options");
    }

    /** For a run that goes on from the {@code earlier} record, which may be empty. */
    Settings settings(JsonNode earlier) {
        Fields typed = options();
        Fields stored = new Fields(earlier.path("options").isObject() ? earlier.path("options") : Json.object(), "");
        ObjectNode options =
                Json.object().put(Flag.CWD.key(), earlier.path("cwd").asText(directory.toString()));
        for (Flag flag : Flag.values()) {
            boolean replaced = flag == Flag.WORKER_CMD && has(Flag.AGENT);
            if (typed.has(flag.key()) && (flag.kept || flag == Flag.NAME || flag == Flag.TASK)) {
                options.set(flag.key(), typed.get(flag.key()));
            } else if (stored.has(flag.key()) && flag.kept && !replaced) {
                options.set(flag.key(), stored.get(flag.key()));
            }
        }
        return new Settings(new Fields(options, typed.owner()), environment());
    }

    /** JSON as it is given, or the file that holds it. */
    JsonNode json(String given, String what) {
        String text = given.strip();
        if (text.startsWith("[") || text.startsWith("{") || !Json.attempt(text).isMissingNode()) {
            return Json.parse(what, text, "Correct it.");
        }
        Path file = directory.resolve(text.replaceFirst("^@", ""));
        try {
            if (Files.size(file) > LARGEST) {
                throw new CannotCheck(file + " is over the limit of 32 MiB. Split it.");
            }
            return Json.parse(file.toString(), Files.readString(file).replaceFirst("^\\uFEFF", ""), "Correct it.");
        } catch (NoSuchFileException e) {
            throw new CannotCheck(what + " is not JSON, and there is no file " + file + ".", e);
        } catch (CharacterCodingException e) {
            throw new CannotCheck(file + " is not in UTF-8. Save it so.", e);
        } catch (IOException e) {
            throw new CannotCheck(file + " cannot be read (" + e.getMessage() + ").", e);
        }
    }

    private JsonNode value(Flag flag) {
        String text = text(flag);
        ObjectNode nodes = Json.object();
        return switch (flag) {
            case ARGS -> json(text, flag.spelling());
            case CWD, CODEX_HOME, SOURCE_PATH, PATH -> nodes.textNode(path(flag).toString());
            case CODEX_BIN -> nodes.textNode(text.contains("/") ? path(flag).toString() : text);
            case FORCE_STEPS, MAY_CHANGE ->
                text.strip().startsWith("[")
                        ? json(text, flag.spelling())
                        : Json.array(Stream.of(text.split(",(?![^{]*})", -1))
                                .map(String::strip)
                                .toList());
            default -> List.of("", "N", "MS", "PORT").contains(flag.operand()) ? plain(text) : nodes.textNode(text);
        };
    }

    private static JsonNode plain(String text) {
        JsonNode value = Json.attempt(text);
        return value.isNumber() || value.isBoolean() ? value : Json.object().textNode(text);
    }
}
