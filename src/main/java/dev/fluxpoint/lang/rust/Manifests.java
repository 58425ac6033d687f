package dev.fluxpoint.lang.rust;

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
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The settings of Cargo and of the tools that it starts, as facts. */
final class Manifests {
    static final String MANIFEST = "Cargo.toml";
    /** Each other file, from the project's folder, and the tool that reads it. */
    static final Map<String, String> OTHERS = Map.of(
            ".cargo/config.toml", "cargo",
            ".cargo/mutants.toml", "mutants",
            ".config/nextest.toml", "nextest",
            "tarpaulin.toml", "coverage",
            ".tarpaulin.toml", "coverage");

    static final Set<String> TOOLS = Set.of("cargo", "lint", "workspace-lint", "mutants", "nextest", "coverage");

    private final String text;
    private final List<Fact> facts = new ArrayList<>();

    private Manifests(String text) {
        this.text = text;
    }

    /** The folder of the project whose settings the file holds. */
    static Optional<String> projectOf(String path) {
        if (!path.endsWith(".toml") || Documents.isSample(path)) {
            return Optional.empty();
        }
        return Stream.concat(Stream.of(MANIFEST), OTHERS.keySet().stream())
                .filter(name -> ("/" + path).endsWith("/" + name))
                .findFirst()
                .map(name -> Paths.resolve("", path.substring(0, path.length() - name.length())));
    }

    static List<Fact> read(Source source) {
        String name = Paths.within(projectOf(source.path()).orElseThrow(), source.path());
        return Documents.read(source, root -> {
            Manifests reader = new Manifests(source.text());
            if (name.equals(MANIFEST)) {
                reader.manifest(root);
            } else {
                reader.other(OTHERS.getOrDefault(name, ""), root);
            }
            return reader.facts;
        });
    }

    private void manifest(JsonNode root) {
        add("cargo", "", Setting.PRESENT, root.has("package") ? "package" : "workspace");
        entries("cargo", "", root.path("package"), "autotests|name");
        entries("cargo", "", root.path("workspace"), "members|default-members|exclude");
        entries("cargo", "lints", root.path("lints"), "workspace");
        lints("lint", root.path("lints"));
        lints("workspace-lint", root.path("workspace").path("lints"));
        String switches = "path|test|doctest|harness|required-features";
        entries("cargo", "lib", root.path("lib"), switches);
        for (String kind : List.of("test", "bin")) {
            for (JsonNode target : root.path(kind)) {
                entries("cargo", kind + " " + target.path("name").asText(), target, "name|" + switches);
            }
        }
        root.path("features").properties().forEach(feature -> {
            add("cargo", "", "feature", feature.getKey());
            Documents.values(feature.getValue())
                    .forEach(other -> add("cargo", "feature " + feature.getKey(), "enables", other));
        });
        profiles(root);
    }

    private void other(String tool, JsonNode root) {
        add(tool, "", Setting.PRESENT, "true");
        if (tool.equals("cargo")) {
            profiles(root);
            for (JsonNode flags : root.findValues("rustflags")) {
                List<String> words = flags.isArray() ? Documents.values(flags) : Words.of(flags.asText());
                facts.add(Setting.fact(
                        tool, "", "rustflags", String.join("\n", words), Documents.line(text, "rustflags")));
            }
            entries(tool, "", root.path("env"), "PROPTEST_CASES|QUICKCHECK_TESTS");
            for (JsonNode runner : root.findValues("runner")) {
                add(tool, "", "runner", String.join(" ", Documents.values(runner)));
            }
        } else if (tool.equals("nextest")) {
            root.path("profile").properties().forEach(profile -> {
                for (String key : List.of("retries", "default-filter")) {
                    for (JsonNode value : profile.getValue().findValues(key)) {
                        add(tool, profile.getKey(), key, (value.isObject() ? value.path("count") : value).asText());
                    }
                }
            });
        } else {
            entries(tool, "", root, ".*");
            root.forEach(table -> entries(tool, "", table, ".*"));
        }
    }

    private void profiles(JsonNode root) {
        root.path("profile")
                .properties()
                .forEach(profile -> entries(
                        "cargo",
                        "profile " + profile.getKey(),
                        profile.getValue(),
                        "overflow-checks|debug-assertions"));
    }

    private void lints(String tool, JsonNode table) {
        table.properties()
                .forEach(group -> group.getValue().properties().forEach(lint -> {
                    JsonNode level =
                            lint.getValue().isObject() ? lint.getValue().path("level") : lint.getValue();
                    String prefix = group.getKey().equals("rust") ? "" : group.getKey() + "::";
                    int line = Documents.line(text, "lints", lint.getKey());
                    facts.add(Setting.fact(tool, "", prefix + lint.getKey().replace('-', '_'), level.asText(), line));
                }));
    }

    private void entries(String tool, String section, JsonNode table, String keys) {
        table.properties().stream()
                .filter(entry -> entry.getKey().matches(keys))
                .forEach(entry ->
                        Documents.values(entry.getValue()).forEach(value -> add(tool, section, entry.getKey(), value)));
    }

    private void add(String tool, String section, String key, String value) {
        int line = Documents.line(text, section.substring(section.indexOf(' ') + 1), key, value);
        facts.add(Setting.fact(tool, section, key, value, line));
    }
}
