package dev.fluxpoint.lang.proof;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;

/** Cuts one text into tokens, as its {@link Syntax} says. */
final class Lexer {
    private final Syntax syntax;
    private final String path;
    private final String text;
    private final char[] chars;
    private final Spellings spellings;
    private final Matcher[] matchers;
    private Token[] tokens;
    private int count;
    private int at;
    private int line = 1;
    private int lineStart;
    private int lastEnd = -1;
    private int lastLine;
    private int depth;

    Lexer(Syntax syntax, String path, String text, Consumer<Token> vocabulary) {
        this.syntax = syntax;
        this.path = path;
        this.text = text;
        this.chars = text.toCharArray();
        this.matchers = new Matcher[syntax.forms.size()];
        this.spellings = new Spellings(syntax, chars, vocabulary);
        this.tokens = new Token[16 + chars.length / 4];
    }

    Span all() {
        while (at < chars.length) {
            if (chars[at] == ' ') {
                at++;
            } else {
                step();
            }
        }
        return new Span(tokens, 0, count);
    }

    private void step() {
        int c = codePoint(at);
        if (c == ' '
                || c == '\n'
                || ((c < ' ' || c > '~') && (Character.isWhitespace(c) || Character.isSpaceChar(c)))) {
            moveTo(at + 1);
        } else if (syntax.mayOpen(chars[at], at + 1 < chars.length ? chars[at + 1] : ' ') && (form(c) || entry())) {
            return;
        } else if (syntax.startsName(c)) {
            emit(Token.Type.NAME, endOfName());
        } else if (c >= '0' && c <= '9') {
            emit(Token.Type.NUMBER, endOf(at, d -> d < 128 && (Character.isLetterOrDigit(d) || d == '_')));
        } else {
            emit(Token.Type.SYMBOL, at + Character.charCount(c));
        }
    }

    private boolean form(int c) {
        for (int i = 0; i < matchers.length; i++) {
            Syntax.Form form = syntax.forms.get(i);
            if (form.starts().indexOf(c) >= 0) {
                if (matchers[i] == null) {
                    matchers[i] = form.pattern().matcher(text).useTransparentBounds(true);
                }
                Matcher matcher = matchers[i].region(at, chars.length);
                if (matcher.lookingAt() && matcher.end() > at) {
                    emit(form.type(), matcher.end());
                    return true;
                }
            }
        }
        return false;
    }

    private boolean entry() {
        for (Syntax.Entry entry : syntax.entries(chars[at])) {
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
            } while (at < chars.length && depth > outside);
            end = endOfSpan(entry, at);
        }
        emit(Token.Type.STRING, end);
    }

    private int endOfSpan(Syntax.Entry entry, int from) {
        boolean comment = entry.shape() == Syntax.Shape.COMMENT;
        char opener = entry.open().charAt(0);
        char closer = entry.close().charAt(0);
        boolean quoted = false;
        int open = 1;
        int i = from;
        while (i < chars.length) {
            char c = chars[i];
            if (!quoted && c != '"' && c != '\\' && c != '{' && c != opener && c != closer) {
                i++;
            } else if (quoted || (c == '"' && comment && syntax.stringsInComments)) {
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
            return chars.length;
        }
        throw new CannotCheck(path + ":" + line + " opens a " + (comment ? "comment" : "string")
                + " that never ends. Close it, or exclude the file.");
    }

    private int endOfName() {
        int end = endOfPart(at);
        while (syntax.dotted && end + 1 < chars.length && chars[end] == '.' && syntax.startsName(codePoint(end + 1))) {
            end = endOfPart(end + 1);
        }
        return end;
    }

    /** The first character is known to start a name. */
    private int endOfPart(int start) {
        int end = start;
        int c = codePoint(start);
        do {
            end = syntax.endOfAsciiName(chars, end + Character.charCount(c));
            c = end < chars.length ? codePoint(end) : 0;
        } while (c > '~' && syntax.namePart.test(c));
        return end;
    }

    private int endOf(int from, IntPredicate part) {
        int end = from;
        while (end < chars.length && part.test(chars[end])) {
            end++;
        }
        return end;
    }

    private int codePoint(int index) {
        return chars[index] < Character.MIN_SURROGATE ? chars[index] : text.codePointAt(index);
    }

    private void emit(Token.Type type, int end) {
        Token token = spellings.of(type, at, end).at(line, at - lineStart, at != lastEnd, line != lastLine);
        if (count == tokens.length) {
            tokens = Arrays.copyOf(tokens, 2 * count);
        }
        tokens[count++] = token;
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
        char[] all = chars;
        for (int i = at; i < end; i++) {
            if (all[i] == '\n') {
                line++;
                lineStart = i + 1;
            }
        }
        at = end;
    }
}
