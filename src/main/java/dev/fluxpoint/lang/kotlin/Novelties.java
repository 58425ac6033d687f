package dev.fluxpoint.lang.kotlin;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Respells valid Kotlin that the grammar cannot read. Lines stay put. */
final class Novelties {
    private static final List<Map.Entry<Pattern, String>> RESPELLINGS = List.of(
            respell("\\.\\.<", " until "),
            // A raw string may end in a backslash.
            respell("\\\\\"\"\"(?!\")", "\\\\ \"\"\""),
            respell("(?<![\\w\"$\\\\])\\$\\$+\"", "\""),
            respell("(?m)^([ \\t]*)context\\([\\w:.,<>*?@ ]*\\)(?=\\s*(\\w+ )*(fun|val|var|class|@)\\b)", "$1"),
            respell("(\\bobject ?: [\\w.<>, ]+|\\) : [\\w.<>, ]+) by [\\w.]+(\\(\\))? \\{", "$1 {"),
            // The grammar takes these for modifiers wherever they start a statement.
            respell(
                    "(?m)(^[ \\t]*|[{;] )(actual|expect|open|value|data|inner|final|external|internal|operator|sealed|annotation)(?=[(.]| should)",
                    "$1`$2`"),
            respell("(?m)^([ \\t]*(?:\\w+ )*)fun interface ", "$1interface "),
            respell("(?m)^([ \\t]*!?is [\\w.<>*]+) if (.+?) ->", "$1, ($2) ->"));

    private Novelties() {}

    private static Map.Entry<Pattern, String> respell(String pattern, String replacement) {
        return Map.entry(Pattern.compile(pattern), replacement);
    }

    static String removed(String source) {
        String text = source;
        for (Map.Entry<Pattern, String> respelling : RESPELLINGS) {
            text = respelling.getKey().matcher(text).replaceAll(respelling.getValue());
        }
        return text;
    }
}
