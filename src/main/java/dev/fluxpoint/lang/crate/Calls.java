package dev.fluxpoint.lang.crate;

import dev.fluxpoint.lang.contract.Body;
import dev.fluxpoint.lang.contract.Contract;
import dev.fluxpoint.lang.contract.ContractLanguage;
import dev.fluxpoint.lang.contract.Family;
import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the calls of certain functions and macros in a body. */
public final class Calls {
    /** One call, whose name is as written, with its path. */
    public record Call(Token name, List<Token> arguments, String text) {
        public String simpleName() {
            return Lexicon.last(name.text());
        }

        /** What it asserts or assumes, without any message. */
        public List<Token> condition() {
            List<List<Token>> given = Notation.list(arguments);
            if (given.size() > 1 && simpleName().matches(".*_(eq|ne)")) {
                return Words.joined(given.subList(0, 2), simpleName().endsWith("eq") ? "==" : "!=");
            }
            return given.isEmpty() ? List.of() : given.get(0);
        }

        public void assumed(Rule rule, Formulas formulas, Body into) {
            List<Clause> conjuncts = formulas.conjuncts(condition());
            for (Clause clause : conjuncts.isEmpty() ? List.of(Clause.of(simpleName())) : conjuncts) {
                into.hatch(rule, clause.key(), text, name.line());
            }
        }
    }

    private Calls() {}

    /** The call that starts at that index, if a name and its arguments stand there. */
    public static Optional<Call> at(List<Token> code, int at) {
        int open = Tokens.at(code, at + 1).equals("!") ? at + 2 : at + 1;
        boolean applied = open > at + 1
                ? open < code.size() && code.get(open).nesting() > 0
                : Tokens.at(code, open).equals("(");
        if (!code.get(at).isName() || !applied || Set.of(".", "fn").contains(Tokens.at(code, at - 1))) {
            return Optional.empty();
        }
        String text = Tokens.text(code.subList(at, Words.after(code, open)));
        return Optional.of(new Call(code.get(at), Words.inside(code, open), text));
    }

    /** The calls of those names, which are whole paths or their last segments. */
    public static List<Call> in(List<Token> code, Set<String> names) {
        List<Call> calls = new ArrayList<>();
        for (int i = 0; i < code.size(); i++) {
            String word = code.get(i).text();
            if (names.contains(word) || names.contains(Lexicon.last(word))) {
                at(code, i).ifPresent(calls::add);
            }
        }
        return calls;
    }

    /** The assertions of a function that has no postcondition, as its statement. */
    public static List<Fact> assertions(Item function, Set<String> names, Formulas formulas) {
        List<Call> calls = in(function.body(), names);
        String text = calls.stream().map(Call::text).collect(Collectors.joining("; "));
        Contract all = new Contract(function.name() + ContractLanguage.ASSERTIONS, function.line(), text);
        for (Call call : calls) {
            all.ensures(
                    call.simpleName().endsWith("refute")
                            ? List.of(new Clause("refute " + formulas.key(call.condition()), call.text()))
                            : formulas.conjuncts(call.condition()));
        }
        return all.promises() ? List.of(all.as(Family.ASSERTIONS)) : List.of();
    }
}
