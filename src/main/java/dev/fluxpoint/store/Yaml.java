package dev.fluxpoint.store;

import dev.fluxpoint.ratchet.CannotCheck;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** One value of a YAML file, which can say where it stands and what is wrong with it. */
public final class Yaml {
    private final String file;
    private final String name;
    private final int line;
    private final Node node;

    private Yaml(String file, String name, Node start, Node node) {
        this.file = file;
        this.name = name;
        this.line = lineOf(start.getStartMark());
        this.node = node;
    }

    /** Empty when the file holds nothing but comments. */
    public static Optional<Yaml> parse(String file, byte[] bytes) {
        // Spares loading the parser.
        if (bytes.length == 0) {
            return Optional.empty();
        }
        String text = StoredText.of(file, bytes, "Finish the merge by editing the file.");
        LoadSettings settings =
                LoadSettings.builder().setCodePointLimit(Integer.MAX_VALUE).build();
        try {
            return new YamlNodes(file, text, settings)
                    .getSingleNode()
                    .map(node -> new Yaml(file, "The file", node, node));
        } catch (MarkedYamlEngineException e) {
            int line = lineOf(e.getProblemMark());
            throw new CannotCheck(file + ":" + line + " is not valid YAML: " + e.getProblem() + "." + hint(text), e);
        } catch (YamlEngineException e) {
            throw new CannotCheck(file + " is not valid YAML: " + e.getMessage() + ". Save it as UTF-8 text.", e);
        } catch (StackOverflowError e) {
            throw new CannotCheck(file + " is nested beyond the limit of 1,000. Flatten it.", e);
        }
    }

    public int line() {
        return line;
    }

    /** The entries of a mapping, whose keys must be among the {@code valid} names of that {@code noun}. */
    public Map<String, Yaml> entries(String noun, Collection<String> valid) {
        Map<String, Yaml> entries = entries(noun);
        entries.forEach((key, value) -> {
            if (!valid.contains(key)) {
                throw value.wrong(Spelling.unknown(noun, key, valid));
            }
        });
        return entries;
    }

    /** The entries of a mapping whose keys are the user's own names. */
    public Map<String, Yaml> entries(String noun) {
        Map<String, Yaml> entries = new LinkedHashMap<>();
        if (isNull()) {
            return entries;
        }
        if (!(node instanceof MappingNode mapping)) {
            throw wrong(name + " must hold lines of the form `" + noun + ": value`.");
        }
        for (NodeTuple tuple : mapping.getValue()) {
            String key = new Yaml(file, "A key", tuple.getKeyNode(), tuple.getKeyNode()).text();
            Yaml value = new Yaml(file, "`" + key + "`", tuple.getKeyNode(), tuple.getValueNode());
            if (entries.put(key, value) != null) {
                throw value.wrong("`" + key + "` is given twice. Keep one.");
            }
        }
        return entries;
    }

    /** The items of a list; one value alone is a list of one. */
    public List<Yaml> items() {
        if (node instanceof SequenceNode sequence) {
            return sequence.getValue().stream()
                    .map(item -> new Yaml(file, "An item of " + name, item, item))
                    .toList();
        }
        return isNull() ? List.of() : List.of(this);
    }

    public boolean isMapping() {
        return node instanceof MappingNode;
    }

    public String text() {
        if (!(node instanceof ScalarNode scalar)) {
            throw wrong(name + " must be one value, not a list or a mapping.");
        }
        return isNull() ? "" : scalar.getValue();
    }

    public CannotCheck wrong(String message) {
        return new CannotCheck(file + ":" + line + ": " + message);
    }

    private boolean isNull() {
        return node instanceof ScalarNode scalar
                && scalar.isPlain()
                && List.of("", "~", "null", "Null", "NULL").contains(scalar.getValue());
    }

    private static String hint(String text) {
        if (text.contains(":\u00a0")) {
            return " A no-break space follows a colon; type a plain one.";
        }
        return Pattern.compile("[-:\\[,] *\\*[*./]").matcher(text).find()
                ? " A pattern that starts with * needs quotes."
                : "";
    }

    private static int lineOf(Optional<Mark> mark) {
        return mark.map(Mark::getLine).orElse(0) + 1;
    }
}
