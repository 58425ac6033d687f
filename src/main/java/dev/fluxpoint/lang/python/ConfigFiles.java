package dev.fluxpoint.lang.python;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.build.Words;
import dev.fluxpoint.lang.settings.Documents;
import dev.fluxpoint.lang.settings.Setting;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where Python's tools keep their settings, and those settings as facts. */
final class ConfigFiles {
    private static final String PYPROJECT = "pyproject.toml";

    /** Each tool reads only the first of its files that has settings for it. */
    static final Map<String, List<String>> SEARCHED = Map.of(
            "pytest",
                    List.of(
                            "pytest.toml",
                            ".pytest.toml",
                            "pytest.ini",
                            ".pytest.ini",
                            PYPROJECT,
                            "tox.ini",
                            "setup.cfg"),
            "mypy", List.of("mypy.ini", ".mypy.ini", PYPROJECT, "setup.cfg"),
            "pyright", List.of("pyrightconfig.json", PYPROJECT),
            "coverage", List.of(".coveragerc", ".coveragerc.toml", "setup.cfg", "tox.ini", PYPROJECT),
            "ruff", List.of(".ruff.toml", "ruff.toml", PYPROJECT),
            "flake8", List.of(".flake8", "setup.cfg", "tox.ini"),
            "pylint", List.of("pylintrc", ".pylintrc", PYPROJECT, "setup.cfg", "tox.ini"),
            "mutmut", List.of(PYPROJECT, "setup.cfg"),
            "tox", List.of("tox.ini", "tox.toml", PYPROJECT));

    private static final String PARTED_BY_SPACES = "testpaths|norecursedirs|python_(files|classes|functions)";
    private static final String PARTED_BY_LINES = "filterwarnings|(exclude|partial)_\\w+|markers";
    private static final String TASK_TABLES = "hatch|poe|pdm|taskipy|rye|pixi";

    private final String text;
    private final boolean isIni;
    private final List<Fact> facts = new ArrayList<>();

    private ConfigFiles(Source source) {
        this.text = source.text();
        this.isIni = !source.path().matches(".*\\.(toml|json)");
    }

    static List<Fact> read(Source source) {
        return Documents.read(source, root -> new ConfigFiles(source).facts(Paths.name(source.path()), root));
    }

    private List<Fact> facts(String name, JsonNode root) {
        if (name.equals(PYPROJECT)) {
            root.path("tool").properties().forEach(table -> {
                String tool = table.getKey().replace("basedpyright", "pyright");
                if (SEARCHED.containsKey(tool) && SEARCHED.get(tool).contains(PYPROJECT)) {
                    tool(tool, "", table.getValue());
                } else if (tool.matches(TASK_TABLES)) {
                    tasks(table.getValue(), false);
                }
            });
        } else if (name.equals("setup.cfg") || name.equals("tox.ini")) {
            root.properties().forEach(section -> shared(section.getKey(), section.getValue()));
        } else {
            String tool = name.replaceFirst("^\\.?(\\w+?)(rc|config)?(\\..*)?$", "$1");
            if (tool.equals("mypy")) {
                root.properties().forEach(section -> shared(section.getKey(), section.getValue()));
            } else {
                tool(tool, "", root);
            }
        }
        return facts;
    }

    /** A section of an INI file that several tools may share. */
    private void shared(String section, JsonNode entries) {
        if (section.startsWith("mypy-")) {
            Stream.of(section.substring("mypy-".length()).split(","))
                    .forEach(module -> tool("mypy", module.strip(), entries));
        } else if (section.startsWith("testenv")) {
            tool("tox", section.replaceFirst("testenv:?", ""), entries);
        } else {
            String tool = section.replaceFirst("^tool:", "").replaceFirst("[:.].*", "");
            if (SEARCHED.containsKey(tool)) {
                tool(tool, "", entries);
            }
        }
    }

    private void tool(String tool, String section, JsonNode table) {
        if (facts.stream().noneMatch(fact -> fact.kind().equals(tool))) {
            facts.add(Setting.fact(tool, "", Setting.PRESENT, "true", Documents.line(text, tool)));
        }
        table.properties().forEach(entry -> entry(tool, section, entry.getKey(), entry.getValue()));
    }

    private void entry(String tool, String section, String written, JsonNode value) {
        String key = written.replace('-', '_').replaceFirst("^extend_", "");
        if (key.equals("overrides") || key.equals("executionEnvironments")) {
            for (JsonNode override : value) {
                Documents.values(override.has("root") ? override.path("root") : override.path("module"))
                        .forEach(module -> tool(tool, module, override));
            }
        } else if (key.equals("per_file_ignores")) {
            perFile(tool, written, value);
        } else if (tool.equals("tox") && key.matches("commands|set_?env")) {
            commands(value);
        } else if (value.isObject()) {
            tool(tool, section, value);
        } else if (!key.matches("module|root|markers|deps|description|pass_?env")) {
            for (String element : elements(tool, key, value)) {
                facts.add(Setting.fact(
                        tool, section, key, element, Documents.line(text, tool, section, written, element)));
            }
        }
    }

    private List<String> elements(String tool, String key, JsonNode value) {
        if (key.equals("addopts")) {
            return List.of(String.join("\n", value.isArray() ? Documents.values(value) : Words.of(value.asText())));
        }
        if (!value.isTextual() || (tool.equals("mypy") && key.equals("exclude"))) {
            return Documents.values(value);
        }
        String separator = key.matches(PARTED_BY_SPACES) ? "\\s+" : key.matches(PARTED_BY_LINES) ? "\n" : "[,\n]";
        return Stream.of(value.asText().split(separator))
                .map(element -> (key.matches(PARTED_BY_LINES) ? element : element.replaceFirst("\\s#.*", "")).strip())
                .filter(element -> !element.isEmpty())
                .map(element -> isIni ? truth(key, element) : element)
                .toList();
    }

    private static String truth(String key, String word) {
        boolean counts = key.matches("fail_under|timeout|reruns|max_.*");
        return word.matches("(?i)true|yes|on") || (!counts && word.equals("1"))
                ? "true"
                : word.matches("(?i)false|no|off") || (!counts && word.equals("0")) ? "false" : word;
    }

    private void perFile(String tool, String written, JsonNode value) {
        value.properties()
                .forEach(files -> Documents.values(files.getValue())
                        .forEach(code -> facts.add(Setting.fact(
                                tool,
                                files.getKey(),
                                "per_file_ignores",
                                code,
                                Documents.line(text, written, files.getKey())))));
        String files = "";
        for (String word : value.asText().replace(":", ": ").split("[\\s,]+", -1)) {
            if (word.endsWith(":")) {
                files = word.substring(0, word.length() - 1);
            } else if (word.matches("[A-Z]+\\d*")) {
                facts.add(Setting.fact(tool, files, "per_file_ignores", word, Documents.line(text, written, files)));
            }
        }
    }

    private void commands(JsonNode value) {
        List<String> lines = new ArrayList<>();
        value.forEach(command -> lines.add(Documents.values(command).stream()
                .map(word -> word.contains(" ") && command.isArray() ? '"' + word + '"' : word)
                .collect(Collectors.joining(" "))));
        lines.addAll(value.asText().replace("\\\n", " ").lines().toList());
        for (String line : lines) {
            String command = line.replaceFirst("^[\\w!{},.-]+: ", "").replaceAll("\\{posargs:([^}]*)}", "$1");
            facts.addAll(Commands.LINES.bound(command, Documents.line(text, line)));
        }
    }

    private void tasks(JsonNode node, boolean within) {
        if (node.isTextual() && within) {
            facts.addAll(Commands.LINES.inLine(node.asText(), Documents.line(text, node.asText())));
        } else if (node.isArray()) {
            node.forEach(element -> tasks(element, within));
        }
        node.properties().stream()
                .filter(entry -> !entry.getKey().equals("help"))
                .forEach(entry ->
                        tasks(entry.getValue(), within || entry.getKey().matches("scripts|tasks")));
    }
}
