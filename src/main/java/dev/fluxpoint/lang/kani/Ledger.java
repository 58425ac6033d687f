package dev.fluxpoint.lang.kani;

import dev.fluxpoint.lang.contract.Contract;
import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.crate.Formulas;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Digest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What a run of a harness has drawn, assumed and checked. Values are tokens in which an input is a placeholder. */
final class Ledger {
    static final String DRAWN = "any: ";

    /** A value longer than this is replaced by its digest, since values are built from one another. */
    private static final int LONG = 120;

    private static final Set<String> BEYOND_CONDITIONS = Tokens.words("else let for while loop match { | move");
    private static final String PLACEHOLDER = "?input";

    /** @param sort empty for a condition, which is cut into its conjuncts */
    private record Note(String sort, List<Token> guard, List<Token> value, String text) {}

    private final Formulas formulas = new Formulas();
    private final List<Note> assumptions = new ArrayList<>();
    private final List<Note> checks = new ArrayList<>();
    private final Map<String, Note> inputs = new LinkedHashMap<>();
    private final Map<String, String> numbers = new HashMap<>();
    private int drawn;
    private int relevant;

    /** A new nondeterministic value; the type is empty when it is left to inference. */
    Token input(List<Token> type, String text) {
        Token input = Words.name(PLACEHOLDER + drawn++);
        inputs.put(input.text(), new Note("", List.of(), type, text));
        return input;
    }

    /** Gives the type of a variable to the input that it holds. */
    void declare(List<Token> value, List<Token> type, String text) {
        if (value.size() == 1) {
            inputs.computeIfPresent(
                    value.get(0).text(), (key, old) -> old.value.isEmpty() ? new Note("", List.of(), type, text) : old);
        }
    }

    /** The parts of a tuple. An input of such a type gives way to one for each part. */
    List<List<Token>> components(List<Token> value) {
        Note whole = inputs.get(Tokens.key(value));
        if (whole == null
                || numbers.containsKey(Tokens.key(value))
                || Shapes.components(whole.value).isEmpty()) {
            return Shapes.components(value);
        }
        inputs.remove(Tokens.key(value));
        return Shapes.components(whole.value).stream()
                .map(type -> List.of(input(type, whole.text)))
                .toList();
    }

    void assume(String sort, List<Token> guard, List<Token> condition) {
        assumptions.add(new Note(sort, guard, condition, ""));
    }

    void check(String sort, List<Token> guard, List<Token> value, String text) {
        checks.add(new Note(sort, guard, value, text));
        relevant = assumptions.size();
    }

    /** Kani checks that a call cannot panic. Inputs are numbered as calls take them, so their own order is free. */
    void call(List<Token> guard, List<Token> call, String text) {
        check("runs", guard, numbered(call), text);
    }

    List<Token> shortened(List<Token> value) {
        return value.size() <= LONG ? value : List.of(Words.name("#" + Digest.of(formulas.key(numbered(value)))));
    }

    boolean assumesFalse() {
        return assumptions.stream()
                .anyMatch(note -> note.guard.isEmpty() && Tokens.key(note.value).equals("false"));
    }

    /** An assumption that follows the last check narrows nothing. */
    Contract into(Contract contract) {
        inputs.forEach((placeholder, input) -> {
            String name = number(placeholder);
            contract.ensures(List.of(new Clause(DRAWN + name, input.text)));
            if (!input.value.isEmpty()) {
                contract.ensures(List.of(new Clause(name + " : " + formulas.type(input.value), input.text)));
            }
        });
        assumptions.subList(0, relevant).forEach(note -> contract.requires(clauses(note)));
        checks.forEach(note -> contract.ensures(clauses(note)));
        return contract;
    }

    private List<Clause> clauses(Note note) {
        List<Token> guard = numbered(note.guard);
        List<Token> value = numbered(note.value);
        List<Clause> clauses = note.sort.isEmpty()
                ? formulas.conjuncts(value)
                : List.of(Clause.of(note.sort + ": " + formulas.key(value)));
        return clauses.stream()
                .filter(clause -> !clause.key().equals("true"))
                .map(clause -> new Clause(guarded(guard, note.sort, clause.key()), note.text))
                .toList();
    }

    /** A check under plain conditions is an implication. A cover, or what a loop repeats, is not. */
    private String guarded(List<Token> guard, String sort, String key) {
        if (guard.isEmpty()) {
            return key;
        }
        if (!sort.matches("|runs") || !guard.get(0).is("if") || Tokens.has(guard, BEYOND_CONDITIONS)) {
            return formulas.key(guard) + " ==> " + key;
        }
        return Tokens.split(guard, "if", Set.of()).stream()
                .map(condition -> "( " + formulas.key(condition) + " ) ==> ")
                .collect(Collectors.joining("", "", "( " + key + " )"));
    }

    private List<Token> numbered(List<Token> value) {
        return value.stream()
                .map(token -> inputs.containsKey(token.text()) ? Words.name(number(token.text())) : token)
                .toList();
    }

    private String number(String placeholder) {
        int next = numbers.size() + 1;
        return numbers.computeIfAbsent(placeholder, key -> "$" + next);
    }
}
