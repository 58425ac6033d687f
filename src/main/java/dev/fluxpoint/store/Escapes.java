package dev.fluxpoint.store;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;

/** Puts any text on one line that editors and checkouts leave alone. These escapes are also YAML's. */
final class Escapes {
    /** The bytes that start a character that may be escaped. Half a surrogate pair is encoded as a question mark. */
    private static final boolean[] DOUBTFUL = new boolean[256];

    static {
        Arrays.fill(DOUBTFUL, 0, ' ', true);
        "\\?\u007f\u00c2\u00e2\u00ef".chars().forEach(lead -> DOUBTFUL[lead] = true);
    }

    private Escapes() {}

    /** The text, with a backslash before each character of {@code special}. */
    static String escape(String text, String special) {
        StringBuilder line = new StringBuilder(text.length() + 8);
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (c == '\\' || special.indexOf(c) >= 0) {
                line.append('\\').append((char) c);
            } else if (c == '\n') {
                line.append("\\n");
            } else if (c == '\t') {
                line.append("\\t");
            } else if (isFragile(c) || (c == ' ' && i == text.length())) {
                line.append(unicode((char) c));
            } else {
                line.appendCodePoint(c);
            }
        }
        return line.toString();
    }

    /** The escaped text in UTF-8. Nearly every text needs no escape, and its bytes are the quickest way to tell. */
    static byte[] encode(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        boolean[] doubtful = DOUBTFUL;
        boolean plain = bytes.length == 0 || bytes[bytes.length - 1] != ' ';
        for (int i = 0; i < bytes.length; i++) {
            if (doubtful[bytes[i] & 0xff] && mayBeEscaped(bytes, i)) {
                plain = false;
            }
        }
        return plain ? bytes : escape(text, "").getBytes(StandardCharsets.UTF_8);
    }

    /** The arrows and operators of proofs share their first byte with the marks of direction. */
    private static boolean mayBeEscaped(byte[] bytes, int at) {
        return switch (bytes[at] & 0xff) {
            case 0xc2 -> isFragile(bytes[at + 1] & 0xff);
            case 0xe2 -> isFragile(0x2000 | ((bytes[at + 1] & 0x3f) << 6) | (bytes[at + 2] & 0x3f));
            default -> true;
        };
    }

    static String unicode(char c) {
        return "\\u" + HexFormat.of().toHexDigits(c);
    }

    /** Throws {@link IllegalArgumentException} or {@link IndexOutOfBoundsException} at a broken escape. */
    static String unescape(String line) {
        if (line.indexOf('\\') < 0) {
            return line;
        }
        StringBuilder text = new StringBuilder(line.length());
        int i = 0;
        while (i < line.length()) {
            char c = line.charAt(i++);
            if (c != '\\') {
                text.append(c);
                continue;
            }
            char code = line.charAt(i++);
            switch (code) {
                case '\\' -> text.append('\\');
                case 'n' -> text.append('\n');
                case 't' -> text.append('\t');
                case 'u' -> {
                    text.append((char) HexFormat.fromHexDigits(line, i, i + 4));
                    i += 4;
                }
                default -> throw new IllegalArgumentException("unknown escape");
            }
        }
        return text.toString();
    }

    /** Fixed ranges, so that every JDK writes the same. */
    private static boolean isFragile(int c) {
        return c < 0x20
                || (c >= 0x7f && c <= 0xa0)
                || (c >= 0x2028 && c <= 0x202e)
                || (c >= 0x2066 && c <= 0x2069)
                || (c >= 0xd800 && c <= 0xdfff)
                || c == 0xfeff
                || (c >= 0xfffd && c <= 0xffff);
    }
}
