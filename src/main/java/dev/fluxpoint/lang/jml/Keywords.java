package dev.fluxpoint.lang.jml;

import dev.fluxpoint.lang.proof.Tokens;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The words of JML, in the spellings of OpenJML and of KeY. */
final class Keywords {
    static final Set<String> JAVA_MODIFIERS = Tokens.words("public protected private static final abstract native"
            + " synchronized transient volatile strictfp default sealed");
    static final Set<String> PURE = Tokens.words("pure strictly_pure spec_pure no_state heap_free");
    static final Set<String> SWITCHES = Tokens.words("skipesc skiprac code_java_math code_bigint_math");
    static final Set<String> OF_CLASS =
            Tokens.words("invariant constraint initially represents axiom invariant_free represents_free");
    static final Set<String> SEPARATORS = Tokens.words("also implies_that for_example {| |}");

    private static final Set<String> OTHER_MODIFIERS = Tokens.words("model ghost helper nullable non_null instance"
            + " nullable_by_default non_null_by_default spec_public spec_protected two_state immutable function code"
            + " code_safe_math spec_java_math spec_safe_math spec_bigint_math uninitialized monitored peer rep"
            + " readonly query secret inline extract");
    private static final Set<String> CLAUSES = Tokens.words("requires ensures signals signals_only assignable"
            + " accessible diverges old forall assume assert nowarn measured_by decreases loop_invariant"
            + " loop_assignable loop_decreases callable captures when duration working_space determines recommends"
            + " set in maps readable writable monitors_for unreachable show use check split reachable breaks"
            + " continues returns halt");
    private static final Map<String, String> SYNONYMS = Map.ofEntries(
            Map.entry("pre", "requires"),
            Map.entry("post", "ensures"),
            Map.entry("exsures", "signals"),
            Map.entry("modifies", "assignable"),
            Map.entry("modifiable", "assignable"),
            Map.entry("modifying", "assignable"),
            Map.entry("assigns", "assignable"),
            Map.entry("assigning", "assignable"),
            Map.entry("writes", "assignable"),
            Map.entry("writing", "assignable"),
            Map.entry("reads", "accessible"),
            Map.entry("maintaining", "loop_invariant"),
            Map.entry("maintains", "loop_invariant"),
            Map.entry("decreasing", "decreases"),
            Map.entry("loop_modifies", "loop_assignable"),
            Map.entry("loop_writes", "loop_assignable"),
            Map.entry("loop_assigns", "loop_assignable"));

    private Keywords() {}

    /** Its usual spelling. A redundant clause is checked like any other. */
    static String usual(String word) {
        String plain = word.replace("_redundantly", "").replace("behaviour", "behavior");
        String stem = plain.replace("_free", "");
        return SYNONYMS.containsKey(stem) ? plain.replace(stem, SYNONYMS.get(stem)) : plain;
    }

    static boolean isModifier(String word) {
        return PURE.contains(word) || SWITCHES.contains(word) || OTHER_MODIFIERS.contains(word);
    }

    /** Whether it starts something that ends in a semicolon. */
    static boolean isClause(String word) {
        String stem = usual(word).replace("_free", "");
        return CLAUSES.contains(stem) || OF_CLASS.contains(stem);
    }

    /** Whether it starts or divides the cases of a specification. */
    static boolean isHeading(String word) {
        return SEPARATORS.contains(word) || word.endsWith("behavior") || word.endsWith("behaviour") || isExample(word);
    }

    private static boolean isExample(String word) {
        return word.equals("example") || word.equals("normal_example") || word.equals("exceptional_example");
    }

    /** Whether an annotation may start with it. */
    static boolean starts(String word) {
        return isClause(word) || isModifier(word) || isHeading(word) || JAVA_MODIFIERS.contains(word);
    }

    /** The modifier that an annotation of OpenJML stands for, such as {@code non_null} for {@code NonNull}. */
    static String ofAnnotation(String name) {
        String lower = name.replaceAll("(?<=[a-z])(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
        return lower.replace("skip_", "skip");
    }
}
