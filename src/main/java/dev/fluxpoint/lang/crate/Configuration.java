package dev.fluxpoint.lang.crate;

import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The {@code cfg} names that a verifier sets, by which it is decided what that verifier sees. */
public enum Configuration {
    VERUS("verus_keep_ghost verus_keep_ghost_body verus_only verus"),
    KANI("kani"),
    PRUSTI("prusti \"prusti\""),
    ANY("verus_keep_ghost verus_keep_ghost_body verus_only verus kani prusti \"prusti\"");

    /** The condition that never holds. */
    public static final String NEVER = "false";

    private final String names;

    Configuration(String names) {
        this.names = " " + names + " ";
    }

    /** What must hold besides, for code under these attributes to be compiled; {@link #NEVER} may be among it. */
    public Set<String> conditions(List<Attribute> attributes) {
        Set<String> open = new TreeSet<>();
        for (Attribute attribute : attributes) {
            if (attribute.is("cfg") && applies(attribute)) {
                open.addAll(open(attribute.arguments()));
            } else if (attribute.is(Attribute.MACRO)) {
                open.add(Tokens.key(attribute.arguments()) + "!");
            }
        }
        return open;
    }

    /** What must hold besides, for the attribute to be there. */
    public Set<String> conditions(Attribute attribute) {
        Set<String> open = new TreeSet<>();
        attribute.conditions().forEach(condition -> open.addAll(open(condition)));
        return open;
    }

    public boolean hides(Item item) {
        return conditions(item.allAttributes()).contains(NEVER);
    }

    /** Whether it may be there when this verifier runs. */
    public boolean applies(Attribute attribute) {
        return !conditions(attribute).contains(NEVER);
    }

    /** Whether the condition cannot hold when this verifier runs. */
    public boolean rulesOut(List<Token> condition) {
        return open(condition).contains(NEVER);
    }

    /** As premises, in words that reach no definition. */
    public static List<Clause> premises(Set<String> conditions) {
        return conditions.stream()
                .map(condition -> Clause.of("cfg(" + condition.replace(" ", "") + ")"))
                .toList();
    }

    private Set<String> open(List<Token> condition) {
        List<Set<String>> operands = Tokens.split(Words.inside(condition, 1), ",", Set.of()).stream()
                .map(this::open)
                .toList();
        return switch (Tokens.at(condition, 0)) {
            case "all" -> operands.stream().flatMap(Set::stream).collect(Collectors.toCollection(TreeSet::new));
            case "any" -> either(operands);
            case "not" -> negated(operands.isEmpty() ? Set.of() : operands.get(0));
            case "true" -> Set.of();
            default ->
                names.contains(" " + Tokens.at(condition, condition.size() - 1) + " ")
                        ? Set.of()
                        : Set.of(Tokens.key(condition));
        };
    }

    private static Set<String> either(List<Set<String>> operands) {
        List<Set<String>> live =
                operands.stream().filter(operand -> !operand.contains(NEVER)).toList();
        if (live.size() < 2 || live.contains(Set.<String>of())) {
            return live.isEmpty() ? Set.of(NEVER) : live.size() == 1 ? live.get(0) : Set.of();
        }
        return Set.of(live.stream()
                .map(operand -> String.join("&", operand))
                .sorted()
                .collect(Collectors.joining(",", "any(", ")")));
    }

    private static Set<String> negated(Set<String> operand) {
        if (operand.contains(NEVER)) {
            return Set.of();
        }
        return Set.of(operand.isEmpty() ? NEVER : "not(" + String.join("&", operand) + ")");
    }
}
