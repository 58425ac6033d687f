package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Rereading;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Rule;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Runs, on both sides, the tests that a change can reach. */
final class Linker {
    private Linker() {}

    static Comparison link(SuiteLanguage language, Revision before, Revision after, Set<String> changed) {
        String id = language.id();
        List<String> edited = changed.stream().filter(language::reads).sorted().toList();
        List<Unit> oldUnits = units(before, id, edited);
        List<Unit> newUnits = units(after, id, edited);
        Function<Renames, Comparison> under = renames -> link(language, before, after, oldUnits, newUnits, renames);
        Comparison byName = under.apply(new Renames(oldUnits, newUnits));
        return Renames.handedOver(oldUnits, newUnits)
                .map(renames -> Rereading.orElse(byName, () -> under.apply(renames)))
                .orElse(byName);
    }

    private static Comparison link(
            SuiteLanguage language,
            Revision before,
            Revision after,
            List<Unit> oldUnits,
            List<Unit> newUnits,
            Renames renames) {
        String id = language.id();
        List<String> edited = oldUnits.stream().map(Unit::path).toList();
        Keywords keywords = Keywords.of(id, before, after, renames.apply(code(oldUnits)), code(newUnits));
        Program old = new Program(before, id, language.dialect(before), renames, keywords);
        Program now = new Program(after, id, language.dialect(after), renames.withoutLosses(), keywords);
        Set<String> reached = new TreeSet<>(reach(old, edited));
        reached.addAll(reach(now, edited));
        Map<String, Rule> rules = rules(language);
        List<Obligation> was = obligations(old, rules, reached);
        List<Obligation> is = obligations(now, rules, reached);
        return new Comparison(
                new Evidence(
                        Suppressions.of(oldUnits, rules, renames, Suppressions.moves(oldUnits, newUnits)),
                        Copies.withoutDeleted(was, is, old),
                        List.of()),
                new Evidence(Suppressions.of(newUnits, rules, renames, Map.of()), is, List.of()));
    }

    static Map<String, Rule> rules(Language language) {
        return language.rules().stream().collect(Collectors.toMap(Rule::id, rule -> rule, (a, b) -> a));
    }

    private static List<Unit> units(Revision revision, String id, List<String> paths) {
        return paths.stream()
                .map(path -> new Unit(path, revision.facts(id, path)))
                .toList();
    }

    private static List<Term> code(List<Unit> units) {
        return units.stream().flatMap(unit -> unit.code().stream()).toList();
    }

    /** The edited files, and those that use their test code, however indirectly. */
    private static Set<String> reach(Program program, List<String> edited) {
        Set<String> reached = new HashSet<>(edited);
        Set<String> asked = new HashSet<>();
        Set<String> frontier = new HashSet<>(edited);
        while (!frontier.isEmpty()) {
            program.revision.prefetch(program.language, frontier);
            Set<String> words = new HashSet<>();
            for (String path : frontier) {
                Unit unit = program.unit(path);
                if (unit.hasCode()) {
                    words.addAll(program.dialect.handles(unit));
                }
            }
            words.removeIf(word -> !asked.add(word));
            frontier = new HashSet<>(program.revision.mentioning(program.language, words));
            frontier.removeIf(path -> !reached.add(path));
        }
        edited.forEach(path -> reached.addAll(program.dialect.affectedBy(path)));
        return reached;
    }

    private static List<Obligation> obligations(Program program, Map<String, Rule> rules, Set<String> paths) {
        program.revision.prefetch(program.language, paths);
        Tests tests = new Tests(program, rules);
        return paths.stream()
                .filter(path -> program.unit(path).hasCode())
                .flatMap(path -> tests.of(path).stream())
                .map(Tests.Outcome::obligation)
                .toList();
    }
}
