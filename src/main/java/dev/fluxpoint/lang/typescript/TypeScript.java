package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.BuildRules;
import dev.fluxpoint.lang.habit.Habits;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.suite.Dialect;
import dev.fluxpoint.lang.suite.SuiteLanguage;
import dev.fluxpoint.lang.suite.SuiteRules;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** TypeScript and JavaScript: tests, suppressions, snapshots, and the settings of the compiler and the runners. */
public final class TypeScript extends SuiteLanguage {
    static final String ID = "typescript";

    static final Rule SNAPSHOT = Rule.changed(
                    "snapshot-changed",
                    Rule.SPEC_GUARD,
                    "A stored snapshot is rewritten, or gone while its test stays.",
                    "It may follow a deliberate change, or it may have been regenerated from a bug.",
                    "Restore the snapshot, unless the output was meant to change.")
            .warning();

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return SuiteRules.with(
                Habits.UNTYPED,
                Habits.NON_NULL,
                SNAPSHOT,
                BuildRules.LINT_DISABLED,
                BuildRules.EXEMPTION_ADDED,
                BuildRules.TESTS_SKIPPED,
                BuildRules.TESTS_EXCLUDED,
                BuildRules.TESTS_RETRIED,
                BuildRules.RESULT_IGNORED,
                BuildRules.CHECK_REMOVED,
                BuildRules.CHECK_RELAXED,
                BuildRules.THRESHOLD_LOWERED);
    }

    @Override
    public boolean reads(String path) {
        return Role.of(path) != Role.NONE;
    }

    @Override
    public List<Fact> read(Source source) {
        return switch (Role.of(source.path())) {
            case SCRIPT -> ScriptReader.read(source);
            case SNAPSHOT -> Snapshots.read(source);
            case RUNNER, LINTER, COMPILER, PACKAGE -> SettingsReader.read(source);
            case PIPELINE -> Pipelines.read(source);
            case NONE -> List.of();
        };
    }

    @Override
    protected Dialect dialect(Revision revision) {
        return new Frameworks(revision);
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        List<String> edited = changed.stream().filter(this::reads).sorted().toList();
        if (edited.isEmpty()) {
            return Comparison.NONE;
        }
        Comparison tests =
                Habits.forgiven(super.link(before, after, changed), ID, before, after, Set.of(Habits.NON_NULL));
        List<Hatch> opened = new ArrayList<>(tests.after().hatches());
        // A new test may well hand over a wrong type on purpose.
        Set<String> fresh = subjects(tests.after());
        fresh.removeAll(subjects(tests.before()));
        opened.removeIf(hatch -> !hatch.rule().equals(JavaRules.SILENCED)
                && fresh.contains(hatch.site().subject()));
        opened.addAll(new Loosening(before, after).of(edited));
        List<Obligation> was = new ArrayList<>(tests.before().obligations());
        List<Obligation> is = new ArrayList<>(tests.after().obligations());
        was.addAll(Snapshots.of(before, edited, changed));
        is.addAll(Snapshots.of(after, edited, changed));
        return new Comparison(
                new Evidence(tests.before().hatches(), was, List.of()), new Evidence(opened, is, List.of()));
    }

    private static Set<String> subjects(Evidence evidence) {
        return evidence.obligations().stream()
                .map(test -> test.site().subject())
                .collect(Collectors.toCollection(HashSet::new));
    }
}
