package dev.fluxpoint.report;

import java.util.HexFormat;
import java.util.List;

/** Keeps users' text from steering a terminal or flooding a log. */
final class Printable {
    private static final int LONGEST = 240;
    private static final int LEAD = 60;

    /** CI runners obey these anywhere in a line of output, and GitHub's also obeys {@code ::} at its start. */
    private static final List<String> COMMANDS = List.of("##[", "##vso[", "##teamcity[");

    private Printable() {}

    /** For a log: one line, that no terminal and no CI runner obeys. */
    static String forLog(String text) {
        String line = withoutCommands(of(text));
        return line.strip().startsWith("::") ? line.replaceFirst(":", "\\\\u003a") : line;
    }

    /** The escape is also JSON's, so a string in JSON keeps its value. */
    static String withoutCommands(String text) {
        String plain = text;
        for (String command : COMMANDS) {
            plain = plain.replace(command, command.replace("[", "\\u005b"));
        }
        return plain;
    }

    /** For a page, which can show line breaks and tabs. */
    static String keepingLayout(String text) {
        return of(text, "\n\t");
    }

    static String of(String text) {
        return of(text, "");
    }

    private static String of(String text, String kept) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (kept.indexOf(c) >= 0) {
                shown.append(c);
            } else if (c == '\n') {
                shown.append("\\n");
            } else if (c == '\t') {
                shown.append("\\t");
            } else if (Character.isISOControl(c) || reordersOrBreaks(c)) {
                shown.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    /** A long text is cut to the part where it starts to differ from {@code other}. */
    static String excerpt(String text, String other) {
        return excerpt(text, other, LONGEST);
    }

    static String excerpt(String text, String other, int longest) {
        if (text.length() <= longest) {
            return text;
        }
        int shared = 0;
        while (shared < text.length() && shared < other.length() && text.charAt(shared) == other.charAt(shared)) {
            shared++;
        }
        int start = boundary(text, shared < longest - LEAD ? 0 : shared - LEAD);
        int end = boundary(text, Math.min(text.length(), start + longest));
        return (start > 0 ? "..." : "") + text.substring(start, end) + (end < text.length() ? "..." : "");
    }

    private static int boundary(String text, int index) {
        return index > 0 && index < text.length() && Character.isLowSurrogate(text.charAt(index)) ? index - 1 : index;
    }

    private static boolean reordersOrBreaks(char c) {
        return (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }
}
