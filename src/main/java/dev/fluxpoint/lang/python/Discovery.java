package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.Glob;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.settings.Setting;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which tests pytest and unittest find, under the settings of the nearest project. */
final class Discovery {
    /** A function that is a test only if {@code python_functions} says so. */
    static final String CANDIDATE = "$candidate";

    static final String UNITTEST = "unittest";
    static final String CONSTRUCTED = "__init__";
    static final String NO_TEST = "__test__ = False";
    static final String A_TEST = "__test__ = True";
    /** Starts the tag of a marker. */
    static final String MARKER = "mark.";

    private static final Pattern LEFT_OUT = Pattern.compile("\\bnot \\(?(\\w+(?: or \\w+)*)");

    private final Revision revision;
    private final Map<String, List<Setting>> projects = new HashMap<>();

    Discovery(Revision revision) {
        this.revision = revision;
    }

    private List<Setting> settings(String folder) {
        List<Setting> known = projects.get(folder);
        if (known == null) {
            known = PythonTools.written(revision, folder, "pytest");
            known = known.isEmpty() && !folder.isEmpty() ? settings(Paths.folder(folder)) : known;
            projects.put(folder, known);
        }
        return known;
    }

    private List<String> values(String path, String keys, String... usual) {
        List<String> given = settings(Paths.folder(path)).stream()
                .filter(setting -> setting.is("pytest", keys))
                .map(Setting::value)
                .toList();
        return given.isEmpty() ? List.of(usual) : given;
    }

    boolean isTestFunction(String path, String name) {
        return fits(values(path, "python_functions", "test"), name);
    }

    private static boolean fits(List<String> patterns, String name) {
        return patterns.stream().anyMatch(pattern -> name.startsWith(pattern) || Glob.matches(pattern, name));
    }

    @Nullable
    String obstacle(String path, List<String> titles, Set<String> tags) {
        boolean unittest = tags.contains(UNITTEST);
        String file = Paths.name(path);
        if (titles.equals(List.of("(file)"))) {
            return null;
        }
        if (!(unittest && file.startsWith("test"))
                && values(path, "python_files", "test_*.py", "*_test.py").stream()
                        .noneMatch(pattern -> Glob.matches("**/" + pattern, path))) {
            return "the runner does not collect a file named " + file;
        }
        if (tags.contains(NO_TEST) && !tags.contains(A_TEST)) {
            return NO_TEST;
        }
        if (!unittest && titles.size() > 1) {
            if (!fits(values(path, "python_classes", "Test"), titles.get(0))) {
                return "the runner does not collect a class named " + titles.get(0);
            }
            if (tags.contains(CONSTRUCTED)) {
                return "pytest does not collect a class with a constructor";
            }
        }
        return deselection(path, tags);
    }

    private @Nullable String deselection(String path, Set<String> tags) {
        for (String expression : values(path, "-m")) {
            for (MatchResult markers : LEFT_OUT.matcher(expression).results().toList()) {
                if (Stream.of(markers.group(1).split(" or ")).anyMatch(marker -> tags.contains(MARKER + marker))) {
                    return "pytest runs with -m \"" + expression + "\"";
                }
            }
        }
        List<String> roots = values(path, "testpaths", "*");
        if (roots.stream().noneMatch(root -> PythonTools.selects(PythonTools.below(root), path))) {
            return "it lies outside testpaths";
        }
        return values(path, "ignore|ignore_glob|norecursedirs").stream()
                .filter(pattern -> PythonTools.selects(PythonTools.below(pattern), path))
                .map(pattern -> "pytest ignores " + pattern)
                .findFirst()
                .orElse(null);
    }
}
