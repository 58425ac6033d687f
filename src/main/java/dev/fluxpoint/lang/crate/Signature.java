package dev.fluxpoint.lang.crate;

import dev.fluxpoint.lang.contract.Contract;
import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The parameters of a function, and formulas in which their names do not count. */
public final class Signature {
    private final Formulas formulas = new Formulas();
    private final List<Clause> typed = new ArrayList<>();
    private final List<String> parameters = new ArrayList<>();
    private final List<Token> tail;

    public Signature(Item function) {
        List<Token> head = function.head();
        int at = 0;
        List<List<Token>> bounds = new ArrayList<>();
        if (Tokens.at(head, 0).equals("<")) {
            at = Words.closingAngle(head, 0);
            for (List<Token> generic : Words.typeList(head.subList(1, at))) {
                if (!generic.get(0).text().startsWith("'")) {
                    String name = Tokens.at(generic, generic.get(0).is("const") ? 1 : 0);
                    formulas.names().bindAs(name, "$T" + bounds.size());
                    bounds.add(generic);
                }
            }
        }
        at = function.isFunction() ? Tokens.find(head, at, "(") : head.size();
        Words.typeList(Words.inside(head, at)).forEach(this::parameter);
        tail = function.isFunction() ? Tokens.from(head, Words.after(head, at)) : head;
        int clauses = Tokens.find(tail, 0, token -> Items.CLAUSES.contains(token.text()));
        bounds.addAll(Words.typeList(Tokens.from(tail.subList(0, clauses), Tokens.find(tail, 0, "where") + 1)));
        bounds.forEach(this::bound);
        List<Token> result = Tokens.at(tail, 0).equals("->") ? Words.inside(tail, 1) : List.of();
        int colon = Tokens.find(result, 0, ":");
        if (colon < result.size()) {
            results(result.subList(0, colon));
        }
    }

    public Formulas formulas() {
        return formulas;
    }

    /** The type of each parameter, and each bound on a type. */
    public List<Clause> typed() {
        return typed;
    }

    public List<String> parameters() {
        return parameters;
    }

    /** What follows the parameters. */
    public List<Token> tail() {
        return tail;
    }

    /** Spells the variables of that pattern as the result. */
    public void results(List<Token> pattern) {
        List<Token> names = pattern.stream().filter(Formulas::isVariable).toList();
        for (int i = 0; i < names.size(); i++) {
            formulas.names().bindAs(names.get(i).text(), i == 0 ? "$r" : "$r" + i);
        }
    }

    /** The body as the definition of the function's name. */
    public Contract definition(Item function) {
        String text = function.simpleName() + Tokens.text(function.code());
        formulas.names().bindAs(function.simpleName(), "$self");
        Contract definition = new Contract(function.name(), function.line(), text)
                .over(typed)
                .ensures(formulas.conjuncts(function.body()));
        formulas.names().bindAs(function.simpleName(), function.simpleName());
        return definition;
    }

    private void parameter(List<Token> parameter) {
        int colon = Tokens.find(parameter, 0, ":");
        for (Token token : parameter.subList(0, colon)) {
            if (Formulas.isVariable(token)) {
                parameters.add(token.text());
                String type = formulas.type(Tokens.from(parameter, colon + 1));
                typed.add(Clause.of(formulas.names().bind(token.text()) + " : " + type));
            }
        }
    }

    private void bound(List<Token> bound) {
        int colon = Tokens.find(bound, 0, ":");
        String subject = formulas.type(bound.subList(0, colon));
        for (List<Token> one : Tokens.split(Notation.types(Tokens.from(bound, colon + 1)), "+", Set.of())) {
            if (!one.get(0).is("?")) {
                typed.add(Clause.of(subject + " : " + formulas.type(one)));
            }
        }
    }
}
