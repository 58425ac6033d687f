package dev.fluxpoint.lang.kani;

import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.crate.Formulas;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The local variables of one call, each standing for the value that it holds. */
final class Variables {
    private final Deque<Map<String, List<Token>>> blocks = new ArrayDeque<>(List.of(new HashMap<>()));
    private final Set<String> mutable = new HashSet<>();

    void enter() {
        blocks.push(new HashMap<>());
    }

    void leave() {
        blocks.pop();
    }

    Optional<List<Token>> get(String name) {
        return blocks.stream()
                .map(block -> block.get(name))
                .filter(Objects::nonNull)
                .findFirst();
    }

    void bind(String name, List<Token> value) {
        blocks.element().put(name, operand(value));
    }

    /** Binds each variable of a pattern to its part of the value. */
    void match(List<Token> pattern, List<Token> value) {
        List<Token> names = pattern.stream().filter(Formulas::isVariable).toList();
        boolean whole = pattern.stream().allMatch(Token::isName);
        for (int i = 0; i < names.size(); i++) {
            bind(names.get(i).text(), whole ? value : Words.concat(operand(value), List.of(Words.name("%" + i))));
            if (pattern.stream().anyMatch(token -> token.is("mut"))) {
                mutable.add(names.get(i).text());
            }
        }
    }

    /** Binds the variables of a loop, a closure or an arm, and gives the pattern without their names. */
    List<Token> open(List<Token> pattern) {
        List<Token> spelt = new ArrayList<>();
        boolean type = false;
        for (Token token : pattern) {
            type = token.is(":") ? Tokens.find(pattern, 0, "{") == pattern.size() : type && !token.is(",");
            boolean binds = !type && Formulas.isVariable(token) && !token.text().matches("[iu](\\d+|size)|bool");
            Token word = binds ? Words.name("%" + blocks.size() + "_" + spelt.size()) : token;
            if (binds) {
                bind(token.text(), List.of(word));
            }
            spelt.add(word);
        }
        return spelt;
    }

    boolean isMutable(String name) {
        return mutable.contains(name);
    }

    void assign(String name, List<Token> value) {
        blocks.stream()
                .filter(block -> block.containsKey(name))
                .findFirst()
                .ifPresent(block -> block.put(name, operand(value)));
    }

    /** In brackets, if an operator beside it could take it apart. */
    static List<Token> operand(List<Token> value) {
        boolean loose = Tokens.find(value, 0, Variables::separates) < value.size();
        return loose && !value.get(0).is("&") ? Words.bracketed(value) : value;
    }

    /** Whether a word stands between operands. */
    static boolean separates(Token token) {
        return token.type() == Token.Type.SYMBOL
                ? token.nesting() == 0 && !token.text().matches("[.?!⟨⟩]|::")
                : token.text().matches("as|in|if|else|match|while|return");
    }
}
