package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.Rereading;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Pairing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a change did to the names of production code. Old tests are read with today's names. */
final class Renames {
    static final Renames NONE = new Renames(List.of(), List.of());

    private final Map<String, String> renamed = new HashMap<>();
    private final Set<String> gone = new HashSet<>();
    /** The old names that now belong to another declaration. */
    private final Set<String> inherited = new HashSet<>();

    Renames(List<Unit> before, List<Unit> after) {
        List<String> old = declared(before);
        List<String> now = declared(after);
        Set<String> oldNames = names(old);
        Set<String> newNames = names(now);
        old.removeIf(each -> newNames.contains(name(each)));
        now.removeIf(each -> oldNames.contains(name(each)));
        Pairing<String> pairing = new Pairing<>(old, now).by(Renames::digest);
        pairing.pairs().forEach(pair -> renamed.put(name(pair.before()), name(pair.after())));
        pairing.gone().forEach(each -> gone.add(name(each)));
    }

    /** The renames, if one of them gives a declaration the name that another had. */
    static Optional<Renames> handedOver(List<Unit> before, List<Unit> after) {
        List<String> old = declared(before);
        List<String> now = declared(after);
        Map<String, String> names = new HashMap<>();
        new Pairing<>(old, now)
                .by(each -> each)
                .by(Renames::digest)
                .pairs()
                .forEach(pair -> names.merge(
                        name(pair.before()),
                        name(pair.after()),
                        (one, other) -> one.equals(other) ? one : name(pair.before())));
        names.entrySet().removeIf(name -> name.getKey().equals(name.getValue()));
        Rereading.keepOneToOne(names, names(old), names(now));
        Renames renames = new Renames(before, after);
        names.values().stream().filter(names::containsKey).forEach(renames.inherited::add);
        renames.renamed.putAll(names);
        renames.gone.removeAll(names.keySet());
        return renames.inherited.isEmpty() ? Optional.empty() : Optional.of(renames);
    }

    private static Set<String> names(List<String> declarations) {
        return declarations.stream().map(Renames::name).collect(Collectors.toSet());
    }

    private static String digest(String declaration) {
        return declaration.substring(name(declaration).length());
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
        names.renamed.keySet().removeAll(inherited);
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
