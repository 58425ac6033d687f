package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values of literals. */
final class Strings {
    private static final Pattern ESCAPE =
            Pattern.compile("\\\\(x\\p{XDigit}{2}|u\\{\\p{XDigit}{1,5}}|\\n\\s*|[\\\\'\"ntr0])");

    private Strings() {}

    /** Of a string or a character, with any prefix. */
    static String value(String literal) {
        char quote = literal.endsWith("'") ? '\'' : '"';
        int open = literal.indexOf(quote);
        int close = literal.lastIndexOf(quote);
        if (close <= open) {
            return literal;
        }
        String text = literal.substring(open + 1, close);
        return literal.substring(0, open).contains("r")
                ? text
                : ESCAPE.matcher(text).replaceAll(found -> Matcher.quoteReplacement(meant(found.group(1))));
    }

    static Term number(String literal) {
        return Code.number(
                literal.replaceFirst(literal.startsWith("0x") ? "[iu](\\d+|size)$" : "[iuf](\\d+|size)$", ""));
    }

    private static String meant(String escape) {
        return switch (escape.charAt(0)) {
            case 'x', 'u' ->
                Character.toString(HexFormat.fromHexDigits(escape.substring(1).replaceAll("[{}]", "")));
            case 'n' -> "\n";
            case 't' -> "\t";
            case 'r' -> "\r";
            case '0' -> "\0";
            case '\n' -> "";
            default -> escape;
        };
    }
}
