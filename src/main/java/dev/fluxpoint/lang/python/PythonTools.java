package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.Glob;
import dev.fluxpoint.lang.build.Origin;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.settings.Knob;
import dev.fluxpoint.lang.settings.Setting;
import dev.fluxpoint.lang.settings.Toolset;
import dev.fluxpoint.lang.suite.Unit;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** pytest, unittest, tox, coverage.py, mutmut, and the type checkers and linters. */
final class PythonTools implements Toolset {
    /** The lists that say what is looked at, with what holds where a list is not given. */
    private static final Map<String, List<String>> SELECTIONS = Map.of(
            "pytest path", List.of("*"),
            "pytest testpaths", List.of("*"),
            "pytest python_files", List.of("test_*.py", "*_test.py"),
            "pytest python_classes", List.of("Test"),
            "pytest python_functions", List.of("test"),
            "mypy files", List.of("*"),
            "mypy path", List.of("*"),
            "pyright include", List.of("*"),
            "pyright path", List.of("*"),
            "coverage include", List.of("*"));

    private static final Pattern NEVER_RUN = Pattern.compile(
            ".*(pragma|TYPE_CHECKING|__main__|NotImplemented|overload|abstract|Protocol|\\\\\\.\\\\\\.\\\\\\.|assert_never).*");
    private static final Pattern NO_SOURCE = Pattern.compile(
            "[*/^.\\\\]*(venv|env|git|tox|nox|build|dist|eggs?|egg-info|node_modules|site-packages|__pycache__|\\w+_cache)[*/$]*");

    @Override
    public String language() {
        return Python.ID;
    }

    @Override
    public List<Knob> knobs() {
        return Knobs.ALL;
    }

    @Override
    public boolean isSource(String path) {
        return path.endsWith(".py");
    }

    @Override
    public Set<String> projectsOf(String path, Revision after) {
        return Layout.isSettings(path) || path.endsWith("conftest.py") ? Set.of(Paths.folder(path)) : Set.of();
    }

    @Override
    public List<Setting> inForce(Revision revision, String folder) {
        List<Setting> settings = new ArrayList<>();
        for (String tool : new TreeSet<>(ConfigFiles.SEARCHED.keySet())) {
            settings.addAll(written(revision, folder, tool));
        }
        String conftest = Paths.resolve(folder, "conftest.py");
        for (Fact fact : new Unit(conftest, revision.facts(Python.ID, conftest)).facts(Plugins.IGNORES)) {
            Origin origin = new Origin(Python.ID, conftest, fact);
            settings.add(new Setting("pytest", "", "ignore", fact.text(), "collect_ignore " + fact.text(), origin));
        }
        List<Setting> profiles = Setting.in(revision, Python.ID, conftest, Set.of(Plugins.HYPOTHESIS));
        for (Setting profile : profiles) {
            settings.add(profile);
            if (profile.key().equals("max_examples")
                    && profiles.stream()
                            .anyMatch(loaded -> loaded.key().equals("profile")
                                    && loaded.value().equals(profile.section()))) {
                settings.add(Setting.of(profile.tool(), "", profile.key(), profile.value(), profile.origin()));
            }
        }
        Origin nowhere = new Origin(Python.ID, Paths.resolve(folder, "pyproject.toml"), new Fact("default", "", 0));
        Set<String> used = settings.stream().map(Setting::tool).collect(Collectors.toSet());
        return completed(
                settings,
                key -> !key.endsWith(" path")
                        && (key.startsWith("pytest") || used.contains(key.replaceFirst(" .*", ""))),
                nowhere);
    }

    /** What the first of a tool's files in a folder sets, with {@code addopts} taken apart. */
    static List<Setting> written(Revision revision, String folder, String tool) {
        return ConfigFiles.SEARCHED.getOrDefault(tool, List.of()).stream()
                .map(name -> Setting.in(revision, Python.ID, Paths.resolve(folder, name), Set.of(tool)))
                .filter(found -> !found.isEmpty())
                .limit(1)
                .flatMap(List::stream)
                .flatMap(setting -> setting.is("pytest", "addopts")
                        ? Commands.settings(
                                (tool + "\n" + setting.value()).lines().toList(), setting.origin())
                                .stream()
                        : Stream.of(setting))
                .map(setting -> setting.is("pytest", "path") ? setting.implying("testpaths", setting.value()) : setting)
                .toList();
    }

    @Override
    public List<Setting> options(List<String> words, Origin origin) {
        String paths = purpose(words) + " path";
        return completed(Commands.settings(words, origin), paths::equals, origin);
    }

    @Override
    public String purpose(List<String> words) {
        return words.get(0).equals("unittest") ? "pytest" : words.get(0);
    }

    /** With the defaults of the selections that apply, and each setting in the spelling that its knob knows. */
    private static List<Setting> completed(List<Setting> given, Predicate<String> applies, Origin origin) {
        List<Setting> settings = new ArrayList<>(given);
        for (Map.Entry<String, List<String>> selection : new TreeMap<>(SELECTIONS).entrySet()) {
            String[] name = selection.getKey().split(" ", 2);
            if (applies.test(selection.getKey()) && given.stream().noneMatch(setting -> setting.is(name[0], name[1]))) {
                selection.getValue().forEach(value -> settings.add(Setting.usual(name[0], name[1], value, origin)));
            }
        }
        settings.sort(Comparator.comparing(setting -> !setting.is("mypy|pytest", "strict")));
        return settings.stream().flatMap(PythonTools::plain).toList();
    }

    private static Stream<Setting> plain(Setting setting) {
        String key = setting.key();
        String value = setting.value();
        if (setting.is("pytest", "strict")) {
            return Stream.of("strict_config", "strict_markers", "strict_xfail")
                    .map(flag -> setting.implying(flag, value));
        }
        if (setting.is("mypy", "strict")) {
            return Knobs.STRICT_MYPY.stream().map(flag -> setting.implying(flag, value));
        }
        if (setting.is("mypy", "disallow_\\w+|warn_\\w+|check_\\w+")
                && !setting.section().isEmpty()
                && value.equals("false")) {
            return Stream.of(setting, setting.implying("waived", key));
        }
        return Stream.of(
                switch (setting.tool() + " " + key) {
                    case "pytest xfail_strict" -> setting.implying("strict_xfail", value);
                    case "pytest -p" ->
                        setting.implying(
                                key,
                                value.matches(
                                                "no:(python|unittest|doctest|warnings|cov|pytest_cov|hypothesis\\w*|timeout|asyncio)")
                                        ? value
                                        : "");
                    case "pytest filterwarnings" ->
                        value.equals("error")
                                ? setting.implying("warnings_are_errors", "true")
                                : setting.implying(
                                        value.equals("ignore") ? "ignored_warnings" : key,
                                        value.startsWith("error") ? "" : value);
                    case "pytest python_classes", "pytest python_functions" ->
                        setting.implying(key, value.replaceFirst("_?\\*?$", "*"));
                    case "coverage exclude_also" -> setting.implying("exclude_lines", value);
                    case "ruff select", "ruff ignore", "flake8 select", "flake8 ignore" ->
                        setting.implying(key, codes(value));
                    case "pytest path",
                            "pytest testpaths",
                            "mypy path",
                            "mypy files",
                            "pyright path",
                            "pyright include",
                            "coverage source" -> setting.implying(key, below(value));
                    default -> setting;
                });
    }

    /** A pattern for the codes that a prefix selects: {@code E} takes in {@code E501}, and not {@code ERA001}. */
    private static String codes(String prefix) {
        return prefix.equals("ALL")
                ? "**"
                : prefix.equals("PL") ? "PL*" : prefix.replaceFirst("^([A-Z]+)", "$1.") + "*";
    }

    static String below(String path) {
        String clean = Paths.resolve("", path);
        return clean.isEmpty() || clean.equals("*") ? "*" : clean + "/**";
    }

    @Override
    public List<Setting> telling(List<Setting> old, List<Setting> now, Revision before, Revision after) {
        List<String> tests = after.paths(Python.ID).stream()
                .filter(path -> Layout.isTestModule(path)
                        && !after.facts(Python.ID, path).isEmpty())
                .toList();
        List<Setting> telling = new ArrayList<>(now);
        telling.removeIf(setting -> !setting.isAmong(old) && isHarmless(setting, old, tests));
        // A place that the code has left need not be named any more.
        old.stream()
                .filter(setting ->
                        setting.is("mypy|pyright|coverage", "path|files|include|source") && !setting.isAmong(now))
                .filter(setting -> holds(before, setting.value()) && !holds(after, setting.value()))
                .forEach(telling::add);
        for (String key : List.of("path", "testpaths", "python_files")) {
            Predicate<Setting> list = setting -> setting.is("pytest", key);
            boolean keepsAll = !tests.isEmpty()
                    && tests.stream()
                            .allMatch(test -> now.stream()
                                            .filter(list)
                                            .anyMatch(setting -> selects(setting.value(), test))
                                    || (old.stream().filter(list).noneMatch(setting -> selects(setting.value(), test))
                                            && before.paths(Python.ID).contains(test)));
            boolean namesOneTest = now.stream()
                    .filter(list)
                    .anyMatch(setting -> setting.value().contains("::") && !setting.isAmong(old));
            if (keepsAll && !namesOneTest) {
                telling.removeIf(list);
                old.stream().filter(list).forEach(telling::add);
            }
        }
        return telling;
    }

    private static boolean holds(Revision revision, String pattern) {
        return revision.paths(Python.ID).stream()
                .anyMatch(path -> selects(pattern, path)
                        && !revision.facts(Python.ID, path).isEmpty());
    }

    private static boolean isHarmless(Setting added, List<Setting> old, List<String> tests) {
        String value = added.value();
        if (added.is("pytest", "ignore|ignore_glob|norecursedirs")) {
            return tests.isEmpty()
                    ? !value.contains("test")
                    : !Layout.isTestModule(value) && tests.stream().noneMatch(test -> selects(below(value), test));
        }
        if (added.is("ruff|flake8", "ignore")) {
            List<Setting> selected = old.stream()
                    .filter(setting -> setting.is(added.tool(), "select"))
                    .toList();
            return !selected.isEmpty()
                    && !value.matches("[EF]\\..*")
                    && selected.stream()
                            .noneMatch(setting ->
                                    Glob.covers(setting.value(), value) || Glob.covers(value, setting.value()));
        }
        if (added.is(Plugins.HYPOTHESIS, "max_examples")) {
            return !added.section().isEmpty()
                    && old.stream().noneMatch(setting -> setting.section().equals(added.section()));
        }
        if (added.is("pyright", "typeCheckingMode")) {
            return value.equals("basic")
                    && old.stream().noneMatch(setting -> setting.tool().equals("pyright"));
        }
        if (added.is("mypy", "waived")) {
            return old.stream()
                    .noneMatch(setting ->
                            setting.is("mypy", value) && setting.value().equals("true"));
        }
        if (added.is("pytest", "filterwarnings|ignored_warnings")) {
            return old.stream().noneMatch(setting -> setting.is("pytest", "warnings_are_errors"));
        }
        return (added.is("coverage", "exclude_lines")
                        && NEVER_RUN.matcher(value).matches())
                || (added.is("coverage", "omit") && value.matches("[*/]*tests?[_/*.py]*"))
                || (added.is(".*", "omit|exclude|ignore")
                        && NO_SOURCE.matcher(value).matches());
    }

    /** Whether a pattern fits the file from one of its folders on; where a command is run is not known. */
    static boolean selects(String pattern, String path) {
        return pattern.equals("*")
                || Glob.matches("**/" + pattern, path)
                || Glob.matches("**/" + pattern, path + "/")
                || Glob.matches("**/" + pattern, path.replaceFirst("\\.py$", "/"));
    }
}
