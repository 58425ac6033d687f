package dev.fluxpoint.store;

import java.util.HexFormat;

/** Puts any text on one line that editors and checkouts leave alone. These escapes are also YAML's. */
final class Escapes {
    private Escapes() {}

    /** The text, with a backslash before each character of {@code special}. */
    static String escape(String text, String special) {
        if (special.isEmpty() && isPlain(text)) {
            return text;
        }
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

    /** Nearly every text is. */
    private static boolean isPlain(String text) {
        char[] chars = text.toCharArray();
        int i = 0;
        while (i < chars.length) {
            char c = chars[i++];
            if (c == '\\' || ((c < ' ' || c > '~') && isFragile(c))) {
                if (i == chars.length || !Character.isSurrogatePair(c, chars[i++])) {
                    return false;
                }
            }
        }
        return !text.endsWith(" ");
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
