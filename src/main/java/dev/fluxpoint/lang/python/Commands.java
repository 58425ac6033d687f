package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.build.Origin;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.settings.CommandLines;
import dev.fluxpoint.lang.settings.Documents;
import dev.fluxpoint.lang.settings.Setting;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command lines of Python's tools, as the settings that they stand for. */
final class Commands {
    static final CommandLines LINES = new CommandLines(
            "pytest|PYTEST_ADDOPTS|PYTHONOPTIMIZE|py\\.test|unittest|mypy|pyright|coverage|ruff|flake8|pylint",
            "PYTEST_ADDOPTS|PYTHONOPTIMIZE",
            Commands::start);

    private static final Map<String, String> VALUED = Map.of(
            "pytest",
            "-[kmpWocnr]|--(deselect|ignore|ignore-glob|cov-(fail-under|report|config)|reruns(-delay)?|timeout|tb|maxfail"
                    + "|durations|hypothesis-(seed|profile)|junit-?xml|rootdir|basetemp|override-ini|config-file|color|dist"
                    + "|numprocesses|log-[\\w-]+|import-mode|capture|html|cov|count|splits|group)",
            "unittest",
            "-[kspt]|--(pattern|start-directory|top-level-directory)",
            "mypy",
            "-[pm]|--(exclude|(dis|en)able-error-code|follow-imports|config-file|python-version|platform|cache-dir)",
            "pyright",
            "-p|--(project|level|pythonversion|pythonplatform|verifytypes)",
            "coverage",
            "--(fail-under|omit|include|rcfile|format|precision)",
            "ruff",
            "--((extend-)?(select|ignore|exclude)|config|output-format|target-version|line-length)",
            "flake8",
            "--((extend-)?(select|ignore|exclude)|config|max-[\\w-]+|format)",
            "pylint",
            "-[dej]|--(disable|enable|ignore|fail-under|rcfile)");
    private static final Map<String, String> SHORT = Map.of(
            "-W",
            "filterwarnings",
            "--co",
            "collect_only",
            "--lf",
            "last_failed",
            "-d",
            "disable",
            "",
            "path",
            "--start-directory",
            "path",
            "--pattern",
            "python_files");

    private Commands() {}

    private static List<String> start(List<String> words) {
        String tool = Paths.name(words.get(0)).replace("py.test", "pytest").replace("basedpyright", "pyright");
        List<String> rest = words.subList(1, words.size());
        if (tool.matches("python[\\d.]*") && !rest.isEmpty() && rest.get(0).matches("-OO?")) {
            int module = Math.max(rest.indexOf("unittest"), rest.indexOf("pytest"));
            return module < 0
                    ? List.of()
                    : join(rest.get(module), join("--optimize", rest.subList(module + 1, rest.size())));
        }
        String verb = rest.isEmpty() ? "" : rest.get(0);
        if (tool.equals("coverage") || tool.equals("ruff")) {
            return verb.matches("report|check") ? join(tool, rest.subList(1, rest.size())) : List.of();
        }
        boolean starts = VALUED.containsKey(tool) && !verb.equals("--version");
        return starts ? join(tool, verb.equals("discover") ? rest.subList(1, rest.size()) : rest) : List.of();
    }

    private static List<String> join(String first, List<String> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }

    /** A call of {@code session.run} in a noxfile is a command. */
    static List<Fact> inNoxfile(String text) {
        List<Fact> facts = new ArrayList<>();
        Matcher run = Pattern.compile("(?m)^[^#\\n]*session\\.run\\(([^()]*)").matcher(text);
        while (run.find()) {
            String words = Pattern.compile("\"[^\"]*\"|'[^']*'")
                    .matcher(run.group(1))
                    .results()
                    .map(MatchResult::group)
                    .collect(Collectors.joining(" "));
            facts.addAll(LINES.bound(words, Documents.line(text, run.group())));
        }
        return facts;
    }

    /** @param words the tool or the variable, then its arguments */
    static List<Setting> settings(List<String> words, Origin origin) {
        String name = words.get(0);
        List<String> arguments = words.subList(1, words.size());
        if (name.equals("PYTHONOPTIMIZE")) {
            return List.of(Setting.of(
                    "pytest", "", "optimize", "" + String.join("", arguments).matches("[1-9].*"), origin));
        }
        String tool = name.equals("PYTEST_ADDOPTS") ? "pytest" : name;
        List<Setting> settings = new ArrayList<>();
        for (Map.Entry<String, String> option : CommandLines.options(arguments, VALUED.getOrDefault(tool, ""))) {
            settings.addAll(option(tool, option.getKey(), option.getValue(), origin));
        }
        return settings;
    }

    private static List<Setting> option(String tool, String flag, String value, Origin origin) {
        String key =
                SHORT.getOrDefault(flag, flag.replaceFirst("^--(extend-)?", "").replaceAll("(?<=.)-", "_"));
        if (tool.equals("unittest")) {
            key = flag.equals("-s") ? "path" : flag.equals("-p") ? "python_files" : key;
            return List.of(Setting.of(
                    "pytest",
                    "",
                    key,
                    flag.isEmpty() && !value.endsWith(".py") ? value.replace('.', '/') : value,
                    origin));
        }
        if (tool.equals("pytest")) {
            String[] sides = value.split("=", 2);
            if (key.matches("-o|override_ini") && sides.length > 1) {
                return List.of(Setting.of(
                        tool,
                        "",
                        sides[0].equals("addopts") ? "overriding" : sides[0],
                        sides[0].equals("addopts") ? "addopts" : sides[1],
                        origin));
            }
            return key.equals("cov")
                    ? List.of(Setting.of(tool, "", key, "true", origin))
                    : List.of(Setting.of(
                            key.startsWith("cov_") ? "coverage" : tool,
                            "",
                            key.replaceFirst("^cov_", ""),
                            value,
                            origin));
        }
        if (tool.equals("mypy") && key.matches("(no_(?!implicit)|allow_).*")) {
            return List.of(Setting.of(
                    tool, "", key.replaceFirst("^no_", "").replaceFirst("^allow", "disallow"), "false", origin));
        }
        String name = key;
        return Stream.of(value.split(","))
                .map(element -> Setting.of(tool, "", name, element, origin))
                .toList();
    }
}
