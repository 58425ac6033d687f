package dev.fluxpoint.lang.settings;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads TOML, JSON and INI files into one kind of tree. */
public final class Documents {
    private static final String UNREADABLE = "unreadable";
    private static final Pattern SECTION = Pattern.compile("\\[(.+?)]\\s*([#;].*)?");
    private static final Pattern ENTRY = Pattern.compile("([^=:]+?)\\s*[=:]\\s*(.*)");

    private Documents() {}

    /**
     * The facts of a settings file. One that does not parse, as a template does not, is recorded as such, and stops
     * the check only once it changes.
     */
    public static List<Fact> read(Source source, Function<JsonNode, List<Fact>> reader) {
        String text = source.text();
        try {
            if (source.path().endsWith(".toml")) {
                return reader.apply(new TomlMapper().readTree(text));
            }
            return reader.apply(source.path().endsWith(".json") ? json(text) : ini(text));
        } catch (StreamConstraintsException e) {
            throw beyondLimit(source, e);
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr());
            return List.of(new Fact(UNREADABLE, Digest.of(text.strip()), line));
        }
    }

    public static CannotCheck beyondLimit(Source source, StreamConstraintsException cause) {
        return new CannotCheck(source.path() + " is beyond a limit: " + cause.getMessage() + ". Exclude it.", cause);
    }

    static void demandReadable(String path, List<Fact> facts) {
        if (facts.size() == 1 && facts.get(0).kind().equals(UNREADABLE)) {
            throw new CannotCheck(path + ":" + facts.get(0).line()
                    + " does not parse, so its settings are unknown. Mend the syntax, or exclude the file.");
        }
    }

    /** Whether the file belongs to a sample or a template, which no tool reads as this repository's settings. */
    public static boolean isSample(String path) {
        return Paths.isFixture(path) || path.matches("(.*/)?(fixtures|testdata|site-packages|[^/]*\\{\\{[^/]*)/.*");
    }

    /** The elements of a list, or the one value. */
    public static List<String> values(JsonNode node) {
        List<String> values = new ArrayList<>();
        if (node.isArray()) {
            node.forEach(element -> values.add(element.asText()));
        } else if (node.isValueNode()) {
            values.add(node.asText());
        }
        return values;
    }

    /** The line on which the last of the words is found, each after the one before; for a person to start from. */
    public static int line(String text, String... words) {
        int at = 0;
        for (String word : words) {
            at = Math.max(at, text.indexOf(word, at));
        }
        return (int) text.chars().limit(at).filter(c -> c == '\n').count() + 1;
    }

    private static JsonNode json(String text) throws JsonProcessingException {
        return JsonMapper.builder()
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .build()
                .readTree(text);
    }

    /** As Python's configparser reads it: a line that is indented further than its key goes on with the value. */
    private static JsonNode ini(String text) {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        ObjectNode section = root.objectNode();
        String key = "";
        int depth = 0;
        for (String raw : text.lines().toList()) {
            String line = raw.strip();
            int indent = raw.length() - raw.stripLeading().length();
            Matcher header = SECTION.matcher(line);
            Matcher entry = ENTRY.matcher(line);
            if (line.isEmpty() || line.startsWith("#") || line.startsWith(";")) {
                continue;
            }
            if (!key.isEmpty() && indent > depth) {
                section.put(key, (section.path(key).asText() + "\n" + line).strip());
            } else if (header.matches()) {
                section = root.withObjectProperty(header.group(1));
                key = "";
            } else if (entry.matches()) {
                key = entry.group(1).toLowerCase(Locale.ROOT);
                depth = indent;
                section.put(key, entry.group(2));
            }
        }
        return root;
    }
}
