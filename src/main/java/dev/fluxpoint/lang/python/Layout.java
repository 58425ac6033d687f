package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.settings.Documents;
import java.util.Set;
import java.util.regex.Pattern;

/** What a Python file is for, by its path. */
final class Layout {
    private static final Pattern TEST_MODULE = Pattern.compile("(test[^/]*|[^/]*_tests?)\\.py");
    private static final Pattern TEST_FOLDER = Pattern.compile("(^|/)(tests?|testing|\\w+_tests?|tests?_\\w+)/");
    private static final Pattern INSTALLED =
            Pattern.compile("(^|/)(site-packages|dist-packages|\\.tox|\\.nox|\\.eggs|node_modules|build/lib)/");

    private static final Set<String> SETTINGS = Table.words(
            "pyproject.toml setup.cfg tox.ini tox.toml pytest.ini .pytest.ini pytest.toml .pytest.toml mypy.ini .mypy.ini"
                    + " pyrightconfig.json .coveragerc .coveragerc.toml ruff.toml .ruff.toml .flake8 pylintrc .pylintrc");

    private Layout() {}

    static boolean isSource(String path) {
        return (path.endsWith(".py") || path.endsWith(".pyi"))
                && !INSTALLED.matcher(path).find();
    }

    static boolean isSettings(String path) {
        return SETTINGS.contains(Paths.name(path)) && !Documents.isSample(path);
    }

    static boolean isTestModule(String path) {
        return TEST_MODULE.matcher(Paths.name(path)).matches();
    }

    static boolean isTestCode(String path) {
        return isTestModule(path)
                || path.endsWith("conftest.py")
                || TEST_FOLDER.matcher(path).find();
    }
}
