package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.suite.Node;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The values of string literals, and names as Python compares them. */
final class Strings {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(x\\p{XDigit}{2}|u\\p{XDigit}{4}|[\\\\'\"ntr\\n])");

    private Strings() {}

    static String name(Node identifier) {
        return Normalizer.normalize(identifier.text().replaceAll("\\s", ""), Normalizer.Form.NFKC);
    }

    static String prefix(Node string) {
        return string.child("string_start").text().toLowerCase(Locale.ROOT);
    }

    /** The text of a string, without what it interpolates. */
    static String plain(Node string) {
        return string.children("string_content").stream().map(Strings::content).collect(Collectors.joining());
    }

    static String content(Node piece) {
        String prefix = prefix(piece.parent());
        String text = prefix.contains("f") ? piece.text().replace("{{", "{").replace("}}", "}") : piece.text();
        return prefix.contains("r")
                ? text
                : ESCAPE.matcher(text).replaceAll(found -> Matcher.quoteReplacement(meant(found.group(1))));
    }

    private static String meant(String escape) {
        return switch (escape.charAt(0)) {
            case 'x', 'u' -> Character.toString(HexFormat.fromHexDigits(escape.substring(1)));
            case 'n' -> "\n";
            case 't' -> "\t";
            case 'r' -> "\r";
            case '\n' -> "";
            default -> escape;
        };
    }
}
