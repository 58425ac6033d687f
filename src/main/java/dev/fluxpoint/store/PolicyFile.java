package dev.fluxpoint.store;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Severity;
import dev.fluxpoint.repo.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The policy as it is written in {@link Policy#FILE}, and where each setting stands. */
public final class PolicyFile {
    private static final List<String> KEYS = List.of("since", "severities", "excludes", "verify");
    private static final List<String> MISNAMED = List.of("config.yml", "Config.yaml", "CONFIG.YAML", "config.YAML");

    private final Map<String, Integer> lines = new HashMap<>();
    private final Map<String, Severity> severities = new HashMap<>();
    private final List<Glob> excludes = new ArrayList<>();
    private final Map<String, List<Fact>> settings = new HashMap<>();
    private String since = "";
    private String verify = "";

    private PolicyFile() {}

    /**
     * Reads the tree's policy; where it has none, the default.
     *
     * @param rules the ids of all rules, which are slow to gather
     * @param fixed the ids of those whose severity cannot be set
     */
    public static PolicyFile read(Tree tree, Supplier<Set<String>> rules, Set<String> fixed, List<Section> sections) {
        PolicyFile file = new PolicyFile();
        if (tree.paths().contains(Policy.FILE)) {
            Yaml.parse(Policy.FILE, tree.read(Policy.FILE))
                    .ifPresent(yaml -> file.setAll(yaml, rules, fixed, sections));
            return file;
        }
        for (String name : MISNAMED) {
            if (tree.paths().contains(Tree.STORE + name)) {
                throw new CannotCheck(Tree.STORE + name + " is not read. Rename it to " + Policy.FILE + ".");
            }
        }
        return file;
    }

    public Policy policy() {
        return new Policy(since, severities, excludes, verify, settings);
    }

    /** The line of a key, a rule id or a pattern; 0 when the file lacks it. */
    public int line(String setting) {
        return lines.getOrDefault(setting, 0);
    }

    private void setAll(Yaml yaml, Supplier<Set<String>> rules, Set<String> fixed, List<Section> sections) {
        Map<String, Section> byKey = new LinkedHashMap<>();
        sections.forEach(section -> byKey.put(section.key(), section));
        List<String> keys = new ArrayList<>(KEYS);
        keys.addAll(byKey.keySet());
        yaml.entries("key", keys).forEach((key, value) -> {
            lines.put(key, value.line());
            Section section = byKey.get(key);
            if (section == null) {
                set(key, value, rules, fixed);
            } else {
                settings.put(key, section.read(value));
            }
        });
        settings.values().removeIf(List::isEmpty);
    }

    private void set(String key, Yaml value, Supplier<Set<String>> rules, Set<String> fixed) {
        switch (key) {
            case "since" -> setSince(value);
            case "severities" ->
                value.entries("rule", rules.get()).forEach((rule, level) -> setSeverity(rule, level, fixed));
            case "excludes" -> value.items().forEach(this::addExclude);
            default -> verify = value.text().strip();
        }
    }

    private void setSince(Yaml value) {
        since = value.text().strip();
        if (since.matches("(?is)(([a-z_]+_)?HEAD|@)([~^@{].*)?|:.*")) {
            throw value.wrong("`since: " + since + "` moves with each commit, so committing a loss would excuse it."
                    + " Name the target branch, such as origin/main.");
        }
    }

    private void setSeverity(String rule, Yaml value, Set<String> fixed) {
        if (fixed.contains(rule)) {
            throw value.wrong("`" + rule + "` always fails. Remove this line.");
        }
        String level = value.text().strip().toLowerCase(Locale.ROOT);
        if (!List.of("fail", "warn", "off").contains(level)) {
            throw value.wrong("`" + value.text() + "` is not a severity. Write fail, warn or off.");
        }
        severities.put(rule, Severity.valueOf(level.toUpperCase(Locale.ROOT)));
        lines.put(rule, value.line());
    }

    private void addExclude(Yaml item) {
        Glob glob = new Glob(item.text());
        if (glob.toString().matches("(?s)|\\.|!.*|(.*/)?\\.\\.(/.*)?|.*\\{.*,.*}.*")) {
            throw item.wrong("`" + item.text() + "` is not a pattern. Write a path from the root, with *, ? and **"
                    + " as its only wildcards, such as src/it/**.");
        }
        if (!excludes.contains(glob)) {
            excludes.add(glob);
            lines.put(glob.toString(), item.line());
        }
    }
}
