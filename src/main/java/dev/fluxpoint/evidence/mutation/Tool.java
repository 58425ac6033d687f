package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.lang.java.model.Layout;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A mutation tester, and how its projects are laid out. */
enum Tool {
    PIT(
            "pit",
            "PIT",
            "pom.xml build.gradle build.gradle.kts",
            ".*\\.(java|kt|scala|groovy)",
            "(.*/)?src/(\\w*[tT]est\\w*|it)/.*|tests?/.*",
            "Run `mvn verify` with PIT bound before the guard and XML among its outputFormats"
                    + " (`fluxpoint init --with pit` does that)"),
    STRYKER(
            "stryker",
            "Stryker",
            "package.json",
            "(?!.*\\.d\\.[cm]?ts).*\\.([cm]?[jt]sx?|vue|svelte|cs|scala)",
            "(.*/)?(tests?|specs?|__\\w+__)/.*|.*[.](test|spec)\\.\\w+|(jest|vitest)\\.setup\\.\\w+",
            "Run `npx stryker run` with the `json` reporter"),
    CARGO("cargo-mutants", "cargo-mutants", "Cargo.toml", ".*\\.rs", "(.*/)?tests(/.*|\\.rs)", "Run `cargo mutants`");

    final String id;
    final String title;
    /** A sentence, without its full stop, that says how to get a report. */
    final String cure;

    private final String manifests;
    private final Pattern code;
    private final Pattern tests;

    Tool(String id, String title, String manifests, String code, String tests, String cure) {
        this.id = id;
        this.title = title;
        this.manifests = manifests;
        this.code = Pattern.compile(code);
        this.tests = Pattern.compile(tests);
        this.cure = cure;
    }

    static Optional<Tool> of(String id) {
        return Stream.of(values()).filter(tool -> tool.id.equals(id)).findFirst();
    }

    List<String> manifests() {
        return List.of(manifests.split(" ", -1));
    }

    boolean isCode(String path) {
        return code.matcher(path).matches() && (!path.endsWith(".java") || Layout.isSource(path));
    }

    /** Whether a path, from the project's folder, is a test, a helper or test data. */
    boolean isTestSide(String path) {
        return !(this == PIT && path.startsWith("src/main/"))
                && tests.matcher(path).matches();
    }
}
