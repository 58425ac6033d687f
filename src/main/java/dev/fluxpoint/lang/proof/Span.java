package dev.fluxpoint.lang.proof;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** A run of tokens that never changes. Its parts share its array, so cutting a part of a part costs nothing more. */
public final class Span extends AbstractList<Token> implements RandomAccess {
    private final Token[] tokens;
    private final int start;
    private final int size;

    Span(Token[] tokens, int start, int size) {
        this.tokens = tokens;
        this.start = start;
        this.size = size;
    }

    /** Copies, unless they are a span already. */
    public static Span of(List<Token> tokens) {
        return tokens instanceof Span span
                ? span
                : new Span(tokens.toArray(new Token[tokens.size()]), 0, tokens.size());
    }

    @Override
    public Token get(int index) {
        return tokens[start + Objects.checkIndex(index, size)];
    }

    /** As {@link Tokens#closing}. */
    int closing(int open) {
        Token[] all = tokens;
        int end = start + size;
        int depth = 0;
        for (int i = start + open; i < end; i++) {
            depth += all[i].nesting();
            if (depth <= 0) {
                return i - start;
            }
        }
        return size;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Object[] toArray() {
        return Arrays.copyOfRange(tokens, start, start + size, Object[].class);
    }

    @Override
    public Span subList(int from, int to) {
        return new Span(tokens, start + Objects.checkFromToIndex(from, to, size), to - from);
    }
}
