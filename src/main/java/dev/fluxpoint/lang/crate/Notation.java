package dev.fluxpoint.lang.crate;

import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Rewrites the formulas of Verus, Prusti and plain Rust in the one notation that {@link Formulas} cuts and spells. */
public final class Notation {
    static final String LAMBDA = "λ";
    static final String LET = "let!";

    private static final Set<String> QUANTIFIERS = Tokens.words("forall exists choose");
    private static final Set<String> ENDS_OPERAND = Tokens.words("@ ? > =>");

    private Notation() {}

    /** Cuts at the commas that are not between the bars of a closure or in the arguments of a type. */
    public static List<List<Token>> list(List<Token> tokens) {
        List<List<Token>> pieces = new ArrayList<>();
        int start = 0;
        int at = 0;
        while (at < tokens.size()) {
            if (tokens.get(at).is(",")) {
                pieces.add(tokens.subList(start, at));
                start = at + 1;
            } else if (opensClosure(tokens, at)) {
                at = Tokens.find(tokens, at + 1, "|");
            } else if (opensTypes(tokens, at)) {
                at = Words.closingAngle(tokens, at + 1);
            }
            at = Words.after(tokens, at);
        }
        pieces.add(Tokens.from(tokens, start));
        pieces.removeIf(List::isEmpty);
        return pieces;
    }

    public static boolean opensClosure(List<Token> tokens, int at) {
        if (!Tokens.at(tokens, at).equals("|")) {
            return false;
        }
        String before = Tokens.at(tokens, at - 1);
        return before.equals("move") || QUANTIFIERS.contains(before) || awaitsOperand(tokens, at);
    }

    public static boolean opensTypes(List<Token> tokens, int at) {
        return Tokens.at(tokens, at).equals("::") && Tokens.at(tokens, at + 1).equals("<");
    }

    private static boolean awaitsOperand(List<Token> tokens, int at) {
        if (at == 0) {
            return true;
        }
        Token before = tokens.get(at - 1);
        return before.type() == Token.Type.SYMBOL && before.nesting() >= 0 && !ENDS_OPERAND.contains(before.text());
    }

    /** Without triggers, proof blocks and trailing commas; a binder ends in {@code ::}. */
    static List<Token> plain(List<Token> tokens) {
        List<Token> out = new ArrayList<>();
        int at = 0;
        while (at < tokens.size()) {
            int next = Attribute.after(tokens, at);
            at = next > at ? next : step(tokens, at, out);
        }
        if (Tokens.at(out, out.size() - 1).equals(",")) {
            out.remove(out.size() - 1);
        }
        return bullets(bullets(out, "|||"), "&&&");
    }

    private static int step(List<Token> tokens, int at, List<Token> out) {
        Token token = tokens.get(at);
        String next = Tokens.at(tokens, at + 1);
        if (token.is("proof") && next.equals("{")) {
            return Words.after(tokens, at + 1);
        }
        if (QUANTIFIERS.contains(token.text())
                && next.equals("(")
                && Tokens.at(tokens, at + 2).equals("|")) {
            List<Token> closure = list(Words.inside(tokens, at + 1)).get(0);
            out.addAll(Words.bracketed(plain(Words.concat(List.of(token), closure))));
            return Words.after(tokens, at + 1);
        }
        if (opensTypes(tokens, at)) {
            int close = Words.closingAngle(tokens, at + 1);
            out.addAll(types(tokens.subList(at + 1, Words.after(tokens, close))));
            return close + 1;
        }
        if (opensClosure(tokens, at)) {
            int close = Tokens.find(tokens, at + 1, "|");
            if (!QUANTIFIERS.contains(Tokens.at(tokens, at - 1))) {
                out.add(token.as(LAMBDA));
            }
            out.addAll(types(tokens.subList(at + 1, close)));
            out.add(Words.symbol("::"));
            return close + 1;
        }
        if ((token.is("<") || token.is(">"))
                && token.is(next)
                && !tokens.get(at + 1).spaced()) {
            out.add(token.as(next + next));
            return at + 2;
        }
        if (token.nesting() > 0) {
            group(tokens, at, out);
        } else if (token.is("let")
                && next.matches("[a-z_(]\\w*")
                && !Tokens.at(tokens, at - 1).equals("if")) {
            out.add(token.as(LET));
        } else if (!token.is(",") || !Tokens.at(out, out.size() - 1).equals("}")) {
            out.add(token.is("::") ? token.as(".") : token);
        }
        return Words.after(tokens, at);
    }

    private static void group(List<Token> tokens, int open, List<Token> out) {
        List<Token> inner = plain(Words.inside(tokens, open));
        if (tokens.get(open).is("{") && awaitsOperand(out, out.size())) {
            out.addAll(Words.bracketed(inner));
            return;
        }
        out.add(tokens.get(open));
        out.addAll(inner);
        out.addAll(tokens.subList(Tokens.closing(tokens, open), Words.after(tokens, open)));
    }

    /** With angle brackets that nest, and without lifetimes. */
    static List<Token> types(List<Token> tokens) {
        List<Token> out = new ArrayList<>();
        for (Token token : tokens) {
            if (token.is(">") && Tokens.at(out, out.size() - 1).equals(",")) {
                out.remove(out.size() - 1);
            }
            if (!token.isName() || !token.text().startsWith("'")) {
                out.add(token.is("<") ? token.as("⟨") : token.is(">") ? token.as("⟩") : token);
            }
        }
        return out;
    }

    /** Verus's bullets bind more loosely than any other operator. */
    private static List<Token> bullets(List<Token> tokens, String bullet) {
        int first = Tokens.find(tokens, 0, bullet);
        if (first == tokens.size()) {
            return tokens;
        }
        int start = 0;
        for (int i = Tokens.find(tokens, 0, ";"); i < first; i = Tokens.find(tokens, start, ";")) {
            start = i + 1;
        }
        List<List<Token>> operands = Tokens.split(Tokens.from(tokens, start), bullet, Set.of()).stream()
                .map(operand -> bullets(operand, "&&&"))
                .toList();
        return Words.concat(tokens.subList(0, start), Words.joined(operands, bullet.substring(1)));
    }
}
