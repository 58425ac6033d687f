package dev.fluxpoint.lang.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * How a language names a value at the head of a formula, as in {@code LET top == Cap IN n <= top}.
 *
 * @param barriers the words under which a value may mean something else than its name does
 */
public record Abbreviation(String opener, String defines, String body, Set<String> barriers) {
    private static final Set<String> LABELS = Tokens.words(": := |->");
    private static final int LONGEST = 500;

    /** With the value in the place of its name, if the formula opens with its only abbreviation; otherwise itself. */
    public List<Token> expanded(List<Token> formula) {
        List<Token> tokens = Tokens.bare(formula);
        if (!Tokens.at(tokens, 0).equals(opener) || !Tokens.at(tokens, 2).equals(defines) || tokens.size() > LONGEST) {
            return formula;
        }
        int end = Tokens.find(tokens, 3, body);
        if (end == tokens.size()
                || Tokens.from(tokens, 3).stream().anyMatch(token -> token.is(opener) || token.is(defines))
                || Tokens.from(tokens, end).stream().anyMatch(token -> barriers.contains(token.text()))) {
            return formula;
        }
        List<Token> expanded = new ArrayList<>();
        for (int i = end + 1; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (!token.is(tokens.get(1).text()) || Tokens.at(tokens, i - 1).equals(".")) {
                expanded.add(token);
            } else if (LABELS.contains(Tokens.at(tokens, i + 1))) {
                return formula;
            } else {
                expanded.addAll(bracketed(tokens.subList(3, end), token));
            }
        }
        return expanded;
    }

    private static List<Token> bracketed(List<Token> value, Token place) {
        if (value.size() == 1) {
            return value;
        }
        List<Token> tokens = new ArrayList<>(List.of(place.as("(")));
        tokens.addAll(value);
        tokens.add(place.as(")"));
        return tokens;
    }
}
