package dev.fluxpoint.lang.suite;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Pairing;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The hatches that {@link Outline#hatch} recorded. An old one is given the scope that its declaration has now. */
final class Suppressions {
    private Suppressions() {}

    static List<Hatch> of(List<Unit> units, Map<String, Rule> rules, Renames renames, Map<String, String> moved) {
        List<Hatch> hatches = new ArrayList<>();
        for (Unit unit : units) {
            for (Fact fact : unit.facts(Outline.HATCH)) {
                List<String> names =
                        fact.parts(Outline.WITHIN).stream().map(Fact::text).toList();
                String inside = names.stream()
                        .filter(name -> !name.equals(Outline.LINE))
                        .collect(Collectors.joining(" > "));
                String subject = unit.path() + (inside.isEmpty() ? "" : "#" + inside);
                Site site = new Site(unit.path(), fact.line(), subject);
                List<String> scope = new ArrayList<>(List.of(moved.getOrDefault(unit.path(), unit.path())));
                names.forEach(name -> scope.add(renames.now(name)));
                int space = Math.max(0, fact.text().indexOf(' '));
                String token = fact.text().substring(space).strip();
                hatches.add(new Hatch(
                        Tests.rule(rules, fact.text().substring(0, space), site),
                        site,
                        token,
                        fact.part(Outline.AS).map(Fact::text).orElse(token),
                        scope,
                        fact.part(Outline.ON).map(Fact::text).orElse("")));
            }
        }
        return hatches;
    }

    /** Where the files that are gone went, by their facts or their names. */
    static Map<String, String> moves(List<Unit> before, List<Unit> after) {
        List<Unit> gone = new ArrayList<>();
        List<Unit> added = new ArrayList<>();
        for (int i = 0; i < before.size(); i++) {
            if (after.get(i).facts().isEmpty()) {
                gone.add(before.get(i));
            } else if (before.get(i).facts().isEmpty()) {
                added.add(after.get(i));
            }
        }
        Map<String, String> moved = new HashMap<>();
        new Pairing<>(gone, added)
                .by(unit -> texts(unit.facts()))
                .by(unit -> texts(unit.facts(Outline.DECLARES)).replaceAll(" #\\w+", ""))
                .by(Unit::stem)
                .pairs()
                .forEach(pair -> moved.put(pair.before().path(), pair.after().path()));
        return moved;
    }

    private static String texts(List<Fact> facts) {
        return facts.stream()
                .map(Fact::text)
                .filter(text -> !text.startsWith("$import"))
                .collect(Collectors.joining("\n"));
    }
}
