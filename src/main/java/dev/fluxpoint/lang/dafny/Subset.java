package dev.fluxpoint.lang.dafny;

import dev.fluxpoint.lang.proof.BoundNames;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.lang.proof.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A subset type is recorded whole. To be compared, it is cut as a predicate's body is. */
final class Subset {
    private static final Pattern CONSTRAINED = Pattern.compile("(\\$1(?: : [^|]+)?) \\| (.+)");
    private static final Pattern NUMBERED = Pattern.compile("(?<![^ ])([$%])(p?\\d+)(?![^ ])");

    private Subset() {}

    /** Its base type and each conjunct of its constraint; of anything else, the conclusions as they are. */
    static List<String> conclusions(Stated stated) {
        List<String> recorded = stated.conclusions();
        Matcher subset = CONSTRAINED.matcher(stated.isDefinition() && recorded.size() == 1 ? recorded.get(0) : "");
        if (!subset.matches()) {
            return recorded;
        }
        String named = NUMBERED.matcher(subset.group(2))
                .replaceAll(number -> (number.group(1).equals("$") ? "value'" : "bound'") + number.group(2));
        BoundNames names = new BoundNames(Grammar.BINDERS);
        names.bind("value'1");
        List<Token> constraint = Spellings.of(Grammar.SYNTAX.lex(stated.path(), named));
        List<String> parts = new ArrayList<>(List.of(subset.group(1)));
        Grammar.CONNECTIVES
                .conjuncts(constraint, tokens -> Grammar.key(names, tokens))
                .forEach(clause -> parts.add(clause.key()));
        return parts;
    }
}
