package dev.fluxpoint.lang.proof;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Spells the formulas of one declaration so that the names of bound variables do not count. Parameters are given to
 * {@link #bind}; a variable that a formula binds itself is found by the language's table, and lasts to the end of
 * the enclosing bracket.
 */
public final class BoundNames {
    /**
     * How a language binds variables inside a formula.
     *
     * @param openers the words that are followed by variables, such as {@code forall}; the opening brace stands for set-builder notation, and the bar for the patterns of a match
     * @param enders the words that end the list of variables, such as {@code ::}; if the comma is not one of them, it
     *     separates variables
     */
    public record Binders(Set<String> openers, Set<String> enders) {}

    private static final String[] NUMBERS =
            IntStream.range(0, 32).mapToObj(number -> "$" + number).toArray(String[]::new);

    private final Binders binders;
    private final Map<String, String> parameters = new HashMap<>();
    private final StringBuilder words = new StringBuilder(128);
    private final Locals locals = new Locals();
    private int count;

    public BoundNames(Binders binders) {
        this.binders = binders;
    }

    /** The same names, to which others can be added apart. */
    BoundNames inner() {
        BoundNames inner = new BoundNames(binders);
        inner.parameters.putAll(parameters);
        inner.count = count;
        return inner;
    }

    /** Numbers the next parameter, and gives its spelling. */
    public String bind(String name) {
        return bindAs(name, number(++count));
    }

    private static String number(int parameter) {
        return parameter < NUMBERS.length ? NUMBERS[parameter] : "$" + parameter;
    }

    /** Gives a name a spelling of the caller's choice. */
    public String bindAs(String name, String spelling) {
        parameters.put(name, spelling);
        return spelling;
    }

    /** Numbers the variables in the patterns of a formula, each of which runs from an opener to an arrow. */
    public void bindPatterns(List<Token> formula, Set<String> openers, String arrow, Predicate<String> variable) {
        List<String> pattern = null;
        for (Token token : formula) {
            if (token.isIn(openers)) {
                pattern = new ArrayList<>();
            } else if (pattern != null && token.is(arrow)) {
                pattern.stream().filter(name -> !parameters.containsKey(name)).forEach(this::bind);
                pattern = null;
            } else if (token.is("when") || token.is(":") || token.is("=")) {
                pattern = null;
            } else if (pattern != null && token.isName() && variable.test(token.text())) {
                pattern.add(token.text());
            }
        }
    }

    public Clause clause(List<Token> formula) {
        return new Clause(key(formula), Tokens.text(formula));
    }

    public String key(List<Token> formula) {
        Span tokens = Span.of(Tokens.bare(formula));
        if (tokens.size() == 1 && tokens.get(0).head().equals(tokens.get(0).text())) {
            String word = tokens.get(0).text();
            return tokens.get(0).isName() ? parameters.getOrDefault(word, word) : word;
        }
        words.setLength(0);
        return spelt(tokens);
    }

    /** The parameter that is to be bound next, with its type. */
    String typed(List<Token> type) {
        words.setLength(0);
        words.append(number(count + 1)).append(type.isEmpty() ? " : _" : " : ");
        return spelt(Span.of(Tokens.bare(type)));
    }

    private String spelt(Span tokens) {
        locals.clear();
        int depth = 0;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            depth += token.nesting();
            locals.leave(depth);
            if (token.isIn(binders.openers)) {
                for (int variable : variables(tokens, i)) {
                    locals.declare(tokens.get(variable).text(), variable, depth);
                }
            }
            if (i > 0) {
                words.append(' ');
            }
            int number = locals.declaredAt(i);
            if (number >= 0) {
                words.append('%').append(number);
            } else if (i > 0
                    && tokens.get(i - 1).is("::")
                    && binders.openers.contains("|")
                    && BoundPatterns.isIdleTail(tokens, i)) {
                words.append('_');
            } else if (token.isName()
                    && (token.spaced() || !Tokens.at(tokens, i - 1).equals("."))) {
                spell(token, locals.meantBy(token.head(), i));
            } else {
                words.append(token.text());
            }
        }
        return words.toString();
    }

    private void spell(Token name, int local) {
        if (local >= 0) {
            words.append('%').append(local);
        } else {
            words.append(parameters.getOrDefault(name.head(), name.head()));
        }
        if (name.head().length() < name.text().length()) {
            words.append(name.text(), name.head().length(), name.text().length());
        }
    }

    /** The indexes of the variables that the token at {@code opener} binds. */
    private List<Integer> variables(List<Token> tokens, int opener) {
        if (tokens.get(opener).is("{")) {
            return BoundPatterns.builder(tokens, opener);
        }
        if (tokens.get(opener).is("|")) {
            return BoundPatterns.alternative(tokens, opener);
        }
        List<Integer> found = new ArrayList<>();
        int depth = 0;
        int typedAt = -1;
        // Coq puts a quote before a pattern that stands for a variable.
        int first = Tokens.at(tokens, opener + 1).equals("'")
                        && Tokens.at(tokens, opener + 2).equals("(")
                ? opener + 2
                : opener + 1;
        for (int i = first; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            depth += token.nesting();
            if (depth < 0 || (depth == 0 && token.nesting() == 0 && token.isIn(binders.openers) && typedAt < 0)) {
                break;
            } else if (depth == 0 && token.isIn(binders.enders)) {
                return found;
            } else if (depth < typedAt || (depth == 0 && token.is(","))) {
                typedAt = -1;
            } else if (typedAt < 0 && token.isName() && !token.is("in")) {
                found.add(i);
            } else if (typedAt < 0 && !token.is(",") && (token.nesting() == 0 || token.is("["))) {
                typedAt = depth;
            }
        }
        return List.of();
    }
}
