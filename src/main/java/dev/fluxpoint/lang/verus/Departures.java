package dev.fluxpoint.lang.verus;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.contract.Family;
import dev.fluxpoint.lang.kani.Kani;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.ratchet.Strength;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the code that is still there, but that its verifier no longer sees, or follows less far. */
final class Departures {
    private final String language;
    private final Revision before;
    private final Revision after;
    private final Sight was;
    private final Sight is;
    private final Verdicts verdicts = new Verdicts();

    private Departures(String language, Revision before, Revision after) {
        this.language = language;
        this.before = before;
        this.after = after;
        was = new Sight(before, language);
        is = new Sight(after, language);
    }

    static Verdicts in(String language, Revision before, Revision after, List<String> changed) {
        Departures departures = new Departures(language, before, after);
        changed.forEach(departures::inPlace);
        departures.undeclared(changed);
        departures.moved(changed);
        return departures.verdicts;
    }

    private void inPlace(String path) {
        Set<String> verified = new HashSet<>();
        Map<String, String> bounds = new HashMap<>();
        for (Fact old : before.facts(language, path)) {
            if (isStatement(old)) {
                verified.add(old.text());
            } else if (old.kind().equals(Kani.UNWIND)) {
                bounds.put(old.text(), old.parts().get(0).text());
            }
        }
        before.facts(language, path).stream()
                .filter(old -> old.kind().equals(Verus.UNVERIFIED))
                .forEach(old -> verified.remove(old.text()));
        after.facts(language, path).stream()
                .filter(now -> now.kind().matches("theorem|helper"))
                .forEach(now -> verified.remove(now.text()));
        for (Fact now : after.facts(language, path)) {
            Site site = new Site(path, now.line(), now.text());
            if (now.kind().equals(Verus.UNVERIFIED) && verified.contains(now.text())) {
                verdicts.loss(ProofRules.UNBUILT, site, now.text() + " is verified", now.text() + " is only compiled");
            } else if (now.kind().equals(Kani.UNWIND)) {
                String bound = now.parts().get(0).text();
                BigDecimal old = Strength.number(bounds.getOrDefault(now.text(), ""));
                BigDecimal lower = Strength.number(bound);
                if (old != null && lower != null && lower.compareTo(old) < 0) {
                    verdicts.loss(ProofRules.STATEMENT_CHANGED, site, "unwind(" + old + ")", "unwind(" + bound + ")");
                }
            }
        }
    }

    /** The files below a {@code mod} line that is gone, or that has gained a condition. */
    private void undeclared(List<String> changed) {
        Deque<String> open = new ArrayDeque<>();
        for (String path : changed) {
            Map<String, Set<String>> now = is.declared(path);
            was.declared(path).forEach((file, conditions) -> {
                if (!conditions.equals(now.get(file))) {
                    open.add(file);
                }
            });
        }
        Set<String> seen = new HashSet<>();
        while (!open.isEmpty()) {
            String path = open.remove();
            if (seen.add(path)) {
                open.addAll(is.declared(path).keySet());
                if (!statements(before, path).isEmpty()
                        && !statements(after, path).isEmpty()) {
                    compare(path, path);
                }
            }
        }
    }

    /** The files that statements have moved to. */
    private void moved(List<String> changed) {
        Map<String, String> origins = new HashMap<>();
        for (String path : changed) {
            Set<String> gone = statements(before, path);
            gone.removeAll(statements(after, path));
            gone.forEach(name -> origins.put(name, path));
        }
        for (String path : origins.isEmpty() ? List.<String>of() : changed) {
            Set<String> arrived = statements(after, path);
            arrived.removeAll(statements(before, path));
            Set<String> from = new TreeSet<>();
            arrived.stream().filter(origins::containsKey).map(origins::get).forEach(from::add);
            // With every name changed, a new file can only be told to follow one that is empty now.
            if (from.isEmpty() && !arrived.isEmpty() && statements(before, path).isEmpty()) {
                changed.stream()
                        .filter(old -> origins.containsValue(old)
                                && statements(after, old).isEmpty())
                        .findFirst()
                        .ifPresent(from::add);
            }
            from.forEach(origin -> compare(origin, path));
        }
    }

    /** Each by its name, and again by each of its conclusions, since it may be renamed as it moves. */
    private Set<String> statements(Revision revision, String path) {
        return Stated.in(revision, language, Set.of(path)).stream()
                .filter(stated -> path.endsWith(".rs") && isStatement(stated.fact()))
                .flatMap(stated -> Stream.concat(
                        Stream.of(stated.simpleName()),
                        stated.conclusions().stream().map(key -> "\0" + key)))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static boolean isStatement(Fact fact) {
        return fact.kind().matches("theorem|helper") && !Family.BODY.has(fact) && !Family.ASSUMED.has(fact);
    }

    private void compare(String origin, String path) {
        Sight.Chain old = was.chain(origin);
        Sight.Chain now = is.chain(path);
        // A crate's root may have any name, so a file that nothing declared may have been one, and may be one still.
        boolean ownRoot = !old.isRooted()
                && (now.top().equals(old.top())
                        || old.top().equals(origin)
                        || is.declared(old.top()).isEmpty())
                && (!origin.equals(path) || old.top().equals(path) || !now.top().equals(path));
        Set<String> conditions = new TreeSet<>(origin.equals(path) ? now.conditions() : Set.of());
        conditions.removeAll(old.conditions());
        Site site = new Site(path, 1, path);
        if (!now.isRooted() && !ownRoot) {
            verdicts.loss(ProofRules.UNBUILT, site, "built from " + old.top(), "no mod line leads to " + now.top());
        } else if (!conditions.isEmpty()) {
            verdicts.loss(
                    ProofRules.UNBUILT, site, "built from " + old.top(), "only if " + String.join(", ", conditions));
        }
    }
}
