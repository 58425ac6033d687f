package dev.fluxpoint.lang.contract;

import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Builds lists of tokens that no file holds. */
public final class Words {
    private Words() {}

    public static Token symbol(String text) {
        return new Token(Token.Type.SYMBOL, text, 0, 0, !text.equals(")"), false);
    }

    public static Token name(String text) {
        return new Token(Token.Type.NAME, text, 0, 0, true, false);
    }

    /** The same token, spelt otherwise. */
    public static Token respelt(Token token, String text) {
        return new Token(token.type(), text, token.line(), token.column(), token.spaced(), token.first());
    }

    public static List<Token> bracketed(List<Token> tokens) {
        List<Token> all = new ArrayList<>(List.of(symbol("(")));
        all.addAll(tokens);
        all.add(symbol(")"));
        return all;
    }

    /** Each operand in brackets, with the operator between them. */
    public static List<Token> joined(List<List<Token>> operands, String operator) {
        List<Token> all = new ArrayList<>();
        for (List<Token> operand : operands) {
            if (!all.isEmpty()) {
                all.add(symbol(operator));
            }
            all.addAll(bracketed(operand));
        }
        return all;
    }

    public static List<Token> concat(List<Token> first, List<Token> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** What stands inside the bracket at that index. */
    public static List<Token> inside(List<Token> tokens, int open) {
        return open >= tokens.size() || tokens.get(open).nesting() <= 0
                ? List.of()
                : tokens.subList(open + 1, Tokens.closing(tokens, open));
    }

    /** The index after the token or the pair of brackets at that index, at most the size. */
    public static int after(List<Token> tokens, int at) {
        return Math.min(Tokens.closing(tokens, at) + 1, tokens.size());
    }

    /** The index of the {@code >} that closes the {@code <} at {@code open}, or the size. */
    public static int closingAngle(List<Token> tokens, int open) {
        int depth = 0;
        for (int i = open; i < tokens.size(); i = after(tokens, i)) {
            depth += tokens.get(i).is("<") ? 1 : tokens.get(i).is(">") ? -1 : 0;
            if (depth == 0) {
                return i;
            }
        }
        return tokens.size();
    }

    /** Cuts a list of types or parameters at the commas that are outside angle brackets too. */
    public static List<List<Token>> typeList(List<Token> tokens) {
        List<List<Token>> pieces = new ArrayList<>();
        int start = 0;
        int at = 0;
        while (at < tokens.size()) {
            if (tokens.get(at).is(",")) {
                pieces.add(tokens.subList(start, at));
                start = at + 1;
            }
            at = after(tokens, tokens.get(at).is("<") ? closingAngle(tokens, at) : at);
        }
        pieces.add(Tokens.from(tokens, start));
        pieces.removeIf(List::isEmpty);
        return pieces;
    }
}
