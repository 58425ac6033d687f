package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.build.Origin;
import dev.fluxpoint.lang.settings.CommandLines;
import dev.fluxpoint.lang.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Cargo's command lines and variables, as the settings that they stand for. */
final class Commands {
    static final CommandLines LINES = new CommandLines(
            "cargo|CARGO|cross|RUST(DOC)?FLAGS|PROPTEST_CASES|QUICKCHECK_TESTS",
            "RUST(?:DOC)?FLAGS|CARGO_BUILD_RUSTFLAGS|PROPTEST_CASES|QUICKCHECK_TESTS",
            Commands::start);

    private static final String VALUED =
            "-[pFjAWDCEZPef]|--(package|features|exclude(-re|-files)?|skip|test|bin|bench|example"
                    + "|target(-dir)?|manifest-path|profile|jobs|color|message-format|format|test-threads|allow|warn|deny|forbid"
                    + "|cap-lints|cfg|retries|filterset|partition|fail-under[\\w-]*|ignore-filename-regex|output-path|out|file|timeout|config)";
    private static final Map<String, String> LEVELS = Map.of(
            "-A",
            "allow",
            "--allow",
            "allow",
            "-W",
            "warn",
            "--warn",
            "warn",
            "-D",
            "deny",
            "--deny",
            "deny",
            "--forbid",
            "forbid");
    private static final Map<String, String> SHORT = Map.of(
            "-p",
            "package",
            "-F",
            "features",
            "-E",
            "filter",
            "--filterset",
            "filter",
            "",
            "filter",
            "--all",
            "workspace");
    private static final List<String> TEST_TARGETS = List.of("lib", "bins", "test *", "doc");

    private Commands() {}

    private static List<String> start(List<String> words) {
        if (!words.get(0).matches("(.*/)?(cargo|cross)|\\$\\W?CARGO\\W?")) {
            return List.of();
        }
        List<String> rest = words.stream()
                .skip(1)
                .dropWhile(word -> word.matches("[+-].*|hack|miri"))
                .toList();
        if (rest.isEmpty() || !rest.get(0).matches("test|nextest|clippy|llvm-cov|tarpaulin|mutants")) {
            return List.of();
        }
        return rest.stream().filter(word -> !word.equals("run")).toList();
    }

    static String purpose(List<String> words) {
        return words.get(0).matches("nextest|llvm-cov|tarpaulin") ? "test" : words.get(0);
    }

    /** @param words the subcommand or the variable, then its arguments */
    static List<Setting> settings(List<String> words, Origin origin) {
        String name = words.get(0);
        List<String> arguments = words.subList(1, words.size());
        if (name.matches("PROPTEST_CASES|QUICKCHECK_TESTS")) {
            return List.of(Setting.of("cargo", "", name, String.join("", arguments), origin));
        }
        List<Setting> settings = new ArrayList<>();
        for (Map.Entry<String, String> option : CommandLines.options(arguments, VALUED)) {
            String flag = option.getKey();
            String value = option.getValue();
            String key = SHORT.getOrDefault(flag, flag.replaceFirst("^--", ""));
            if (LEVELS.containsKey(flag)) {
                settings.add(Setting.of("lint", "", value.replace('-', '_'), LEVELS.get(flag), origin));
            } else if (flag.equals("-C")) {
                String[] sides = (value + "=on").split("=", -1);
                settings.add(Setting.of(
                        "cargo",
                        "profile dev",
                        sides[0].replace('_', '-'),
                        "" + !sides[1].matches("off|no?|false"),
                        origin));
            } else if (key.equals("features")) {
                Stream.of(value.split("[, ]+"))
                        .forEach(feature -> settings.add(Setting.of("cargo", "", key, feature, origin)));
            } else {
                String tool = name.equals("mutants")
                        ? name
                        : key.matches("fail-under.*|.*-(files|regex)") ? "coverage" : "cargo";
                settings.add(Setting.of(tool, "", key, value, origin));
            }
        }
        return name.matches("[a-z-]+") && !name.equals("mutants") ? selections(name, settings, origin) : settings;
    }

    /** With what the command builds and runs spelt out as packages, features and targets. */
    private static List<Setting> selections(String name, List<Setting> given, Origin origin) {
        List<Setting> settings = new ArrayList<>();
        for (Setting setting : given) {
            switch (setting.key()) {
                case "workspace" -> settings.add(setting.implying("package", "**"));
                case "all-features" -> settings.add(setting.implying("features", "**"));
                case "lib", "bins", "doc" -> settings.add(setting.implying("runs", setting.key()));
                case "test", "bin" -> settings.add(setting.implying("runs", setting.key() + " " + setting.value()));
                case "tests", "all-targets" ->
                    TEST_TARGETS.subList(0, 3).forEach(target -> settings.add(setting.implying("runs", target)));
                default -> settings.add(setting);
            }
        }
        if (settings.stream().noneMatch(setting -> setting.key().equals("runs"))) {
            // Only `cargo test` runs doctests, but a project that changes its runner means to lose nothing else.
            TEST_TARGETS
                    .subList(0, name.equals("clippy") ? 2 : TEST_TARGETS.size())
                    .forEach(target -> settings.add(Setting.usual("cargo", "runs", target, origin)));
        }
        if (settings.stream().noneMatch(setting -> setting.key().equals("package"))) {
            settings.add(Setting.usual("cargo", "package", ".", origin));
        }
        if (settings.stream().noneMatch(setting -> setting.key().equals("no-default-features"))) {
            settings.add(Setting.usual("cargo", "features", "default", origin));
        }
        return settings;
    }
}
