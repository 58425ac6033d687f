package dev.fluxpoint.lang.dafny;

import dev.fluxpoint.lang.proof.BoundNames;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one callable gives: itself as code or as a definition, its contract, and its checks at run time. */
final class Contracts {
    /** A callable with no postcondition, which is still verified to be safe under its preconditions. */
    static final String SAFETY = "safety";
    /** A lemma that was never proved, so that nothing is lost with it. */
    static final String ASSUMED = "assumed";

    static final String TEST = "test";

    private final Callable callable;
    private final List<Token> whole;
    private final List<Token> head;
    private final String name;
    private final int line;
    private final boolean deferred;
    private final boolean promises;
    private final BoundNames names;
    private final BoundNames locals;

    /**
     * @param whole with its modifiers and its body
     * @param lead how many of those tokens come before the keyword
     * @param inAbstract whether a refinement or an implementation supplies missing bodies
     */
    Contracts(Callable callable, List<Token> whole, int lead, String scope, boolean inAbstract) {
        this.callable = callable;
        this.whole = whole;
        head = whole.subList(0, lead + callable.head.size());
        name = scope + callable.name;
        line = callable.head.get(0).line();
        deferred = inAbstract && callable.body.isEmpty();
        promises = !callable.clauses("ensures").isEmpty();
        names = parameters();
        locals = parameters();
        List<Token> body = callable.body;
        for (int i = 1; i < body.size(); i++) {
            boolean declared = body.get(i - 1).is("var") || body.get(i - 1).is("for");
            if (declared && body.get(i).isName()) {
                locals.bindAs(body.get(i).text(), "%");
            }
        }
    }

    /** @param opened the modules whose names need no qualifier here */
    List<Fact> facts(Set<String> opened) {
        List<Fact> facts = new ArrayList<>();
        Declaration contract = contract().opens(opened);
        // A function comes twice: statements reach its name and body, and its own contract stands apart from them.
        if (callable.isFunction()) {
            facts.add(function().opens(opened).fact());
        }
        Escapes.addMarked(contract, whole, locals);
        Escapes.addBodiless(contract, Tokens.from(whole, head.size()), locals);
        boolean test = Escapes.has(head, "test") || callable.name.equals("Main");
        List<List<Token>> expects = statements("expect");
        if (promises && !test) {
            expects.forEach(expect -> Escapes.assumed(contract, expect, "", locals));
        }
        facts.add(contract.fact());
        if (test && !expects.isEmpty()) {
            List<Clause> checks = expects.stream()
                    .flatMap(expect -> conditions(expect).stream())
                    .toList();
            facts.add(new Declaration(Role.THEOREM, name + "#expect", line)
                    .family(TEST)
                    .text(Tokens.text(head))
                    .conclusions(checks)
                    .fact());
        }
        if (!callable.isFunction() && !callable.keyword.endsWith("lemma") && (test || !promises)) {
            Demotions.fact(name, checks("assert"), checks("expect")).ifPresent(facts::add);
        }
        return facts;
    }

    private BoundNames parameters() {
        BoundNames bound = new BoundNames(Grammar.BINDERS);
        bound.bindAs(callable.name, "$self");
        bound.bindAs(result(), "$r0");
        for (int i = 0; i < callable.typeParameters.size(); i++) {
            bound.bindAs(callable.typeParameters.get(i), "$T" + i);
        }
        callable.inputs.forEach(input -> bound.bind(input.name()));
        for (int i = 0; i < callable.outputs.size(); i++) {
            bound.bindAs(callable.outputs.get(i).name(), "$r" + i);
        }
        return bound;
    }

    private Declaration function() {
        List<Token> body = callable.body.size() < 2
                ? List.of()
                : Grammar.withoutHints(Grammar.plain(callable.body.subList(1, callable.body.size() - 1)));
        boolean specifies =
                !promises || !callable.keyword.equals("function") || Tokens.find(head, 0, "ghost") < head.size();
        if (body.isEmpty()) {
            return new Declaration(Role.CODE, name, line)
                    .content(names.key(Grammar.plain(Tokens.from(callable.head, 1))));
        }
        Declaration definition = new Declaration(specifies ? Role.DEFINITION : Role.CODE, name, line)
                .text(Tokens.text(head) + " { " + Tokens.text(body) + " }");
        typed(callable.inputs).forEach(definition::premise);
        return definition.conclusions(conjuncts(List.of(body)));
    }

    private Declaration contract() {
        boolean unproved = (promises && callable.body.isEmpty() && !deferred) || Escapes.has(head, "axiom");
        Declaration contract = new Declaration(Role.THEOREM, name, line).text(Tokens.text(head));
        List<Clause> premises = new ArrayList<>(conjuncts(callable.clauses("requires")));
        List<Clause> conclusions = new ArrayList<>(conjuncts(postconditions()));
        String assumption = Stream.of(premises, conclusions)
                .map(clauses -> clauses.stream().map(Clause::key).sorted().collect(Collectors.joining(" && ")))
                .collect(Collectors.joining(" ==> "));
        if (promises && Escapes.has(head, "extern")) {
            contract.hatch(ProofRules.TRUSTED, assumption, Tokens.text(head), line);
        } else if (unproved) {
            contract.hatch(
                    ProofRules.AXIOM,
                    assumption,
                    Tokens.text(head) + (callable.body.isEmpty() ? " (no body)" : ""),
                    line);
        }
        premises.addAll(frame("modifies"));
        if (promises) {
            premises.addAll(frame("reads"));
            premises.addAll(typed(callable.inputs));
            // Any other type of a result is checked against the callers, but a subset type is a promise.
            typed(callable.outputs).stream()
                    .filter(type -> type.key().endsWith(": nat"))
                    .forEach(conclusions::add);
            if (unproved && callable.keyword.endsWith("lemma")) {
                contract.family(ASSUMED);
            }
        } else {
            contract.family(SAFETY);
            conclusions.add(Clause.of("safe:" + Digest.of(callable.name)));
        }
        if (deferred && promises) {
            premises.add(Clause.of("$deferred"));
        }
        premises.forEach(contract::premise);
        return contract.conclusions(conclusions).cites(calls());
    }

    private List<List<Token>> postconditions() {
        List<String> parameters =
                callable.inputs.stream().map(Callable.Parameter::name).toList();
        return callable.clauses("ensures").stream()
                .map(formula -> callable.isFunction()
                        ? Spellings.ofResult(formula, callable.name, parameters, result())
                        : formula)
                .toList();
    }

    /** How findings show the result of a function that gives it no name. */
    private String result() {
        return callable.name + "(…)";
    }

    private List<String> calls() {
        List<String> calls = new ArrayList<>();
        for (int i = 1; i < callable.body.size(); i++) {
            Token token = callable.body.get(i - 1);
            if (token.isName() && callable.body.get(i).is("(")) {
                calls.add(token.text());
            }
        }
        return calls;
    }

    private List<Clause> conjuncts(List<List<Token>> formulas) {
        return formulas.stream()
                .flatMap(formula ->
                        Grammar.CONNECTIVES
                                .conjuncts(Spellings.of(formula), tokens -> Grammar.key(names, tokens))
                                .stream())
                .filter(clause -> !clause.key().equals("true") || formulas.size() == 1)
                .toList();
    }

    private List<Clause> frame(String keyword) {
        return callable.clauses(keyword).stream()
                .flatMap(list -> Tokens.split(list, ",", Grammar.CONNECTIVES.openers()).stream())
                .map(object -> keyword + " " + names.key(object))
                .filter(key -> !key.equals(keyword + " { }"))
                .map(Clause::of)
                .toList();
    }

    private List<Clause> typed(List<Callable.Parameter> parameters) {
        return parameters.stream()
                .map(parameter -> new Clause(
                        names.key(List.of(new Token(Token.Type.NAME, parameter.name(), line, 0, true, false))) + " : "
                                + names.key(parameter.type()),
                        parameter.name() + ": " + Tokens.text(parameter.type())))
                .toList();
    }

    private List<List<Token>> statements(String keyword) {
        List<List<Token>> found = new ArrayList<>();
        for (int i = 0; i < callable.body.size(); i++) {
            if (callable.body.get(i).is(keyword)) {
                List<Token> rest = callable.body.subList(i, Extent.inStatement(callable.body, i + 1));
                int limit = Tokens.find(
                        rest, 1, token -> Grammar.CONNECTIVES.openers().contains(token.text()));
                int message = Tokens.find(rest, 1, token -> token.is(",") || token.is("by"));
                found.add(message < limit ? rest.subList(0, message) : rest);
            }
        }
        return found;
    }

    private List<Clause> conditions(List<Token> statement) {
        return Grammar.CONNECTIVES.conjuncts(
                Grammar.plain(Tokens.from(statement, 1)), tokens -> Grammar.key(locals, tokens));
    }

    private List<Fact> checks(String keyword) {
        return statements(keyword).stream()
                .flatMap(statement -> conditions(statement).stream()
                        .map(clause -> new Fact(
                                keyword,
                                clause.key(),
                                statement.get(0).line(),
                                List.of(new Fact("text", keyword + " " + clause.text(), 0)))))
                .toList();
    }
}
