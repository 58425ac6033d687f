package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.build.BuildRules;
import dev.fluxpoint.lang.habit.Habits;
import dev.fluxpoint.lang.suite.SuiteRules;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;

/** The rules that Python's evidence names. */
final class PythonRules {
    static final Rule AGREEABLE = Rule.weakened(
            "equality-rigged",
            Rule.PROOF_GUARD,
            "An object compares equal to everything.",
            "Every assertion that compares it passes.",
            "Compare the real values.");

    static final List<Rule> ALL =
            SuiteRules.with(AGREEABLE, Habits.UNTYPED, BuildRules.TESTS_EXCLUDED, BuildRules.RESULT_IGNORED);

    private PythonRules() {}
}
