package dev.fluxpoint.evidence.cex;

import dev.fluxpoint.evidence.cex.ledger.Ledger;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.cex.pin.Pins;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules of {@code cex-check}. */
final class CexRules {
    static final Rule UNRECORDED = Rule.weakened(
            "counterexample-unrecorded",
            Counterexamples.GUARD,
            "A run found a counterexample that the ledger does not hold, or holds as retired.",
            "A later run may pass by luck, and the input is then lost.",
            "Record and pin it: `fluxpoint cex pin ID`, or `mvn fluxpoint:cex-pin`.");
    static final Rule OPEN = Rule.weakened(
            "counterexample-open",
            Counterexamples.GUARD,
            "A recorded counterexample has no regression test.",
            "Nothing checks that the input which broke the code is still handled.",
            "Pin it: `fluxpoint cex pin ID`, or `mvn fluxpoint:cex-pin`.");
    static final Rule REMOVED = Rule.weakened(
            "counterexample-removed",
            Counterexamples.GUARD,
            "A counterexample was removed from the ledger, or rewritten.",
            "Its regression test can then go unnoticed.",
            "Restore its rows in .fluxpoint-cex.jsonl.");
    static final Rule RETIRED = Rule.weakened(
            "counterexample-retired",
            Counterexamples.GUARD,
            "A counterexample was retired.",
            "It no longer needs a regression test.",
            "Remove the row that retires it, and pin it.");
    static final Rule SWEEP_WEAKENED = Rule.weakened(
            "sweep-weakened",
            Counterexamples.GUARD,
            "The sweep for counterexamples was narrowed, or may grow older.",
            "Fewer inputs are ever tried.",
            "Restore the setting in .fluxpoint-fuzz.json.");
    static final Rule SWEEP_STALE = Rule.weakened(
            "sweep-stale",
            Counterexamples.GUARD,
            "The last sweep is older than .fluxpoint-fuzz.json allows.",
            "A fixed seed tries the same inputs in every build.",
            "Run `fluxpoint cex sweep`, and commit what it writes.");

    private static final Map<Pins.Flaw, Rule> PINS = Map.of(
            Pins.Flaw.MISSING,
            Rule.weakened(
                    "pin-missing",
                    Counterexamples.GUARD,
                    "The test that pins a counterexample is not there.",
                    "The input that broke the code is no longer tried.",
                    "Restore the test, with the counterexample's id in its name."),
            Pins.Flaw.OFF,
            Rule.weakened(
                    "pin-disabled",
                    Counterexamples.GUARD,
                    "The test that pins a counterexample is switched off or inverted.",
                    "It passes whether or not the code handles the input.",
                    "Switch it on."),
            Pins.Flaw.HOLLOW,
            Rule.weakened(
                    "pin-cannot-fail",
                    Counterexamples.GUARD,
                    "The test that pins a counterexample cannot fail.",
                    "It would pass on the broken code too.",
                    "Have it check what the property checks."),
            Pins.Flaw.VALUE_LOST,
            Rule.weakened(
                    "pin-value-lost",
                    Counterexamples.GUARD,
                    "The test that pins a counterexample does not use its value.",
                    "Another input may never have failed.",
                    "Give the recorded value, as literals, to the code that the property tests."),
            Pins.Flaw.NOT_RUN,
            Rule.weakened(
                    "pin-not-run",
                    Counterexamples.GUARD,
                    "The test that pins a counterexample did not run.",
                    "A test that the build leaves out protects nothing.",
                    "Have the build run it."));

    static final List<Rule> ALL = Stream.concat(
                    Stream.of(UNRECORDED, OPEN, REMOVED, RETIRED, SWEEP_WEAKENED, SWEEP_STALE), PINS.values().stream())
            .sorted(Comparator.comparing(Rule::id))
            .toList();

    private CexRules() {}

    static Finding flawed(Row row, Pins.Flaw flaw, Site test, String detail) {
        return Finding.loss(
                Objects.requireNonNull(PINS.get(flaw)),
                new Site(test.path(), test.line(), row.id()),
                detail,
                row.summary(),
                "");
    }

    static Optional<Finding> flawed(Row row, Pins.Standing pin) {
        return pin.flaw().map(flaw -> flawed(row, flaw, pin.site(), pin.detail()));
    }

    static Finding unrecorded(Row row) {
        return Finding.loss(
                UNRECORDED, new Site(Ledger.FILE, 0, row.id()), "Its id is " + row.id() + ".", "", row.summary());
    }

    /** Worded the same against any "before", so that one decision serves the baseline and every ref. */
    static Finding retired(Site site, String summary) {
        return Finding.loss(RETIRED, site, "", summary, "retired");
    }
}
