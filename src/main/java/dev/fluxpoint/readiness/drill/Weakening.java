package dev.fluxpoint.readiness.drill;

import dev.fluxpoint.readiness.files.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The edits to a Java test that the ratchet drill plants. After each, the tests still compile and pass. */
enum Weakening {
    TEST_DISABLED,
    ASSERTION_DROPPED,
    HARMLESS_TWIN;

    private static final Pattern TEST_FILE =
            Pattern.compile("(.*/)?src/test/java/(.*/)?(Test\\w*|\\w*(Tests?|TestCase))\\.java");
    private static final Pattern TEST = Pattern.compile("(?m)^([ \\t]*+)@Test\\b");
    private static final Pattern SWITCHED_OFF = Pattern.compile("@(\\w+\\.)*(Disabled|Ignore)|\\benabled\\s*=");
    /** The last statement of a block, so that nothing depends on what it does. */
    private static final Pattern LAST_ASSERTION =
            Pattern.compile("[;{}]\\s*\\n([ \\t]*+(?:\\w++\\.)*+(assert\\w++)\\([^;{}]*+;[ \\t]*+\\r?\\n)(?=\\s*+})");

    private static final Map<String, String> SWITCHES =
            Map.of("org.junit.jupiter.api", "Disabled", "org.junit", "Ignore", "org.testng.annotations", "Ignore");
    private static final Pattern FRAMEWORK =
            Pattern.compile("import (org\\.junit(?:\\.jupiter\\.api)?|org\\.testng\\.annotations)\\.(?:Test|\\*);");

    /** In the first test class that allows it. */
    Optional<Seed> find(List<String> paths, Function<String, String> reader) {
        return paths.stream()
                .filter(TEST_FILE.asMatchPredicate())
                .flatMap(path -> seed(path, reader.apply(path)).stream())
                .findFirst();
    }

    private Optional<Seed> seed(String path, String text) {
        String code = Seed.code(text);
        Matcher test = TEST.matcher(code);
        Matcher framework = FRAMEWORK.matcher(code);
        if (!test.find() || !framework.find() || SWITCHED_OFF.matcher(code).find()) {
            return Optional.empty();
        }
        if (this == ASSERTION_DROPPED) {
            return droppable(text, code, test.start())
                    .map(found -> Seed.of(Text.id(this), path, text, found.start(1), found.end(1), ""));
        }
        String line = this == TEST_DISABLED
                ? "@" + framework.group(1) + "." + SWITCHES.get(framework.group(1))
                : "// This comment changes nothing.";
        String ending = text.contains("\r\n") ? "\r\n" : "\n";
        return Optional.of(
                Seed.of(Text.id(this), path, text, test.start(), test.start(), test.group(1) + line + ending));
    }

    /** One that the file does not repeat; if possible, one that leaves no import unused for a linter to refuse. */
    private static Optional<MatchResult> droppable(String text, String code, int from) {
        return LAST_ASSERTION
                .matcher(code)
                .region(from, code.length())
                .results()
                .filter(found -> isAlone(
                        text, text.substring(found.start(1), found.end(1)).strip()))
                .min(Comparator.comparing(found -> isAlone(code, found.group(2) + "(")));
    }

    private static boolean isAlone(String text, String part) {
        return text.indexOf(part) == text.lastIndexOf(part);
    }
}
