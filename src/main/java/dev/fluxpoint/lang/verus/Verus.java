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
import dev.fluxpoint.lang.crate.Notation;
import dev.fluxpoint.lang.crate.Signature;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What Verus verifies of one item, and what it is told to take on trust. */
final class Verus {
    /** A function that Verus does not see, in a file where it sees others. */
    static final String UNVERIFIED = "unverified";

    private static final Configuration CFG = Configuration.VERUS;
    private static final Map<String, Rule> ATTRIBUTES = Map.of(
            "verifier::external_body", ProofRules.TRUSTED,
            "verifier::external", ProofRules.TRUSTED,
            "verifier::external_fn_specification", ProofRules.TRUSTED,
            "verifier::external_trait_specification", ProofRules.TRUSTED,
            "verifier::exec_allows_no_decreases_clause", ProofRules.BYPASSED,
            "verifier::assume_termination", ProofRules.BYPASSED,
            "verifier::assume", ProofRules.BYPASSED);
    private static final Set<String> HOLES = Tokens.words("assume assume_ admit assume_new assume_new_fallback");

    private final Item item;
    private final Signature signature;
    private final Formulas formulas;
    private final Contract contract;
    private final List<Clause> domain = new ArrayList<>();

    private Verus(Item item) {
        this.item = item;
        signature = new Signature(item);
        formulas = signature.formulas();
        List<Attribute> specifications = item.attributes().stream()
                .filter(attribute -> Lexicon.last(attribute.name()).equals("verus_spec") && CFG.applies(attribute))
                .toList();
        contract = new Contract(item.name(), item.line(), item.text(specifications))
                .over(signature.typed())
                .over(Configuration.premises(CFG.conditions(item.allAttributes())));
        clauses(signature.tail());
        for (Attribute attribute : specifications) {
            List<Token> arguments = attribute.arguments();
            int arrow = Tokens.find(arguments, 0, token -> token.is("=>") || Items.CLAUSES.contains(token.text()));
            signature.results(arguments.subList(0, arrow));
            contract.over(Configuration.premises(CFG.conditions(attribute)));
            clauses(arguments);
        }
    }

    static List<Fact> facts(Item item) {
        boolean seen = !CFG.hides(item)
                && (item.scope().macro().equals(Items.VERUS)
                        || item.allAttributes().stream()
                                .anyMatch(attribute -> CFG.applies(attribute)
                                        && attribute.name().matches("(.*::)?verus_(spec|verify)|verifier::verify")));
        boolean valued = item.keyword().matches("const|static") && !item.block().isEmpty();
        if (seen && (item.isFunction() || valued)) {
            return new Verus(item).function();
        }
        if (item.isFunction()) {
            return List.of(new Fact(UNVERIFIED, item.name(), item.line()));
        }
        return Marks.on(item, CFG, ATTRIBUTES);
    }

    private void clauses(List<Token> tokens) {
        int at = nextClause(tokens, 0);
        while (at < tokens.size()) {
            int end = nextClause(tokens, at + 1);
            List<Token> formula = tokens.subList(at + 1, end);
            switch (tokens.get(at).text()) {
                case "requires" -> contract.requires(formulas.all(formula));
                case "ensures", "default_ensures" -> contract.ensures(formulas.all(formula));
                case "returns" ->
                    Notation.list(formula)
                            .forEach(value -> contract.ensures(
                                    formulas.conjuncts(Words.joined(List.of(List.of(Words.name("$r")), value), "=="))));
                case "no_unwind" -> contract.ensures(List.of(Clause.of("no_unwind")));
                case "atomically" -> clauses(Words.inside(formula, Tokens.find(formula, 0, "{")));
                case "when" -> domain.addAll(formulas.all(formula));
                default -> {}
            }
            at = end;
        }
    }

    private static int nextClause(List<Token> tokens, int from) {
        int at = Tokens.find(tokens, from, token -> Items.CLAUSES.contains(token.text()));
        while (at < tokens.size() && Tokens.at(tokens, at - 1).equals(".")) {
            at = Tokens.find(tokens, at + 1, token -> Items.CLAUSES.contains(token.text()));
        }
        return at;
    }

    /** As against a function of the program that has such a name. */
    private static boolean isBuiltIn(Calls.Call call) {
        return call.name()
                        .text()
                        .matches("((vstd|(verus_)?builtin|crate|super|prelude|pervasive|Tracked|Ghost)::)*\\w+")
                && (call.arguments().isEmpty() || !call.simpleName().equals("admit"));
    }

    private List<Fact> function() {
        List<Fact> facts = new ArrayList<>();
        boolean specifies = item.modifiers().contains("spec") || item.has(CFG, "verifier::spec");
        if (specifies) {
            Contract definition = signature.definition(item).requires(domain);
            facts.add(definition
                    .as(item.block().isEmpty() ? Role.CODE : Role.DEFINITION)
                    .fact());
            if (item.has(CFG, "verifier::type_invariant")) {
                contract.ensures(formulas.conjuncts(item.body()));
            }
        }
        Body body = new Body(item.name(), item.line(), item.code());
        boolean assumed = Marks.onFunction(item, CFG, ATTRIBUTES, contract, body);
        if (item.modifiers().contains("axiom") || item.keyword().equals(Items.ASSUME_SPECIFICATION)) {
            String keyword = item.keyword().equals("fn") ? "axiom fn " + item.simpleName() : item.keyword() + " ";
            body.hatch(ProofRules.AXIOM, contract.assumption(), keyword + Tokens.text(item.head()), item.line());
            assumed = true;
        }
        formulas.hideLocals(item.body());
        Calls.in(item.body(), HOLES).stream()
                .filter(Verus::isBuiltIn)
                .forEach(call -> call.assumed(ProofRules.HOLE, formulas, body));
        if (!specifies || body.isOpen()) {
            facts.add(body.fact());
        }
        boolean lemma = item.modifiers().contains("proof");
        if (contract.promises()) {
            boolean helper = lemma
                    && !item.modifiers().contains("pub")
                    && item.scope().contract().isEmpty();
            facts.add(
                    assumed
                            ? contract.as(Family.ASSUMED)
                            : contract.as(helper ? Role.HELPER : Role.THEOREM).fact());
        } else if (!specifies && !assumed) {
            facts.add(contract.safety());
            if (lemma || Tokens.at(item.head(), 1).equals(")")) {
                facts.addAll(Calls.assertions(item, Set.of("assert"), formulas));
            }
        }
        return facts;
    }
}
