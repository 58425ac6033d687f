package dev.fluxpoint.lang.aiken;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tests, validators and stubs of one Aiken file. */
final class AikenReader {
    static final String TEST = "test";
    /** What a validator demands of a transaction. */
    static final String DEMANDS = "demands";
    /** What a library's predicate demands. It may change freely, but a validator's checks may move into it. */
    static final String OFFERS = "offers";

    private final Unit module;
    private final Set<String> helpers;
    private final String prefix;
    private final List<Fact> facts = new ArrayList<>();

    private AikenReader(Unit module) {
        this.module = module;
        helpers = module.helpers();
        prefix = module.path.replaceFirst("^(.*?/)?(lib|validators|env)/", "").replaceFirst("\\.ak$", ".");
    }

    static List<Fact> read(Source source) {
        AikenReader reader = new AikenReader(new Unit(source));
        for (Unit.Item item : reader.module.items) {
            switch (item.keyword()) {
                case "test" -> reader.test(item);
                case Unit.HANDLER -> reader.handler(item);
                default -> reader.value(item);
            }
        }
        reader.facts.addAll(reader.module.origins.values());
        reader.module.fields.forEach(label -> reader.facts.add(new Fact(Demands.FIELD, label, 1)));
        return reader.facts;
    }

    private void test(Unit.Item item) {
        Declaration test = declare(Role.THEOREM, item).family(TEST);
        Scope scope = new Scope(module, helpers, item.name());
        for (int i = 0; i < item.parameters().size(); i++) {
            List<Token> parameter = item.parameters().get(i);
            Term fuzzer = Parser.block(Tokens.from(parameter, Tokens.find(parameter, 0, "via") + 1), scope);
            Term input = Term.name("$" + i);
            drawnFrom(input, fuzzer).forEach(premise -> test.premise(Clause.of(premise.key())));
            scope.bind(Unit.pattern(parameter), input);
        }
        Term body = Parser.block(item.body(), scope).writtenAs(item.body());
        Checks checks = new Checks(body);
        String text = Tokens.text(item.head()) + " { " + Tokens.text(item.body()) + " }";
        List<Clause> claims = new ArrayList<>(checks.expects);
        claims.addAll(checks.conditions);
        // A test that must fail may do so in any call, even one whose result it compares with itself.
        boolean negative = item.suffix().startsWith("fail");
        if (negative ? !body.open() : checks.isEmpty()) {
            test.hatch(JavaRules.VACUOUS, "", text, item.line());
            claims.add(Clause.of(Term.TRUE.key()));
        } else if (negative) {
            claims.clear();
            claims.add(new Clause(Term.of("!=", body, Term.TRUE).key(), text));
            if (!item.parameters().isEmpty() && !item.suffix().endsWith("once")) {
                claims.add(new Clause(
                        Term.of("!=", Term.of("ever", body), Term.TRUE).key(), "fails for every input"));
            }
        }
        facts.add(test.text(text).conclusions(claims).fact());
    }

    /** A range of numbers is told by its bounds, so that a wider one is a gain. */
    private static List<Term> drawnFrom(Term input, Term fuzzer) {
        List<Term> call = fuzzer.is("@") ? fuzzer.arguments() : List.of(fuzzer);
        return switch (call.get(0).key() + "/" + (call.size() - 1)) {
            case "int_between/2" -> List.of(Term.of("<=", call.get(1), input), Term.of("<=", input, call.get(2)));
            case "constant/1" -> List.of(Term.of("==", input, call.get(1)));
            case "such_that/2" ->
                Stream.concat(drawnFrom(input, call.get(1)).stream(), Stream.of(Term.of("@", call.get(2), input)))
                        .toList();
            default -> List.of(Term.of("via", input, fuzzer));
        };
    }

    private void handler(Unit.Item item) {
        Term body = body(item, module.values.keySet());
        Checks checks = new Checks(body);
        Declaration handler = declare(Role.CODE, item).content(body.key());
        if (body.is(Term.TRUE.head()) || (checks.isEmpty() && body.is("=="))) {
            handler.hatch(
                    AikenRules.ACCEPTS,
                    "",
                    Tokens.text(item.head()) + " { " + Tokens.text(item.body()) + " }",
                    item.line());
        }
        for (Term pattern : checks.accepting) {
            handler.hatch(
                    AikenRules.ACCEPTS,
                    pattern.key(),
                    Tokens.text(pattern.source()) + " -> True",
                    pattern.source().isEmpty()
                            ? item.line()
                            : pattern.source().get(0).line());
        }
        facts.add(handler.fact());
        // A handler that refuses everything has lost nothing.
        if (!body.rejects() && !body.is("todo")) {
            demands(item, "#expect", DEMANDS, checks.expects);
            demands(item, "#result", DEMANDS, checks.conditions);
        }
    }

    private void value(Unit.Item item) {
        boolean helper = helpers.contains(item.name());
        Term body = body(item, helper ? helpers : Set.of());
        String text =
                Tokens.text(item.head()) + (item.keyword().equals("const") ? " = " : " ") + Tokens.text(item.body());
        Declaration value = declare(helper ? Role.DEFINITION : Role.CODE, item);
        String key = Stream.of(body.key().split(" ", -1))
                .map(word -> word.equals(item.name()) ? "$self" : word)
                .collect(Collectors.joining(" "));
        boolean predicate = !helper && item.suffix().equals("-> Bool");
        if (helper) {
            value.text(text).conclusions(List.of(Clause.of(key)));
        } else {
            value.content(key);
            if (module.qualified.contains(item.name())) {
                // Keys leave out the module, so "list.map" must not be taken for a use of this "map".
                value.reachedBy(List.of(item.name() + "@here"));
            }
        }
        if (!helper
                && item.keyword().equals("fn")
                && (body.is(Term.TRUE.head()) || (predicate && body.is(Term.FALSE.head())))) {
            value.hatch(AikenRules.CONSTANT, body.key(), text, item.line());
        }
        facts.add(value.fact());
        if (predicate && item.exported()) {
            Checks checks = new Checks(body(item, module.values.keySet()));
            Map<Boolean, List<Clause>> halting = Stream.concat(checks.expects.stream(), checks.conditions.stream())
                    .collect(Collectors.partitioningBy(check -> check.text().startsWith("expect ")));
            demands(item, "#expect", DEMANDS, halting.getOrDefault(true, List.of()));
            demands(item, "#result", OFFERS, halting.getOrDefault(false, List.of()));
        }
    }

    private void demands(Unit.Item item, String part, String family, List<Clause> checks) {
        List<Clause> claims = new ArrayList<>(checks);
        // Keeps the obligation when its last check goes.
        claims.add(Clause.of("$" + part));
        facts.add(new Declaration(Role.THEOREM, prefix + item.name() + part, item.line())
                .family(family)
                .text(Tokens.text(item.head()))
                .conclusions(claims)
                .fact());
    }

    private Term body(Unit.Item item, Set<String> expanded) {
        Scope scope = new Scope(module, expanded, item.name());
        List<String> names = parameters(item.parameters());
        for (int i = 0; i < names.size(); i++) {
            scope.bind(Unit.pattern(item.parameters().get(i)), Term.name(names.get(i)));
        }
        return Parser.block(item.body(), scope);
    }

    /** Parameters are known by their types, which stay the same when a check moves to another function. */
    static List<String> parameters(List<List<Token>> declared) {
        Map<String, Integer> counts = new HashMap<>();
        List<String> names = new ArrayList<>();
        for (List<Token> parameter : declared) {
            String type = Tokens.at(parameter, Tokens.find(parameter, 0, ":") + 1);
            names.add("$" + type + counts.merge(type, 1, Integer::sum));
        }
        return names;
    }

    private Declaration declare(Role role, Unit.Item item) {
        Declaration declaration = new Declaration(role, prefix + item.name(), item.line());
        Stream.concat(item.head().stream(), item.body().stream())
                .filter(token -> token.is("todo"))
                .forEach(token -> declaration.hatch(ProofRules.HOLE, "todo", "todo", token.line()));
        return declaration;
    }
}
