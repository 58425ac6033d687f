package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.settings.CommandLines;

/** What a file is, by its path. */
enum Role {
    NONE,
    SCRIPT,
    SNAPSHOT,
    PACKAGE,
    COMPILER,
    LINTER,
    PIPELINE,
    RUNNER;

    private static final String ENDING = "\\.[cm]?[jt]sx?";

    static Role of(String path) {
        // This is asked of every file of every repository.
        int dot = path.lastIndexOf('.');
        Role role = switch (path.substring(dot + 1)) {
            case "ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs" ->
                script(path.substring(path.lastIndexOf('/') + 1));
            case "json", "jsonc", "nycrc", "c8rc", "eslintrc", "eslintignore" ->
                data(path.substring(path.lastIndexOf('/') + 1));
            case "snap" -> Names.fits(path, ".*" + ENDING + "\\.snap") ? SNAPSHOT : NONE;
            default -> CommandLines.isScript(path) ? PIPELINE : NONE;
        };
        return role == NONE || isForeign(path) ? NONE : role;
    }

    private static Role script(String name) {
        if (Names.fits(name, "(eslint\\.config|\\.eslintrc)" + ENDING)) {
            return LINTER;
        }
        if (Names.fits(
                name,
                "(jest|vitest|vite|playwright)\\.config" + ENDING + "|(\\.mocharc|stryker\\.conf(ig)?)" + ENDING)) {
            return RUNNER;
        }
        return Names.fits(name, ".*([.-](min|bundle|chunk)|\\.d)" + ENDING) ? NONE : SCRIPT;
    }

    private static Role data(String name) {
        if (name.equals("package.json")) {
            return PACKAGE;
        }
        if (name.startsWith(".eslint")) {
            return LINTER;
        }
        if (name.startsWith("tsconfig") || name.equals("jsconfig.json")) {
            return COMPILER;
        }
        return Names.fits(name, "(jest\\.config|stryker\\.conf(ig)?)\\.json|\\.(mocharc|nycrc|c8rc)(\\.jsonc?)?")
                ? RUNNER
                : NONE;
    }

    /** Others' code, build output, and what a Java project serves or tests with as data. */
    private static boolean isForeign(String path) {
        return Names.fits(path, "(.*/)?(node_modules|bower_components|webjars|\\.yarn|\\.next)/.*")
                || Names.fits(path, "(.*/)?src/(it|test/resources)/.*")
                || (!isTestName(path)
                        && (Names.fits(path, "(.*/)?(vendor|vendored|third[_-]party|dist)/.*")
                                || Names.fits(path, "(.*/)?(src/main/(resources|webapp)|static|public)/.*\\.js")));
    }

    /** Whether Jest, Vitest or another runner takes it for a test by its name alone. */
    static boolean isTestName(String path) {
        return Names.fits(path, "(.*[./_-])?(test|spec|cy)" + ENDING + "|(.*/)?__tests__/.*");
    }

    static boolean inTestFolder(String path) {
        return Names.fits(path, "(.*/)?(tests?|specs?|e2e|__mocks__|test[-_]?([uU]til|[hH]elper)s?)/.*");
    }
}
