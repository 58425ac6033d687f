package dev.fluxpoint.lang.proof;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;

/** Cuts one text into tokens, as its {@link Syntax} says. */
final class Lexer {
    private final Syntax syntax;
    private final String path;
    private final String text;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private int line = 1;
    private int lineStart;
    private int lastEnd = -1;
    private int lastLine;
    private int depth;

    Lexer(Syntax syntax, String path, String text) {
        this.syntax = syntax;
        this.path = path;
        this.text = text;
    }

    List<Token> all() {
        while (at < text.length()) {
            step();
        }
        return tokens;
    }

    private void step() {
        int c = text.codePointAt(at);
        if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
            moveTo(at + 1);
        } else if (form(c) || entry()) {
            return;
        } else if (syntax.nameStart.test(c)) {
            emit(Token.Type.NAME, endOfName());
        } else if (c >= '0' && c <= '9') {
            emit(Token.Type.NUMBER, endOf(at, d -> d < 128 && (Character.isLetterOrDigit(d) || d == '_')));
        } else {
            emit(Token.Type.SYMBOL, at + Character.charCount(c));
        }
    }

    private boolean form(int c) {
        for (Syntax.Form form : syntax.forms) {
            if (form.starts().indexOf(c) >= 0) {
                Matcher matcher = form.pattern().matcher(text).region(at, text.length());
                if (matcher.useTransparentBounds(true).lookingAt() && matcher.end() > at) {
                    emit(form.type(), matcher.end());
                    return true;
                }
            }
        }
        return false;
    }

    private boolean entry() {
        for (Syntax.Entry entry : syntax.entries.getOrDefault(text.charAt(at), List.of())) {
            if (text.startsWith(entry.open(), at)) {
                switch (entry.shape()) {
                    case SYMBOL -> emit(Token.Type.SYMBOL, at + entry.open().length());
                    case LINE_COMMENT -> moveTo(endOf(at, c -> c != '\n'));
                    case COMMENT -> moveTo(endOfSpan(entry, at + entry.open().length()));
                    case STRING ->
                        emit(
                                Token.Type.STRING,
                                endOfSpan(entry, at + entry.open().length()));
                    case TEMPLATE -> template(entry);
                }
                return true;
            }
        }
        return false;
    }

    private void template(Syntax.Entry entry) {
        int end = endOfSpan(entry, at + entry.open().length());
        while (text.charAt(end - 1) == '{') {
            emit(Token.Type.STRING, end - 1);
            int outside = depth;
            do {
                step();
            } while (at < text.length() && depth > outside);
            end = endOfSpan(entry, at);
        }
        emit(Token.Type.STRING, end);
    }

    private int endOfSpan(Syntax.Entry entry, int from) {
        boolean comment = entry.shape() == Syntax.Shape.COMMENT;
        boolean quoted = false;
        int open = 1;
        int i = from;
        while (i < text.length()) {
            char c = text.charAt(i);
            if (quoted || (c == '"' && comment && syntax.stringsInComments)) {
                quoted ^= c == '"';
                i++;
            } else if (c == '\\' && entry.escape() == Syntax.Escape.BACKSLASH) {
                i += 2;
            } else if (c == '{' && entry.shape() == Syntax.Shape.TEMPLATE) {
                return i + 1;
            } else if (text.startsWith(entry.close(), i)) {
                i += entry.close().length();
                if (entry.escape() == Syntax.Escape.DOUBLING && text.startsWith(entry.close(), i)) {
                    i += entry.close().length();
                } else if (--open == 0) {
                    return i;
                }
            } else if (entry.nests() && text.startsWith(entry.open(), i)) {
                open++;
                i += entry.open().length();
            } else {
                i++;
            }
        }
        if (comment && syntax.openEndedComments) {
            return text.length();
        }
        throw new CannotCheck(path + ":" + line + " opens a " + (comment ? "comment" : "string")
                + " that never ends. Close it, or exclude the file.");
    }

    private int endOfName() {
        int end = endOf(text.offsetByCodePoints(at, 1), syntax.namePart);
        while (syntax.dotted
                && end + 1 < text.length()
                && text.charAt(end) == '.'
                && syntax.nameStart.test(text.codePointAt(end + 1))) {
            end = endOf(text.offsetByCodePoints(end, 2), syntax.namePart);
        }
        return end;
    }

    private int endOf(int from, IntPredicate part) {
        int end = from;
        while (end < text.length() && part.test(text.codePointAt(end))) {
            end += Character.charCount(text.codePointAt(end));
        }
        return end;
    }

    private void emit(Token.Type type, int end) {
        String written = text.substring(at, end);
        String word = syntax.synonyms.getOrDefault(written, written);
        boolean same = word.equals(written);
        Token.Type read =
                same ? type : syntax.nameStart.test(word.codePointAt(0)) ? Token.Type.NAME : Token.Type.SYMBOL;
        Token token = new Token(read, word, line, at - lineStart, at != lastEnd, line != lastLine);
        tokens.add(token);
        depth = Math.max(0, depth + token.nesting());
        if (depth > Source.MAX_DEPTH) {
            throw new CannotCheck(
                    path + ":" + line + " is nested beyond the limit of 1,000. Flatten it, or exclude it.");
        }
        moveTo(end);
        lastEnd = end;
        lastLine = line;
    }

    private void moveTo(int end) {
        for (; at < end; at++) {
            if (text.charAt(at) == '\n') {
                line++;
                lineStart = at + 1;
            }
        }
    }
}
