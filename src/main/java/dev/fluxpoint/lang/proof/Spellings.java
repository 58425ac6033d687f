package dev.fluxpoint.lang.proof;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The distinct words of one text. Each is cut out and looked up once, however often it occurs. */
final class Spellings {
    private record Seen(
            int start,
            int length,
            int hash,
            Token.Type type,
            Token token,
            @Nullable Seen next) {}

    private final Syntax syntax;
    private final char[] text;
    private final Consumer<Token> vocabulary;
    private final @Nullable Seen[] table;

    Spellings(Syntax syntax, char[] text, Consumer<Token> vocabulary) {
        this.vocabulary = vocabulary;
        this.syntax = syntax;
        this.text = text;
        this.table = new Seen[Integer.highestOneBit(text.length / 8 + 1)];
    }

    /** The word in that range, or its synonym, at no place. */
    Token of(Token.Type type, int start, int end) {
        char[] all = text;
        int hash = 0;
        for (int i = start; i < end; i++) {
            hash = 31 * hash + all[i];
        }
        int bucket = (hash ^ (hash >>> 16)) & (table.length - 1);
        for (Seen seen = table[bucket]; seen != null; seen = seen.next) {
            if (seen.hash == hash
                    && seen.type == type
                    && seen.length == end - start
                    && (seen.length == 1 || isAt(seen, start))) {
                return seen.token;
            }
        }
        Token token = read(type, new String(text, start, end - start));
        table[bucket] = new Seen(start, end - start, hash, type, token, table[bucket]);
        vocabulary.accept(token);
        return token;
    }

    private boolean isAt(Seen seen, int start) {
        int same = 0;
        while (same < seen.length && text[seen.start + same] == text[start + same]) {
            same++;
        }
        return same == seen.length;
    }

    private Token read(Token.Type type, String written) {
        String word = syntax.synonyms.getOrDefault(written, written);
        Token.Type read = word.equals(written)
                ? type
                : syntax.nameStart.test(word.codePointAt(0)) ? Token.Type.NAME : Token.Type.SYMBOL;
        return new Token(read, word, 0, 0, false, false);
    }
}
