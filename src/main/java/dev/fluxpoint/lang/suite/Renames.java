package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Pairing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What a change did to the names of production code. Old tests are read with today's names. */
final class Renames {
    static final Renames NONE = new Renames(List.of(), List.of());

    private final Map<String, String> renamed = new HashMap<>();
    private final Set<String> gone = new HashSet<>();

    Renames(List<Unit> before, List<Unit> after) {
        List<String> old = declared(before);
        List<String> now = declared(after);
        Set<String> oldNames = old.stream().map(Renames::name).collect(Collectors.toSet());
        Set<String> newNames = now.stream().map(Renames::name).collect(Collectors.toSet());
        old.removeIf(each -> newNames.contains(name(each)));
        now.removeIf(each -> oldNames.contains(name(each)));
        Pairing<String> pairing =
                new Pairing<>(old, now).by(each -> each.substring(name(each).length()));
        pairing.pairs().forEach(pair -> renamed.put(name(pair.before()), name(pair.after())));
        pairing.gone().forEach(each -> gone.add(name(each)));
    }

    private static List<String> declared(List<Unit> units) {
        return units.stream()
                .flatMap(unit -> unit.facts(Outline.DECLARES).stream())
                .map(Fact::text)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static String name(String declaration) {
        return declaration.substring(0, Math.max(0, declaration.lastIndexOf(" #")));
    }

    String now(String name) {
        return renamed.getOrDefault(name, name);
    }

    /** Both sides are spelt alike, for a test may keep using another thing of the old name. */
    Renames withoutLosses() {
        Renames names = new Renames(List.of(), List.of());
        names.renamed.putAll(renamed);
        return names;
    }

    List<Term> apply(List<Term> code) {
        return renamed.isEmpty()
                ? code
                : code.stream().map(statement -> statement.rewrite(this::apply)).toList();
    }

    private Term apply(Term term) {
        if (term.is(Op.CALL, "$import")) {
            Scope.Import line = Scope.Import.of(term);
            return Code.imports(now(line.local()), line.module(), now(line.member()))
                    .at(term.line());
        }
        return term.is(Op.LITERAL) || term.is(Op.FORM) || !renamed.containsKey(term.name())
                ? term
                : Term.of(term.op(), now(term.name()), term.parts()).at(term.line());
    }

    boolean usesGone(Term value) {
        return !gone.isEmpty() && value.has(part -> !part.is(Op.LITERAL) && gone.contains(part.name()));
    }
}
