package dev.fluxpoint.lang.proof;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The operators of a language that applies functions by juxtaposition.
 *
 * @param levels from the loosest to the tightest
 * @param rightward the infix operators that group to the right
 * @param quantifiers the words that are followed by variables and then by a body, which extends as far as it can
 */
public record Operators(List<Set<String>> levels, Set<String> rightward, String not, Set<String> quantifiers) {
    /** Reads the levels from one text, in which semicolons separate them. */
    public static Operators of(String levels, String rightward, String not, String quantifiers) {
        return new Operators(
                Stream.of(levels.split(";", -1)).map(Tokens::words).toList(),
                Tokens.words(rightward),
                not,
                Tokens.words(quantifiers));
    }

    /** -1 for a word that is no operator. */
    int level(String word) {
        for (int i = 0; i < levels.size(); i++) {
            if (levels.get(i).contains(word)) {
                return i;
            }
        }
        return -1;
    }
}
