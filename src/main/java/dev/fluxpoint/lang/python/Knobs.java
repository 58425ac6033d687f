package dev.fluxpoint.lang.python;

import static dev.fluxpoint.lang.build.BuildRules.CHECK_RECONFIGURED;
import static dev.fluxpoint.lang.build.BuildRules.CHECK_RELAXED;
import static dev.fluxpoint.lang.build.BuildRules.CHECK_SKIPPED;
import static dev.fluxpoint.lang.build.BuildRules.EXEMPTION_ADDED;
import static dev.fluxpoint.lang.build.BuildRules.LINT_DISABLED;
import static dev.fluxpoint.lang.build.BuildRules.MUTANTS_EXCLUDED;
import static dev.fluxpoint.lang.build.BuildRules.RESULT_IGNORED;
import static dev.fluxpoint.lang.build.BuildRules.TESTS_DESELECTED;
import static dev.fluxpoint.lang.build.BuildRules.TESTS_EXCLUDED;
import static dev.fluxpoint.lang.build.BuildRules.TESTS_RETRIED;
import static dev.fluxpoint.lang.build.BuildRules.TESTS_SKIPPED;
import static dev.fluxpoint.lang.build.BuildRules.THRESHOLD_LOWERED;
import static dev.fluxpoint.lang.build.Sense.LAX_IF_TRUE;
import static dev.fluxpoint.lang.build.Sense.STRICT_IF_TRUE;

import dev.fluxpoint.lang.build.Sense;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.settings.Knob;
import java.util.List;

/** What each setting of Python's tools means. */
final class Knobs {
    /** What mypy's {@code strict} switches on. */
    static final List<String> STRICT_MYPY = List.of(
            "disallow_any_generics",
            "disallow_subclassing_any",
            "disallow_untyped_calls",
            "disallow_untyped_defs",
            "disallow_incomplete_defs",
            "check_untyped_defs",
            "disallow_untyped_decorators",
            "warn_redundant_casts",
            "warn_unused_ignores",
            "warn_return_any",
            "no_implicit_reexport",
            "strict_equality",
            "extra_checks");

    private static final Sense SEVERITY = new Sense(
            word -> switch (word) {
                case "true", "error" -> 1;
                case "false", "none", "information", "hint", "warning" -> -1;
                default -> Double.NaN;
            },
            0);

    static final List<Knob> ALL = List.of(
            Knob.hatches("pytest", "-k|-m|deselect|ignore|ignore_glob|norecursedirs", TESTS_EXCLUDED),
            Knob.duties("pytest", "path|testpaths|python_(files|classes|functions)", TESTS_DESELECTED),
            Knob.level(
                    "pytest", "collect_?only|setup_(only|plan)|fixtures|markers|help|-h", TESTS_SKIPPED, LAX_IF_TRUE),
            Knob.level("pytest", "last_failed|sw_skip|stepwise_skip", TESTS_EXCLUDED, LAX_IF_TRUE),
            Knob.level("pytest", "no_cov|optimize", CHECK_SKIPPED, LAX_IF_TRUE),
            Knob.hatches("pytest", "overriding", CHECK_RECONFIGURED),
            Knob.hatches("pytest", "-p", CHECK_SKIPPED),
            Knob.level(
                    "pytest",
                    "suppress_(no_test|tests_failed)_exit_code|snapshot_update|force_regen",
                    RESULT_IGNORED,
                    LAX_IF_TRUE),
            Knob.level("pytest", "reruns|retries", TESTS_RETRIED, Sense.ceiling(0)),
            Knob.level(
                    "pytest",
                    "timeout",
                    JavaRules.TIMEOUT,
                    new Sense(seconds -> Sense.number(seconds) == 0 ? 0 : 1 / Sense.number(seconds), 0)),
            Knob.level(Plugins.HYPOTHESIS, "max_examples", JavaRules.FEWER_RUNS, Sense.floor(100)),
            Knob.hatches("pytest", "hypothesis_seed", JavaRules.FEWER_RUNS),
            Knob.level(
                    "pytest",
                    "strict_\\w+|doctest_modules|cov|mypy|warnings_are_errors",
                    CHECK_RELAXED,
                    STRICT_IF_TRUE),
            Knob.hatches("pytest", "filterwarnings", JavaRules.SUPPRESSED),
            Knob.hatches("pytest", "ignored_warnings", CHECK_RELAXED),
            Knob.level("coverage", "fail_under", THRESHOLD_LOWERED, Sense.floor(0)),
            Knob.level("coverage", "branch", CHECK_RELAXED, STRICT_IF_TRUE),
            Knob.hatches("coverage", "omit|exclude_lines|partial_\\w+", EXEMPTION_ADDED)
                    .onceAdopted(),
            Knob.duties("coverage", "source|include", CHECK_RELAXED).onceAdopted(),
            Knob.level("mypy", "ignore_errors", LINT_DISABLED, LAX_IF_TRUE),
            Knob.level("mypy", "ignore_missing_imports", JavaRules.SUPPRESSED, LAX_IF_TRUE)
                    .onceAdopted(),
            Knob.level("mypy", "strict_optional|warn_no_return", LINT_DISABLED, Sense.LAX_IF_FALSE)
                    .onceAdopted(),
            Knob.level("mypy", "implicit_optional|allow_redefinition|allow_untyped_globals", LINT_DISABLED, LAX_IF_TRUE)
                    .onceAdopted(),
            Knob.level(
                            "mypy",
                            "follow_imports",
                            LINT_DISABLED,
                            Sense.scale("normal", "skip", "silent", "normal", "error"))
                    .onceAdopted(),
            Knob.level(
                    "mypy",
                    "disallow_\\w+|warn_(?!unused_configs)\\w+|check_untyped_defs|strict_equality|extra_checks|no_implicit_reexport",
                    CHECK_RELAXED,
                    STRICT_IF_TRUE),
            Knob.hatches("mypy", "disable_error_code|waived", LINT_DISABLED).onceAdopted(),
            Knob.duties("mypy", "enable_error_code|files|path|packages", CHECK_RELAXED),
            Knob.level(
                    "pyright",
                    "typeCheckingMode",
                    CHECK_RELAXED,
                    Sense.scale("standard", "off", "basic", "standard", "strict", "recommended", "all")),
            Knob.level("pyright", "report[A-Z]\\w+", LINT_DISABLED, SEVERITY).onceAdopted(),
            Knob.level("pyright", "warnings|strict[A-Z]\\w+", CHECK_RELAXED, STRICT_IF_TRUE),
            Knob.duties("pyright", "strict|include|path", CHECK_RELAXED),
            Knob.level("pylint", "fail_under", THRESHOLD_LOWERED, Sense.floor(10))
                    .onceAdopted(),
            Knob.hatches("pylint", "disable", LINT_DISABLED).onceAdopted(),
            Knob.hatches("pylint|pyright", "ignore(_paths|_patterns)?", EXEMPTION_ADDED)
                    .onceAdopted(),
            Knob.duties("ruff|flake8", "select", CHECK_RELAXED).onceAdopted(),
            Knob.hatches("ruff|flake8", "ignore", LINT_DISABLED).onceAdopted(),
            Knob.hatches("ruff|flake8", "per_file_ignores", JavaRules.SUPPRESSED)
                    .onceAdopted(),
            Knob.hatches("ruff|flake8|mypy|pyright", "exclude", EXEMPTION_ADDED).onceAdopted(),
            Knob.level("ruff|flake8|pylint", "exit_zero", RESULT_IGNORED, LAX_IF_TRUE),
            Knob.hatches("mutmut", "do_not_mutate", MUTANTS_EXCLUDED).onceAdopted(),
            Knob.duties("mutmut", "paths_to_mutate", MUTANTS_EXCLUDED).onceAdopted(),
            Knob.level("tox", "ignore_outcome", RESULT_IGNORED, LAX_IF_TRUE));

    private Knobs() {}
}
