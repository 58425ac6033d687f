package dev.fluxpoint.lang.verus;

import dev.fluxpoint.lang.contract.Body;
import dev.fluxpoint.lang.contract.Contract;
import dev.fluxpoint.lang.contract.Family;
import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.crate.Attribute;
import dev.fluxpoint.lang.crate.Calls;
import dev.fluxpoint.lang.crate.Configuration;
import dev.fluxpoint.lang.crate.Formulas;
import dev.fluxpoint.lang.crate.Item;
import dev.fluxpoint.lang.crate.Items;
import dev.fluxpoint.lang.crate.Lexicon;
import dev.fluxpoint.lang.crate.Signature;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What Prusti verifies of one item, and what it is told to take on trust. */
final class Prusti {
    private static final Configuration CFG = Configuration.PRUSTI;
    private static final Map<String, Rule> ATTRIBUTES = Map.of(
            Lexicon.PRUSTI + "trusted", ProofRules.TRUSTED,
            Lexicon.PRUSTI + "extern_spec", ProofRules.TRUSTED);
    private static final Set<String> HOLES = Tokens.words("prusti_assume prusti_assume_eq prusti_assume_ne");
    private static final Set<String> ASSERTIONS =
            Tokens.words("prusti_assert prusti_assert_eq prusti_assert_ne prusti_refute assert assert_eq assert_ne");

    private Prusti() {}

    static List<Fact> facts(Item item) {
        if (CFG.hides(item)) {
            return item.isFunction() ? List.of(new Fact(Verus.UNVERIFIED, item.name(), item.line())) : List.of();
        }
        List<Attribute> clauses = item.attributes().stream()
                .filter(attribute -> attribute.name().startsWith(Lexicon.PRUSTI) && CFG.applies(attribute))
                .toList();
        Signature signature = new Signature(item);
        if (!clauses.isEmpty()) {
            signature.results(List.of(Words.name("result")));
        }
        Contract contract = new Contract(item.name(), item.line(), item.text(clauses))
                .over(signature.typed())
                .over(Configuration.premises(CFG.conditions(item.allAttributes())));
        for (Attribute attribute : clauses) {
            contract.over(Configuration.premises(CFG.conditions(attribute)));
            clause(attribute, signature.formulas(), contract);
        }
        if (item.isFunction()) {
            return function(item, signature, contract);
        }
        List<Fact> facts = new ArrayList<>(Marks.on(item, CFG, ATTRIBUTES));
        if (contract.promises()) {
            facts.add(contract.as(Role.THEOREM).fact());
        }
        return facts;
    }

    private static void clause(Attribute attribute, Formulas formulas, Contract into) {
        String word = Lexicon.last(attribute.name());
        switch (word) {
            case "requires" -> into.requires(formulas.all(attribute.arguments()));
            case "ensures", "invariant" -> into.ensures(formulas.all(attribute.arguments()));
            case "after_expiry" ->
                into.ensures(formulas.all(attribute.arguments()).stream()
                        .map(clause -> new Clause(word + " " + clause.key(), word + "(" + clause.text() + ")"))
                        .toList());
            case "assert_on_expiry", "refine_spec" ->
                into.ensures(List.of(new Clause(word + " " + formulas.key(attribute.arguments()), attribute.text())));
            case "terminates", "verified" -> into.ensures(List.of(new Clause(word, "#[" + word + "]")));
            default -> {}
        }
    }

    private static List<Fact> function(Item item, Signature signature, Contract contract) {
        List<Fact> facts = new ArrayList<>();
        Body body = new Body(item.name(), item.line(), item.code());
        boolean trusted = Marks.onFunction(item, CFG, ATTRIBUTES, contract, body);
        boolean predicate = item.scope().macro().equals(Items.PREDICATE);
        if (predicate || item.has(CFG, Lexicon.PRUSTI + "pure")) {
            boolean free = trusted || contract.fixesResult() || item.block().isEmpty();
            facts.add(signature
                    .definition(item)
                    .as(free ? Role.CODE : Role.DEFINITION)
                    .fact());
        }
        Formulas formulas = signature.formulas();
        formulas.hideLocals(item.body());
        Calls.in(item.body(), HOLES).forEach(call -> call.assumed(ProofRules.HOLE, formulas, body));
        facts.add(body.fact());
        if (contract.promises()) {
            facts.add(
                    trusted
                            ? contract.as(Family.ASSUMED)
                            : contract.as(Role.THEOREM).fact());
        } else if (!trusted && !predicate && !item.isTest()) {
            facts.add(contract.safety());
            facts.addAll(Calls.assertions(item, ASSERTIONS, formulas));
        }
        return facts;
    }
}
