package dev.fluxpoint.lang.kani;

import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.crate.Lexicon;
import dev.fluxpoint.lang.crate.Notation;
import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What can be told of a piece of Rust from its tokens alone. */
final class Shapes {
    static final Set<String> BLOCKS = Tokens.words("if for while loop match unsafe {");

    private Shapes() {}

    static int endOfStatement(List<Token> code, int from) {
        boolean braced = BLOCKS.contains(Tokens.at(code, from))
                || Tokens.at(code, from).matches("fn|struct|enum|impl|trait")
                || Tokens.at(code, from + 1).equals("!");
        int at = from;
        while (at < code.size()) {
            int next = Words.after(code, at);
            if (code.get(at).is(";")
                    || (braced && code.get(at).is("{") && !Tokens.at(code, next).matches("else|in|[.=]"))) {
                return next;
            }
            at = next;
        }
        return at;
    }

    /** The parts of a tuple, be it a value, a type or a pattern; nothing for anything else. */
    static List<List<Token>> components(List<Token> code) {
        boolean enclosed = Tokens.at(code, 0).equals("(") && Words.after(code, 0) == code.size();
        List<List<Token>> parts = enclosed ? Notation.list(Words.inside(code, 0)) : List.of();
        return parts.size() > 1 ? parts : List.of();
    }

    /** Whether the brace opens a loop that, once entered, has no way out and no means to alter its condition. */
    static boolean neverEnds(List<Token> code, int brace) {
        List<Token> body = Words.inside(code, brace);
        if (body.stream().anyMatch(token -> token.text().matches("break|return|\\?"))) {
            return false;
        }
        List<Token> head = code.subList(0, brace);
        Set<String> touched = Binder.names(body);
        boolean fixed = Tokens.find(head, 0, token -> token.is("let") || token.is("(")) == brace
                && Binder.names(head).stream().noneMatch(touched::contains);
        return Tokens.at(code, brace - 1).equals("loop")
                || (Tokens.at(code, 0).equals("while") && (fixed || body.isEmpty()));
    }

    static boolean isCallee(List<Token> code, int at) {
        String word = Lexicon.last(Tokens.at(code, at));
        return at >= 0
                && (word.equals(">") ? !code.get(at).spaced() : word.matches("[a-z_]\\w*"))
                && (word.equals(">") || !Variables.separates(code.get(at)));
    }

    static boolean isStruct(List<Token> code, int brace) {
        List<Token> inner = Words.inside(code, brace);
        return Lexicon.last(Tokens.at(code, brace - 1)).matches("[A-Z]\\w*")
                && (Tokens.at(inner, 1).matches("[:,]") || (inner.size() == 1 && !BLOCKS.contains(Tokens.at(code, 0))));
    }

    /** The closure of {@code any_where} is given a reference. */
    static List<Token> withoutDereference(List<Token> code, String variable) {
        List<Token> kept = new ArrayList<>();
        for (int i = 0; i < code.size(); i++) {
            boolean prefix = i == 0
                    || Variables.separates(code.get(i - 1))
                    || code.get(i - 1).nesting() > 0;
            if (!(prefix && code.get(i).is("*") && Tokens.at(code, i + 1).equals(variable))) {
                kept.add(code.get(i));
            }
        }
        return kept;
    }

    /** With {@code unwrap()} for each {@code expect("...")}. */
    static List<Token> withoutMessages(List<Token> code) {
        List<Token> plain = new ArrayList<>();
        for (int i = 0; i < code.size(); i++) {
            if (isExpect(code, i)) {
                plain.add(Words.respelt(code.get(i), "unwrap"));
            } else if (!isExpect(code, i - 2)) {
                plain.add(code.get(i));
            }
        }
        return plain;
    }

    private static boolean isExpect(List<Token> code, int at) {
        return Tokens.at(code, at).equals("expect")
                && Tokens.at(code, at - 1).equals(".")
                && Tokens.at(code, at + 2).startsWith("\"")
                && Tokens.at(code, at + 3).equals(")");
    }

    /** A closure's body in braces, and any other code as it is. */
    static List<Token> withBraces(List<Token> code) {
        int bar = Tokens.at(code, 0).equals("move") ? 1 : 0;
        int body = 1 + (Tokens.at(code, bar).equals("||") ? bar : Tokens.find(code, bar + 1, "|"));
        if (!Tokens.at(code, bar).matches("\\|\\|?")
                || body >= code.size()
                || Tokens.at(code, body).matches("\\{|->")) {
            return code;
        }
        int end = body
                + Notation.list(Tokens.from(code, body)).stream()
                        .findFirst()
                        .orElse(List.of())
                        .size();
        List<Token> braced = new ArrayList<>(code);
        braced.add(end, Words.symbol("}"));
        braced.add(body, Words.symbol("{"));
        return braced;
    }

    /** The fields of a struct's value, each with its label. */
    static List<Token> fields(List<Token> code) {
        List<Token> labelled = new ArrayList<>();
        for (List<Token> field : Notation.list(code)) {
            labelled.addAll(field.size() == 1 ? List.of(field.get(0), Words.symbol(":"), field.get(0)) : field);
            labelled.add(Words.symbol(","));
        }
        return labelled;
    }
}
