package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;
import java.util.stream.Stream;

/** The rules of Java's tests, and one more. */
public final class SuiteRules {
    public static final Rule FOCUSED = Rule.weakened(
            "test-focused",
            Rule.PROOF_GUARD,
            "A test is marked to run alone.",
            "The runner skips the tests around it, and the build stays green.",
            "Remove the mark, and fix the code that fails the other tests.");

    public static final List<Rule> ALL = Stream.concat(
                    JavaRules.ALL.stream().filter(rule -> !rule.id().equals(JavaRules.CHECK_REMOVED.id())),
                    Stream.of(FOCUSED))
            .toList();

    private SuiteRules() {}

    /** These and a language's own. */
    public static List<Rule> with(Rule... own) {
        return Stream.concat(ALL.stream(), Stream.of(own)).toList();
    }
}
