package dev.fluxpoint.lang.ci;

import dev.fluxpoint.lang.BrokenPipeline;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.store.YamlNodes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * A YAML value with its aliases, merge keys and GitLab's references resolved.
 *
 * @param line where its text begins; 0 when it is absent
 */
record Yaml(String text, int line, List<Yaml> items, Map<String, Yaml> entries) {
    static final Yaml ABSENT = new Yaml("", 0, List.of(), Map.of());

    private static final int MOST_VALUES = 1_000_000;

    /** The file's last document: GitLab puts a header before it. */
    static Yaml read(Source source) {
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setMaxAliasesForCollections(Integer.MAX_VALUE)
                .build();
        try {
            Yaml last = ABSENT;
            for (YamlNodes documents = new YamlNodes(source.path(), source.text(), settings); documents.hasNext(); ) {
                Node root = documents.next();
                Yaml document = new Resolver(root, source.path()).resolve(root, 0);
                last = document.entries.isEmpty() ? last : document;
            }
            return last;
        } catch (MarkedYamlEngineException e) {
            int line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1);
            throw new BrokenPipeline(source.path(), line, e.getProblem(), e);
        } catch (ReaderException e) {
            long line = 1
                    + source.text()
                            .codePoints()
                            .limit(e.getPosition())
                            .filter(c -> c == '\n')
                            .count();
            throw new CannotCheck(source.path() + ":" + line + ": this is not valid YAML: " + e.getMessage() + ".", e);
        } catch (YamlEngineException e) {
            throw new CannotCheck(source.path() + ": cannot read this YAML: " + e.getMessage() + ".", e);
        } catch (StackOverflowError e) {
            throw new CannotCheck(source.path() + " is nested deeper than the limit of " + Source.MAX_DEPTH + ".", e);
        }
    }

    boolean isPresent() {
        return line > 0;
    }

    Yaml get(String... keys) {
        Yaml found = this;
        for (String key : keys) {
            found = found.entries.getOrDefault(key, ABSENT);
        }
        return found;
    }

    Yaml or(Yaml other) {
        return isPresent() ? this : other;
    }

    /** Its items, with nested lists flattened; any other value is a list of one. */
    List<Yaml> list() {
        if (items.isEmpty()) {
            return text.isEmpty() && entries.isEmpty() ? List.of() : List.of(this);
        }
        return items.stream().flatMap(item -> item.list().stream()).toList();
    }

    /** On one line. */
    String flat() {
        List<String> parts = new ArrayList<>(items.stream().map(Yaml::flat).toList());
        entries.forEach((key, value) -> parts.add(key + ": " + value.flat()));
        return (text + String.join(", ", parts)).strip().replaceAll("\\s+", " ");
    }

    /** One fact, or none when it is absent or empty. */
    List<Fact> fact(String kind) {
        return flat().isEmpty() ? List.of() : List.of(new Fact(kind, flat(), line));
    }

    List<Fact> facts(String kind) {
        return list().stream().flatMap(item -> item.fact(kind).stream()).toList();
    }

    /** A {@code name=value} fact for each entry. */
    List<Fact> assignments(String kind) {
        return entries.entrySet().stream()
                .map(e -> new Fact(
                        kind,
                        e.getKey() + "="
                                + e.getValue().get("value").or(e.getValue()).flat(),
                        e.getValue().line))
                .toList();
    }

    private static final class Resolver {
        private final Node root;
        private final String path;
        private int values;

        Resolver(Node root, String path) {
            this.root = root;
            this.path = path;
        }

        Yaml resolve(Node node, int depth) {
            if (depth > Source.MAX_DEPTH || ++values > MOST_VALUES) {
                throw new YamlEngineException("it is beyond the limit of 1,000 levels or 1,000,000 values");
            }
            int line = node.getStartMark().map(mark -> mark.getLine() + 1).orElse(1);
            if (node instanceof ScalarNode scalar) {
                boolean block =
                        scalar.getScalarStyle() == ScalarStyle.LITERAL || scalar.getScalarStyle() == ScalarStyle.FOLDED;
                return new Yaml(scalar.getValue(), line + (block ? 1 : 0), List.of(), Map.of());
            }
            if (node instanceof SequenceNode sequence) {
                List<Yaml> items = sequence.getValue().stream()
                        .map(item -> resolve(item, depth + 1))
                        .toList();
                return node.getTag().getValue().equals("!reference")
                        ? referred(items, depth)
                        : new Yaml("", line, items, Map.of());
            }
            Map<String, Yaml> entries = new LinkedHashMap<>();
            Set<String> written = new HashSet<>();
            for (NodeTuple tuple : node instanceof MappingNode mapping ? mapping.getValue() : List.<NodeTuple>of()) {
                String key = resolve(tuple.getKeyNode(), depth + 1).text;
                Yaml value = resolve(tuple.getValueNode(), depth + 1);
                if (key.equals("<<")) {
                    value.list().forEach(merged -> merged.entries.forEach(entries::putIfAbsent));
                } else if (!written.add(key) && path.startsWith(".github/")) {
                    // GitLab lets the later one win; GitHub runs no such workflow at all.
                    int at = tuple.getKeyNode()
                            .getStartMark()
                            .map(mark -> mark.getLine() + 1)
                            .orElse(line);
                    throw new CannotCheck(path + ":" + at + ": this is not valid YAML: `" + key + "` is given twice.");
                } else {
                    entries.put(key, value);
                }
            }
            return new Yaml("", line, List.of(), entries);
        }

        private Yaml referred(List<Yaml> keys, int depth) {
            Node at = root;
            for (Yaml key : keys) {
                List<NodeTuple> tuples = at instanceof MappingNode mapping ? mapping.getValue() : List.of();
                at = tuples.stream()
                        .filter(t -> t.getKeyNode() instanceof ScalarNode name
                                && name.getValue().equals(key.text))
                        .map(NodeTuple::getValueNode)
                        .findFirst()
                        .orElse(null);
                if (at == null) {
                    return ABSENT;
                }
            }
            return resolve(at, depth + 1);
        }
    }
}
