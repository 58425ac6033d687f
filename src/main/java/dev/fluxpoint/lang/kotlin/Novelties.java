package dev.fluxpoint.lang.kotlin;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Respells what Kotlin has gained since the grammar was made, so that the grammar can read it. Lines stay put. */
final class Novelties {
    private static final List<Map.Entry<Pattern, String>> RESPELLINGS = List.of(
            respell("\\.\\.<", " until "),
            respell("(?<![\\w\"$\\\\])\\$\\$+\"", "\""),
            respell("(?m)^([ \\t]*)context\\([\\w:.,<>*?@ ]*\\)(?=\\s*(\\w+ )*(fun|val|var|class|@)\\b)", "$1"),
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
