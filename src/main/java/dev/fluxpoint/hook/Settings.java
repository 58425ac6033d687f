package dev.fluxpoint.hook;

import dev.fluxpoint.agent.Agents;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The {@code LOOP_*} variables. The first definition wins: the process's, the repository's, and then the user's files. */
final class Settings {
    static final String KEY = "ANTHROPIC_API_KEY";
    static final String REVIEWER = "LOOP_REVIEWER_CMD";
    static final String MODEL = "LOOP_MODEL";
    static final String EFFORT = "LOOP_EFFORT";
    static final String BACKEND = "LOOP_BACKEND";
    static final String TIMEOUT = "LOOP_TIMEOUT_MS";

    private static final Pattern DEFINITION = Pattern.compile(
            "\\s*(?:export\\s+)?(LOOP_\\w+|" + KEY + ")\\s*=\\s*(?:\"(.*)\"|'(.*)'|(.*?))(?:\\s+#.*)?\\s*");

    /** What a repository may set. None names a program or ends the review. */
    private static final Set<String> OPEN = Set.of(
            MODEL,
            EFFORT,
            BACKEND,
            TIMEOUT,
            "LOOP_MAX_CONTEXT_CHARS",
            "LOOP_MAX_CONTINUES",
            "LOOP_DIGEST_MODEL",
            "LOOP_DIGEST_TIMEOUT_MS",
            "LOOP_DIGEST_MAX_CHARS");

    private static final int SHORTEST_TIMEOUT = 60_000;
    private static final int MAX_BYTES = 1 << 20;
    private static final int LONGEST_LINE = 4096;

    private final Map<String, String> environment;
    private final Map<String, String> values = new HashMap<>();

    /**
     * A repository's own settings are those of the moment of activation, so that an agent cannot change them.
     *
     * @param own as {@link #ofRepository} gave them
     */
    Settings(Map<String, String> environment, Path cwd, Map<String, String> own) {
        this(environment, Map.of(), own, keyIn(cwd));
    }

    private Settings(
            Map<String, String> environment,
            Map<String, String> spare,
            Map<String, String> own,
            Map<String, String> key) {
        this.environment = environment;
        values.putAll(spare);
        values.putAll(read(userFile(environment)));
        values.putAll(read(Agents.home(environment).resolve(".env")));
        values.putAll(own);
        values.putAll(key);
        environment.forEach((name, value) -> {
            if (!value.isBlank()) {
                values.put(name, value.strip());
            }
        });
    }

    /** The person's alone. The repository's key serves only where they have none. */
    static Settings ofPerson(Map<String, String> environment, Path cwd) {
        return new Settings(environment, keyIn(cwd), Map.of(), Map.of());
    }

    /** Those of the folder's {@code .env} that a repository may set; the others' names go to {@code refused}. */
    static Map<String, String> ofRepository(Path cwd, Map<String, String> environment, Set<String> refused) {
        Map<String, String> own =
                new TreeMap<>(cwd.resolve(".env").equals(userFile(environment)) ? Map.of() : readOwn(cwd));
        own.remove(KEY);
        own.entrySet().removeIf(setting -> {
            boolean hasty = setting.getKey().equals(TIMEOUT)
                    && positive(setting.getValue(), SHORTEST_TIMEOUT) < SHORTEST_TIMEOUT;
            return (hasty || !OPEN.contains(setting.getKey())) && refused.add(setting.getKey());
        });
        return own;
    }

    String text(String name, String otherwise) {
        return values.getOrDefault(name, otherwise);
    }

    /** The default stands for anything but a whole number above zero. */
    int number(String name, int otherwise) {
        return positive(text(name, ""), otherwise);
    }

    boolean isOff(Path cwd) {
        boolean child =
                text("LOOP_CHILD", "").equals("1") && text("LOOP_CHILD_CWD", "").equals(cwd.toString());
        return child
                || environment.containsKey(Agents.CHILD)
                || text("LOOP_DISABLED", "").matches("(?i)1|true|yes|on");
    }

    /** The process's variables, and those that the files add. */
    Map<String, String> all() {
        return Map.copyOf(values);
    }

    private static int positive(String text, int otherwise) {
        return text.matches("0*[1-9]\\d{0,8}") ? Integer.parseInt(text) : otherwise;
    }

    private static Path userFile(Map<String, String> environment) {
        return Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".env");
    }

    /** It is read at each call, because no key is stored. */
    private static Map<String, String> keyIn(Path cwd) {
        return Optional.ofNullable(readOwn(cwd).get(KEY))
                .map(key -> Map.of(KEY, key))
                .orElse(Map.of());
    }

    /** A hook that fails lets the stop through, so no file of the repository may make it fail. */
    private static Map<String, String> readOwn(Path cwd) {
        try {
            return read(cwd.resolve(".env"));
        } catch (CannotCheck unreadable) {
            return Map.of();
        }
    }

    private static Map<String, String> read(Path file) {
        Map<String, String> found = new HashMap<>();
        try {
            if (file.toFile().length() > MAX_BYTES) {
                throw new IOException("it is over the limit of 1 MiB");
            }
            String text = Files.isRegularFile(file) ? new Source(".env", Files.readAllBytes(file)).text() : "";
            text.lines()
                    .filter(line -> line.length() <= LONGEST_LINE)
                    .map(DEFINITION::matcher)
                    .filter(Matcher::matches)
                    .forEach(line -> Stream.of(line.group(2), line.group(3), line.group(4))
                            .filter(value -> value != null && !value.isEmpty())
                            .forEach(value -> found.putIfAbsent(line.group(1), value)));
        } catch (IOException e) {
            throw new CannotCheck(file + " cannot be read: " + e, e);
        }
        return found;
    }
}
