package dev.fluxpoint.readiness.gate;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.store.Spelling;
import dev.fluxpoint.store.Yaml;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/**
 * What a {@code gate.yaml} says.
 *
 * @param maxFiles rounded down
 * @param warnings sentences about keys that were ignored
 */
public record GatePolicy(
        List<PathGlob> denylist, OptionalLong maxFiles, List<PathGlob> allowlist, List<String> warnings) {
    public static final String FILE = "gate.yaml";

    private static final List<String> KEYS = List.of("version", "denylist", "maxFiles", "autoMergeAllowlist");

    /** What the loop is about to do. */
    public enum Action {
        COMMIT,
        MERGE,
        AUTO_MERGE
    }

    public GatePolicy {
        denylist = List.copyOf(denylist);
        allowlist = List.copyOf(allowlist);
        warnings = List.copyOf(warnings);
    }

    /** Throws {@link CannotCheck} naming the file and the cause, when it is no policy. */
    public static GatePolicy parse(String file, byte[] bytes) {
        String text = Text.of(bytes);
        Map<?, ?> keys = load(file, text);
        UnaryOperator<String> at = key -> place(file, text, key);
        if (!(keys.get("version") instanceof Number version) || version.doubleValue() != 1) {
            throw invalid(at.apply("version"), "it needs the line `version: 1`, with no quotes.");
        }
        return new GatePolicy(
                globs(at.apply("denylist"), keys, "denylist"),
                keys.containsKey("maxFiles") ? limit(at.apply("maxFiles"), keys.get("maxFiles")) : OptionalLong.empty(),
                keys.containsKey("autoMergeAllowlist")
                        ? globs(at.apply("autoMergeAllowlist"), keys, "autoMergeAllowlist")
                        : List.of(),
                keys.keySet().stream()
                        .map(String::valueOf)
                        .filter(key -> !KEYS.contains(key))
                        .map(key -> file + " has a key that is ignored. " + Spelling.unknown("key", key, KEYS))
                        .toList());
    }

    /** Empty when it is no policy. */
    public static Optional<GatePolicy> attempt(byte[] bytes) {
        try {
            return Optional.of(parse(FILE, bytes));
        } catch (CannotCheck noPolicy) {
            return Optional.empty();
        }
    }

    /** Paths are taken from the root, with forward slashes. */
    public GateRuling check(Action action, List<String> paths) {
        List<String> denied = select(paths, this::denies);
        if (!denied.isEmpty()) {
            return escalate(GateRuling.Trigger.DENYLIST, "On the denylist: " + String.join(", ", denied), denied);
        }
        if (paths.size() > maxFiles.orElse(Long.MAX_VALUE)) {
            String reason = paths.size() + " changed files are more than the " + maxFiles.getAsLong() + " allowed";
            return escalate(GateRuling.Trigger.FILE_COUNT, reason, paths);
        }
        List<String> unlisted = action == Action.AUTO_MERGE ? select(paths, path -> !allows(path)) : List.of();
        if (!unlisted.isEmpty()) {
            String reason = "Not on the auto-merge allowlist: " + String.join(", ", unlisted);
            return escalate(GateRuling.Trigger.NOT_ALLOWLISTED, reason, unlisted);
        }
        return new GateRuling(GateRuling.Trigger.OK, "The change is within the policy.", List.of());
    }

    /** A glob may be meant for the very spelling, and a path that leaves the root may come back into it. */
    private boolean denies(String path) {
        String normal = normalise(path);
        String inside = normal.replaceFirst("^(?:\\.\\./)++", "");
        return denylist.stream()
                .anyMatch(glob ->
                        glob.matches(normal) || (!glob.isNegated() && (glob.matches(inside) || glob.matches(path))));
    }

    private boolean allows(String path) {
        String normal = normalise(path);
        return allowlist.stream().anyMatch(glob -> glob.matches(normal));
    }

    /** Resolves {@code .} and {@code ..}, and keeps a slash at either end. */
    private static String normalise(String path) {
        Deque<String> names = new ArrayDeque<>();
        for (String name : path.split("/", -1)) {
            if (name.equals("..") && !names.isEmpty() && !names.getLast().equals("..")) {
                names.removeLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return (path.startsWith("/") ? "/" : "") + String.join("/", names) + (path.endsWith("/") ? "/" : "");
    }

    private static List<String> select(List<String> paths, Predicate<String> wanted) {
        Map<String, Boolean> known = new HashMap<>();
        return paths.stream()
                .filter(path -> known.computeIfAbsent(path, wanted::test))
                .toList();
    }

    private static GateRuling escalate(GateRuling.Trigger trigger, String reason, List<String> paths) {
        return new GateRuling(trigger, reason + ". A person must review this change.", paths);
    }

    /** The file, with the line of the key if it has one. */
    private static String place(String file, String text, String key) {
        Matcher written = Pattern.compile("(?m)^[\"']?" + key + "\\b").matcher(text);
        return written.find()
                ? file + ":" + text.substring(0, written.end()).lines().count()
                : file;
    }

    private static Map<?, ?> load(String file, String text) {
        // For its messages, which give the line and the usual causes.
        Yaml.parse(file, text.getBytes(StandardCharsets.UTF_8));
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new CoreSchema())
                .setLabel(file)
                .build();
        try {
            return new Load(settings).loadFromString(text) instanceof Map<?, ?> keys ? keys : Map.of();
        } catch (YamlEngineException | StackOverflowError e) {
            throw invalid(file, String.valueOf(e.getMessage()).strip().replaceAll("\\s+", " "));
        }
    }

    private static List<PathGlob> globs(String file, Map<?, ?> keys, String key) {
        if (!(keys.get(key) instanceof List<?> items) || !items.stream().allMatch(String.class::isInstance)) {
            throw invalid(file, "`" + key + "` must be a list of quoted globs; write [] for none.");
        }
        try {
            return items.stream().map(item -> new PathGlob(item.toString())).toList();
        } catch (CannotCheck e) {
            throw invalid(file, "in `" + key + "`, " + e.getMessage());
        }
    }

    private static OptionalLong limit(String file, @Nullable Object value) {
        if (!(value instanceof Number number) || !Double.isFinite(number.doubleValue())) {
            throw invalid(file, "`maxFiles` must be a number, with no quotes.");
        }
        return OptionalLong.of((long) Math.floor(number.doubleValue()));
    }

    private static CannotCheck invalid(String file, String cause) {
        return new CannotCheck(file + " is no gate policy: " + cause);
    }
}
