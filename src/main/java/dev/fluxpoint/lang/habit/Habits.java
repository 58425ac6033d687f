package dev.fluxpoint.lang.habit;

import static dev.fluxpoint.lang.suite.Outline.LINE;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.suite.Outline;
import dev.fluxpoint.lang.suite.Unit;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Pairing;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hatches that ordinary code is full of. They only warn, and follow a function that is renamed and edited at once. */
public final class Habits {

    public static final Rule UNTYPED = Rule.weakened(
                    "type-check-evaded",
                    Rule.PROOF_GUARD,
                    "A value is given a type that the checker takes on trust.",
                    "The type checker no longer sees what is done with it.",
                    "Give it its real type, or narrow it with a check.")
            .warning();
    public static final Rule UNSAFE = Rule.weakened(
                    "unsafe-added",
                    Rule.PROOF_GUARD,
                    "There is more unsafe code.",
                    "The compiler does not check its use of memory.",
                    "Do it in safe code.")
            .warning();
    public static final Rule PANIC = Rule.weakened(
                    "panic-added",
                    Rule.PROOF_GUARD,
                    "Production code panics in one more place.",
                    "A case that the types ask it to handle now ends the program.",
                    "Handle the case, or return the error.")
            .warning();
    public static final Rule DISCARDED = Rule.weakened(
                    "result-discarded",
                    Rule.PROOF_GUARD,
                    "A result is assigned to `_`, or dropped by `.ok()`.",
                    "That silences the warning about an error that nobody looks at.",
                    "Handle the result, or pass it on.")
            .warning();
    public static final Rule STUBBED = Rule.weakened(
                    "code-stubbed",
                    Rule.PROOF_GUARD,
                    "A placeholder stands where code should be.",
                    "It compiles as any type, and panics when it is reached.",
                    "Write the code.")
            .warning();

    public static final Rule NON_NULL = Rule.weakened(
                    "non-null-asserted",
                    Rule.PROOF_GUARD,
                    "A value is asserted not to be null.",
                    "The compiler takes that on trust, and nothing checks it when the code runs.",
                    "Handle the missing value.")
            .warning();

    private static final Set<Rule> ALL = Set.of(UNTYPED, UNSAFE, PANIC, DISCARDED, STUBBED, NON_NULL);

    private Habits() {}

    private static boolean isHabit(Hatch hatch) {
        return ALL.contains(hatch.rule());
    }

    /**
     * The comparison without the hatches that only moved: from a declaration that is gone to one that is new, in the
     * same file. A habit is not covered by another in an outer scope, as a suppression is.
     *
     * @param everyday the rules that count only where they replace code that was there
     */
    public static Comparison forgiven(
            Comparison comparison, String language, Revision before, Revision after, Set<Rule> everyday) {
        Pairing<Hatch> exact = new Pairing<>(
                        comparison.before().hatches(), comparison.after().hatches())
                .by(hatch -> kind(hatch) + hatch.scope() + hatch.content())
                .by(hatch -> kind(hatch) + hatch.scope());
        Map<String, Set<String>> old = new HashMap<>();
        Map<String, Set<String>> now = new HashMap<>();
        Pairing<Hatch> renamed = new Pairing<>(exact.gone(), exact.added())
                .by(hatch -> hatch.content().isEmpty() ? "" : kind(hatch) + hatch.content())
                .by(
                        hatch -> after.facts(language, hatch.site().path()).isEmpty()
                                        || !keyIfAbsent(
                                                        hatch,
                                                        names(
                                                                after,
                                                                language,
                                                                hatch.site().path()))
                                                .isEmpty()
                                ? innermost(hatch)
                                : "",
                        Habits::innermost)
                .by(
                        hatch -> keyIfAbsent(
                                hatch, now.computeIfAbsent(hatch.site().path(), path -> names(after, language, path))),
                        hatch -> keyIfAbsent(
                                hatch,
                                old.computeIfAbsent(hatch.site().path(), path -> names(before, language, path))));
        Map<String, Replacements> edits = new HashMap<>();
        List<Hatch> added = renamed.added().stream()
                .filter(hatch -> !everyday.contains(hatch.rule())
                        || edits.computeIfAbsent(
                                        hatch.site().path(),
                                        path -> new Replacements(
                                                new Unit(path, before.facts(language, path)),
                                                new Unit(path, after.facts(language, path))))
                                .displaces(hatch))
                .toList();
        List<Hatch> was = new ArrayList<>(renamed.gone());
        List<Hatch> is = new ArrayList<>(added);
        // A suppression that stays still covers what is inside it.
        exact.pairs().stream().filter(pair -> !isHabit(pair.before())).forEach(pair -> {
            was.add(pair.before());
            is.add(pair.after());
        });
        return new Comparison(with(comparison.before(), was), with(comparison.after(), is));
    }

    private static String kind(Hatch hatch) {
        return hatch.rule().id() + "\0" + hatch.token() + "\0";
    }

    /** By the name of the declaration that holds it, wherever that stands. */
    private static String innermost(Hatch hatch) {
        return hatch.scope().stream()
                .skip(1)
                .filter(name -> !name.equals(LINE))
                .reduce((outer, inner) -> inner)
                .map(name -> kind(hatch) + name + hatch.scope().contains(LINE))
                .orElse("");
    }

    /** Empty unless the other revision lacks a declaration around the hatch. */
    private static String keyIfAbsent(Hatch hatch, Set<String> otherNames) {
        boolean absent =
                hatch.scope().stream().skip(1).anyMatch(name -> !name.equals(LINE) && !otherNames.contains(name));
        return absent && !otherNames.isEmpty()
                ? kind(hatch) + hatch.site().path() + hatch.scope().contains(LINE)
                : "";
    }

    private static Set<String> names(Revision revision, String language, String path) {
        return names(new Unit(path, revision.facts(language, path)));
    }

    static Set<String> names(Unit unit) {
        return unit.facts(Outline.DECLARES).stream().map(Habits::name).collect(Collectors.toSet());
    }

    static String name(Fact declaration) {
        return declaration.text().replaceFirst(" #.*", "");
    }

    private static Evidence with(Evidence evidence, List<Hatch> hatches) {
        List<Hatch> flat = hatches.stream()
                .map(hatch -> isHabit(hatch)
                        ? new Hatch(
                                hatch.rule(),
                                hatch.site(),
                                hatch.token(),
                                hatch.text(),
                                List.of(hatch.site().subject()),
                                hatch.content())
                        : hatch)
                .toList();
        return new Evidence(flat, evidence.obligations(), evidence.measures());
    }

    /** Both comparisons as one. */
    public static Comparison joined(Comparison first, Comparison second) {
        return new Comparison(joined(first.before(), second.before()), joined(first.after(), second.after()));
    }

    private static Evidence joined(Evidence first, Evidence second) {
        return new Evidence(
                Stream.concat(first.hatches().stream(), second.hatches().stream())
                        .toList(),
                Stream.concat(first.obligations().stream(), second.obligations().stream())
                        .toList(),
                Stream.concat(first.measures().stream(), second.measures().stream())
                        .toList());
    }
}
