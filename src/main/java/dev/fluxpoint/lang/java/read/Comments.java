package dev.fluxpoint.lang.java.read;

import java.util.ArrayList;
import java.util.List;

/** Finds the comments of a Java text. They are half of most files, and javac is slow to read them. */
final class Comments {
    /** From the opening mark to after the closing one, or to the end of the line or the text. */
    record Range(int start, int end) {
        String in(String text) {
            return text.substring(start, end);
        }
    }

    private Comments() {}

    static List<Range> in(String text) {
        List<Range> comments = new ArrayList<>();
        char[] chars = text.toCharArray();
        int at = 0;
        while (at < chars.length) {
            char c = chars[at];
            char next = c == '/' && at + 1 < chars.length ? chars[at + 1] : 0;
            if (next == '/' || next == '*') {
                int close = text.indexOf(next == '/' ? "\n" : "*/", at + 2);
                int end = close < 0 ? chars.length : close + (next == '/' ? 0 : 2);
                comments.add(new Range(at, end));
                at = end;
            } else if (c == '"' || c == '\'') {
                at = endOfLiteral(text, chars, at);
            } else {
                at++;
            }
        }
        return comments;
    }

    /** The same code on the same lines. A text in which only javac can tell where comments end stays as it is. */
    static String emptied(String text, List<Range> comments) {
        if (text.indexOf('\r') >= 0 || text.contains("\\u")) {
            return text;
        }
        StringBuilder code = new StringBuilder(text.length());
        int at = 0;
        for (Range comment : comments) {
            if (comment.end == text.length()) {
                break;
            }
            code.append(text.substring(at, comment.start)).append(' ');
            for (int i = text.indexOf('\n', comment.start); i >= 0 && i < comment.end; i = text.indexOf('\n', i + 1)) {
                code.append('\n');
            }
            at = comment.end;
        }
        return code.append(text.substring(at)).toString();
    }

    private static int endOfLiteral(String text, char[] chars, int start) {
        String quote = text.startsWith("\"\"\"", start) ? "\"\"\"" : chars[start] == '"' ? "\"" : "'";
        int at = start + quote.length();
        while (at < chars.length && !(chars[at] == chars[start] && text.startsWith(quote, at))) {
            at += chars[at] == '\\' ? 2 : 1;
        }
        return at + quote.length();
    }
}
