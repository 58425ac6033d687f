package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.build.Paths;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a file is for, by its path. */
final class Layout {
    private static final Pattern TEST_CODE = Pattern.compile(
            "(^|/)((tests?|benches|fuzz|fuzz_targets|test_?(util|helper|support)s?)[/.]|test_\\w+\\.rs|\\w+_tests?[/.])");

    private Layout() {}

    static boolean isSource(String path) {
        return path.endsWith(".rs");
    }

    /** proptest keeps the seeds of failures in a folder of its own, or beside the test. */
    static boolean holdsSeeds(String path) {
        return path.endsWith(".proptest-regressions")
                || (path.endsWith(".txt") && path.contains("proptest-regressions/"));
    }

    static boolean isTestCode(String path) {
        return TEST_CODE.matcher(path).find();
    }

    /** Build scripts and examples are not shipped, and may panic as they like. */
    static boolean isAuxiliary(String path) {
        return path.matches("(?!.*src/)(.*/)?(build\\.rs|examples/.*)");
    }

    /** The folder of the package whose library or program starts in this file. */
    static Optional<String> packageOf(String path) {
        return path.matches("(.*/)?src/(lib|main)\\.rs")
                ? Optional.of(Paths.folder(Paths.folder(path)))
                : Optional.empty();
    }
}
