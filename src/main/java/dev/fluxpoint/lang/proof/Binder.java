package dev.fluxpoint.lang.proof;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * One parameter or hypothesis.
 *
 * @param name empty when it has none
 * @param type empty when it is left to inference
 * @param instance whether it stands in square brackets
 */
public record Binder(String name, List<Token> type, boolean instance) {
    private static final Set<String> COLONS = Tokens.words(": :=");

    /** Reads {@code a (b c : T) [C a]}, or {@code a b : T}. */
    public static List<Binder> in(List<Token> tokens) {
        int colon = Tokens.find(tokens, 0, ":");
        List<Binder> binders = new ArrayList<>();
        for (int i = 0; i < colon; i = Tokens.closing(tokens, i) + 1) {
            Token token = tokens.get(i);
            if (token.nesting() > 0) {
                List<Token> inner = tokens.subList(i + 1, Tokens.closing(tokens, i));
                boolean instance = token.is("[") || Tokens.at(tokens, i - 1).equals("`");
                binders.addAll(group(inner, instance));
            } else if (token.isName()) {
                binders.add(new Binder(token.text(), Tokens.from(tokens, colon + 1), false));
            }
        }
        return binders;
    }

    private static List<Binder> group(List<Token> inner, boolean instance) {
        int colon = Tokens.find(inner, 0, COLONS);
        if (colon == inner.size() && instance) {
            return List.of(new Binder("", inner, true));
        }
        List<Token> type = Tokens.from(inner, Tokens.at(inner, colon).equals(":") ? colon + 1 : colon);
        if (colon == inner.size() && Tokens.at(inner, 0).equals("{")) {
            return in(inner);
        }
        List<Binder> binders = new ArrayList<>(colon);
        for (int i = 0; i < colon; i++) {
            if (inner.get(i).isName()) {
                binders.add(new Binder(inner.get(i).text(), type, instance));
            }
        }
        return binders;
    }

    /** The names in a formula that may be variables: of a dotted name, the first part. */
    public static Set<String> names(List<Token> formula) {
        Set<String> names = new LinkedHashSet<>();
        Span tokens = Span.of(formula);
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.isName() && !token.head().equals("_")) {
                names.add(token.head());
            }
        }
        return names;
    }

    public String text() {
        String typed = name.isEmpty() || type.isEmpty() ? name + Tokens.text(type) : name + " : " + Tokens.text(type);
        return instance ? "[" + typed + "]" : "(" + typed + ")";
    }
}
