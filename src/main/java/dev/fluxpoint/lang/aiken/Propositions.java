package dev.fluxpoint.lang.aiken;

import dev.fluxpoint.ratchet.Proposition;
import dev.fluxpoint.ratchet.Relation;
import dev.fluxpoint.ratchet.Strength;
import java.util.ArrayList;
import java.util.List;

/** Reads the key of a {@link Term} back as what it says of a value. */
final class Propositions {
    private Propositions() {}

    /** @param branch goes before the value, which is another one in each branch */
    static Proposition of(String key, String branch) {
        List<String> parts = parts(key);
        if (parts.size() > 2 && parts.get(0).equals(Term.OR)) {
            return Proposition.anyOf(
                    parts.stream().skip(1).map(choice -> of(choice, branch)).toList());
        }
        if (parts.size() != 3) {
            return Proposition.of(branch + key, Relation.HOLDS);
        }
        String left = parts.get(1);
        String right = parts.get(2);
        return switch (parts.get(0)) {
            case Checks.UNDER -> of(right, left);
            case "==" -> Proposition.of(branch + left, Relation.EQUAL, right);
            case "!=" -> Proposition.of(branch + left, Relation.NOT_EQUAL, right);
            case "<" ->
                Strength.number(left) == null
                        ? Proposition.of(branch + left, Relation.BELOW, right)
                        : Proposition.of(branch + right, Relation.ABOVE, left);
            case "<=" ->
                Strength.number(left) == null
                        ? Proposition.of(branch + left, Relation.AT_MOST, right)
                        : Proposition.of(branch + right, Relation.AT_LEAST, left);
            default -> Proposition.of(branch + key, Relation.HOLDS);
        };
    }

    /** The head and the arguments. */
    static List<String> parts(String key) {
        List<String> words = List.of(key.split(" ", -1));
        List<String> parts = new ArrayList<>();
        int depth = 0;
        int start = 1;
        for (int i = 1; i < words.size() - 1; i++) {
            depth += words.get(i).equals("(") ? 1 : words.get(i).equals(")") ? -1 : 0;
            if (depth == 0) {
                parts.add(String.join(" ", words.subList(start, i + 1)));
                start = i + 1;
            }
        }
        return parts;
    }
}
