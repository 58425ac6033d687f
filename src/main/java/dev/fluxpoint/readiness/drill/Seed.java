package dev.fluxpoint.readiness.drill;

import java.util.regex.Pattern;

/**
 * One planted edit. Content is held as ISO 8859-1, which keeps every other byte as it is.
 *
 * @param kind the operator or the weakening
 * @param content the whole file, after the edit
 */
record Seed(String kind, String path, long line, String content) {
    private static final String QUOTED =
            "\"\"\"[\\s\\S]*?\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'|`[^`]*+`";
    private static final Pattern INERT = Pattern.compile(
            QUOTED + "|//[^\\n]*+|/\\*[\\s\\S]*?\\*/|^[ \\t]*+#[^\\n]*+|(?<= )# [^\\n]*+", Pattern.MULTILINE);

    static Seed of(String kind, String path, String text, int start, int end, String replacement) {
        long line = text.substring(0, start).chars().filter(c -> c == '\n').count() + 1;
        return new Seed(kind, path, line, text.substring(0, start) + replacement + text.substring(end));
    }

    /** The text with its comments and quoted text blanked, at the same length. */
    static String code(String text) {
        return INERT.matcher(text).replaceAll(inert -> inert.group().replaceAll("[^\\r\\n]", " "));
    }

    String place() {
        return path + ":" + line;
    }
}
