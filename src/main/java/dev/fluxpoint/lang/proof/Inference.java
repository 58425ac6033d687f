package dev.fluxpoint.lang.proof;

import java.util.List;
import java.util.Set;

/**
 * Whether a type that is written out is the one that would have been inferred. Where numbers are coerced unasked,
 * another type may be accepted just as well, and says something else.
 *
 * @param numbers the types whose arithmetic differs, or that have few values
 * @param usual the type of a number of which nothing else is known
 * @param neutral the types that cannot be reached by a coercion
 */
public record Inference(Set<String> numbers, String usual, Set<String> neutral) {
    /** The note that lists the types in the signature of a definition. */
    public static final String SIGNATURE = "signature";

    /** @param evident the words of the statement without the annotation, and of the signatures of what it names */
    boolean agrees(List<String> type, Set<String> evident) {
        List<String> known = evident.stream().filter(numbers::contains).toList();
        if (type.stream().anyMatch(numbers::contains) && !type.containsAll(known)) {
            return false;
        }
        return type.stream()
                .filter(word -> word.matches("\\p{L}.+"))
                .allMatch(word -> evident.contains(word) || neutral.contains(word) || word.equals(usual));
    }
}
