package dev.fluxpoint.readiness.drill;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Seeds defects in production code, each of which still compiles. */
final class Defects {
    private static final Pattern SOURCE =
            Pattern.compile(".*\\.(tsx?|jsx?|[mc]js|java|go|rs|cc?|cpp|cs|kt|swift|php|rb)");
    private static final Pattern NOT_PRODUCTION = Pattern.compile(
            "(^|/)(node_modules|dist|build|out|coverage|vendor|\\.git|\\.mvn|__snapshots__|tests?|spec|__tests__|src/(it|\\w+Test|testFixtures))/"
                    + "|[._](test|spec)\\.\\w+$");

    private record Operator(String id, String files, Pattern spot, String replacement) {
        Operator(String id, String spot, String replacement) {
            this(id, "", Pattern.compile(spot), replacement);
        }

        Optional<Seed> apply(String path, String text, String code) {
            Matcher found = spot.matcher(code);
            return path.endsWith(files) && found.find()
                    ? Optional.of(Seed.of(id, path, text, found.start(1), found.end(1), replacement))
                    : Optional.empty();
        }
    }

    private static final List<Operator> OPERATORS = List.of(
            new Operator("strict-equality-flip", "(===)", "!=="),
            new Operator("strict-inequality-flip", "(!==)", "==="),
            new Operator("boundary-off-by-one", "(?<!<)(<=)(?!>)", "<"),
            new Operator("boundary-off-by-one-gte", "(?<![>=])(>=)", ">"),
            // After `instanceof`, what follows may need the variable that it binds.
            new Operator("logical-and-to-or", "(?:^|[;{}])(?:(?!instanceof|\\s&&\\s)[^;{}])*+\\s(&&)\\s", "||"),
            new Operator("return-true-to-false", "\\breturn\\s+(true)\\b", "false"),
            new Operator("return-false-to-true", "\\breturn\\s+(false)\\b", "true"),
            new Operator("equality-flip", "(?<![=!])(==)(?!=)", "!="),
            new Operator("inequality-flip", "(!=)(?!=)", "=="),
            new Operator(
                    "call-removed",
                    ".java",
                    Pattern.compile(
                            "[;{}]\\s*+(?!(?:super|this|return|assert)\\s*\\(|(?i:(?:this\\.)?log(?:ger)?|System\\.(?:out|err))\\.)"
                                    + "((?:\\w++\\.)*+[a-z]\\w*+\\([^;{}\\n]*\\);)"),
                    ""));

    private Defects() {}

    /** At most one in a file. An operator is used again only in a file where no unused one applies. */
    static List<Seed> find(List<String> paths, Function<String, String> reader, int most) {
        List<Seed> seeds = new ArrayList<>();
        Set<String> used = new HashSet<>();
        for (String path : paths) {
            if (seeds.size() < most
                    && SOURCE.matcher(path).matches()
                    && !NOT_PRODUCTION.matcher(path).find()) {
                String text = reader.apply(path);
                String code = Seed.code(text);
                OPERATORS.stream()
                        .sorted(Comparator.comparing(operator -> used.contains(operator.id())))
                        .flatMap(operator -> operator.apply(path, text, code).stream())
                        .findFirst()
                        .ifPresent(seed -> {
                            seeds.add(seed);
                            used.add(seed.kind());
                        });
            }
        }
        return seeds;
    }
}
