package dev.fluxpoint.lang.contract;

import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** The premises and conclusions of one function, as they are gathered. A repeated clause counts once. */
public final class Contract {
    private final String name;
    private final int line;
    private final String text;
    private final Map<String, Clause> parameters = new LinkedHashMap<>();
    private final Map<String, Clause> premises = new LinkedHashMap<>();
    private final Map<String, Clause> conclusions = new LinkedHashMap<>();

    public Contract(String name, int line, String text) {
        this.name = name;
        this.line = line;
        this.text = text;
    }

    /** Premises that count only where something is promised, so that other signatures are free to change. */
    public Contract over(List<Clause> typed) {
        return add(typed, parameters);
    }

    public Contract requires(List<Clause> clauses) {
        return add(clauses, premises);
    }

    public Contract ensures(List<Clause> clauses) {
        return add(clauses, conclusions);
    }

    public boolean promises() {
        return !conclusions.isEmpty();
    }

    /** Whether a postcondition gives the result outright, which leaves the body nothing to say. */
    public boolean fixesResult() {
        return conclusions.keySet().stream().anyMatch(key -> key.matches("\\$r (==|<==>) .*|.* == \\$r"));
    }

    /** One spelling of it all, for the hatch by which it is assumed. */
    public String assumption() {
        return String.join(" && ", new TreeSet<>(premises.keySet())) + " ==> "
                + String.join(" && ", new TreeSet<>(conclusions.keySet()));
    }

    public Declaration as(Role role) {
        Declaration declaration = new Declaration(role, name, line).text(text);
        parameters.values().forEach(declaration::premise);
        premises.values().forEach(declaration::premise);
        return declaration.conclusions(List.copyOf(conclusions.values()));
    }

    public Fact as(Family family) {
        return as(Role.THEOREM).family(family.id()).fact();
    }

    /** A function that promises nothing is still verified to be safe under its preconditions. */
    public Fact safety() {
        String simpleName = name.substring(name.lastIndexOf('.') + 1);
        return new Contract(name, line, simpleName + " " + text)
                .requires(List.copyOf(premises.values()))
                .ensures(List.of(Clause.of("safe:" + Digest.of(simpleName))))
                .as(Family.SAFETY);
    }

    /** The key of a conclusion that allows only what it lists, such as a frame: a shorter list says more. */
    public static String only(String what, Collection<String> allowed) {
        return what + ContractLanguage.ONLY + String.join(ContractLanguage.BETWEEN, new TreeSet<>(allowed));
    }

    private Contract add(List<Clause> clauses, Map<String, Clause> into) {
        clauses.stream()
                .filter(clause -> !clause.key().equals("true"))
                .forEach(clause -> into.putIfAbsent(clause.key(), clause));
        return this;
    }
}
