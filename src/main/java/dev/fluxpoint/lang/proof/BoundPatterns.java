package dev.fluxpoint.lang.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The variables that are bound without a quantifier, by their indexes. */
final class BoundPatterns {
    private static final Set<String> AFTER_ELEMENT = Tokens.words("| : ∈ //");
    private static final Set<String> PATTERN_ENDS = Tokens.words("=> | :");
    private static final Set<String> BEFORE_OPERAND = Tokens.words(":: [");
    private static final Set<String> AFTER_OPERAND = Tokens.words(":: +");
    private static final Set<String> BEFORE_COMPONENT = Tokens.words(", ( ⟨ |");
    private static final Set<String> AFTER_COMPONENT = Tokens.words(", ) ⟩ ] =>");
    private static final Pattern VARIABLE = Pattern.compile("(?!(nil|none|true|false)$)\\p{Ll}.*");

    private BoundPatterns() {}

    /** The variable of a set, a subtype or a dependent pair in braces. */
    static List<Integer> builder(List<Token> tokens, int brace) {
        List<Token> inner = tokens.subList(brace + 1, Tokens.closing(tokens, brace));
        boolean builds = Tokens.find(inner, 0, token -> token.is("|") || token.is("//")) < inner.size();
        return builds && inner.get(0).isName() && AFTER_ELEMENT.contains(Tokens.at(inner, 1))
                ? List.of(brace + 1)
                : List.of();
    }

    /** Whether the word after a {@code ::} names the tail at the end of a pattern, and nothing after it uses that name. */
    static boolean isIdleTail(List<Token> tokens, int at) {
        String name = tokens.get(at).text();
        return Tokens.at(tokens, at + 1).equals("=>")
                && name.matches("(?!nil$)\\p{Ll}[^.]*")
                && !Binder.names(Tokens.from(tokens, at + 1)).contains(name);
    }

    /** A bare name may be a constructor, so only an argument, operand or component that the right side uses is a variable. */
    static List<Integer> alternative(List<Token> tokens, int bar) {
        int arrow = Tokens.find(tokens, bar + 1, token -> PATTERN_ENDS.contains(token.text()) || token.nesting() < 0);
        if (!Tokens.at(tokens, arrow).equals("=>")) {
            return List.of();
        }
        int end = Tokens.find(tokens, arrow, token -> token.is("|") || token.nesting() < 0);
        Set<String> used = Binder.names(tokens.subList(arrow, end));
        List<Integer> found = new ArrayList<>();
        for (int i = bar + 1; i < arrow; i++) {
            boolean operand = BEFORE_OPERAND.contains(Tokens.at(tokens, i - 1))
                    || AFTER_OPERAND.contains(Tokens.at(tokens, i + 1));
            boolean component = BEFORE_COMPONENT.contains(Tokens.at(tokens, i - 1))
                    && (tokens.get(i - 1).is(",") || tokens.get(i + 1).is(","))
                    && AFTER_COMPONENT.contains(Tokens.at(tokens, i + 1));
            String name = tokens.get(i).text();
            if ((operand || component || tokens.get(i - 1).isName())
                    && used.contains(name)
                    && VARIABLE.matcher(name).matches()) {
                found.add(i);
            }
        }
        return found;
    }
}
