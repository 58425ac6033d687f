package dev.fluxpoint.evidence.cex.pin;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What differs between languages in the spelling of values. */
enum Notation {
    /** TypeScript and Rust. */
    PLAIN,
    /** Text is compared as jqwik prints it, on one line. */
    JAVA,
    /** A plain string is the bytes that it encodes. */
    AIKEN,
    /** A string is a sequence of characters. */
    DAFNY,
    TLA;

    private static final Pattern ESCAPE = Pattern.compile(
            "\\\\(?:[uU]\\{(\\p{XDigit}{1,5})}|u(\\p{XDigit}{4})|x(\\p{XDigit}{2})|(.))", Pattern.DOTALL);

    /** What a quoted token holds: one literal, or for Dafny one for each character. */
    List<String> contents(String token) {
        int open = token.indexOf(token.charAt(token.length() - 1));
        String inner = token.substring(open + 1, token.length() - 1);
        if (token.startsWith("#")) {
            return List.of("#" + inner.toLowerCase(Locale.ROOT));
        }
        String text = token.startsWith("r") ? inner : unescaped(inner);
        return switch (this) {
            case AIKEN ->
                List.of(open == 0 ? "#" + HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8)) : text);
            case DAFNY -> text.codePoints().mapToObj(Character::toString).toList();
            case JAVA -> List.of(text.replace('\ufffd', '\0').replaceAll("[\\r\\n]+", " "));
            default -> List.of(text);
        };
    }

    /** Whether the sign gives what follows it to the name before it. */
    boolean labels(String sign) {
        return this == DAFNY ? sign.matches(":=|==") : sign.matches("[:=]|\\|->") || (this == TLA && sign.equals("#"));
    }

    /** Whether a literal beside the sign is no longer itself. */
    boolean alters(String sign) {
        return sign.matches("[-+*/%]") || (this == TLA && sign.matches("[<>]=?|=<"));
    }

    private static String unescaped(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> {
            String letter = escape.group(4);
            if (letter == null) {
                return Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(escape.group().replaceAll("^..\\{?|}", ""), 16)));
            }
            int known = "ntrbf0".indexOf(letter);
            return Matcher.quoteReplacement(known < 0 ? letter : "\n\t\r\b\f\0".substring(known, known + 1));
        });
    }
}
