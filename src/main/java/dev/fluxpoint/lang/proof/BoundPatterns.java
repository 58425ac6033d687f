package dev.fluxpoint.lang.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The variables that are bound without a quantifier, by their indexes. */
final class BoundPatterns {
    private BoundPatterns() {}

    /** The variable of a set, a subtype or a dependent pair in braces. */
    static List<Integer> builder(List<Token> tokens, int brace) {
        List<Token> inner = tokens.subList(brace + 1, Tokens.closing(tokens, brace));
        boolean builds = Tokens.find(inner, 0, token -> token.is("|") || token.is("//")) < inner.size();
        return builds && inner.get(0).isName() && Tokens.at(inner, 1).matches("[|:∈]|//")
                ? List.of(brace + 1)
                : List.of();
    }

    /** Whether it names the tail of a list at the end of a pattern, and nothing after it uses that name. */
    static boolean isIdleTail(List<Token> tokens, int at) {
        String name = tokens.get(at).text();
        return Tokens.at(tokens, at - 1).equals("::")
                && Tokens.at(tokens, at + 1).equals("=>")
                && name.matches("(?!nil$)\\p{Ll}[^.]*")
                && !Binder.names(Tokens.from(tokens, at + 1)).contains(name);
    }

    /** A bare name may be a constructor, so only an argument, operand or component that the right side uses is a variable. */
    static List<Integer> alternative(List<Token> tokens, int bar) {
        int arrow = Tokens.find(tokens, bar + 1, token -> token.text().matches("=>|[|:]") || token.nesting() < 0);
        if (!Tokens.at(tokens, arrow).equals("=>")) {
            return List.of();
        }
        int end = Tokens.find(tokens, arrow, token -> token.is("|") || token.nesting() < 0);
        Set<String> used = Binder.names(tokens.subList(arrow, end));
        List<Integer> found = new ArrayList<>();
        for (int i = bar + 1; i < arrow; i++) {
            boolean operand = Tokens.at(tokens, i - 1).matches("::|\\[")
                    || Tokens.at(tokens, i + 1).matches("::|\\+");
            boolean component = Tokens.at(tokens, i - 1).matches("[,(⟨|]")
                    && (tokens.get(i - 1).is(",") || tokens.get(i + 1).is(","))
                    && Tokens.at(tokens, i + 1).matches("[,)⟩\\]]|=>");
            String name = tokens.get(i).text();
            if ((operand || component || tokens.get(i - 1).isName())
                    && used.contains(name)
                    && name.matches("(?!(nil|none|true|false)$)\\p{Ll}.*")) {
                found.add(i);
            }
        }
        return found;
    }
}
