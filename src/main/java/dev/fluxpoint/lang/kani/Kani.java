package dev.fluxpoint.lang.kani;

import dev.fluxpoint.lang.contract.Body;
import dev.fluxpoint.lang.contract.Contract;
import dev.fluxpoint.lang.contract.Family;
import dev.fluxpoint.lang.crate.Attribute;
import dev.fluxpoint.lang.crate.Calls;
import dev.fluxpoint.lang.crate.Configuration;
import dev.fluxpoint.lang.crate.Formulas;
import dev.fluxpoint.lang.crate.Item;
import dev.fluxpoint.lang.crate.Lexicon;
import dev.fluxpoint.lang.crate.Notation;
import dev.fluxpoint.lang.crate.Signature;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The harnesses and function contracts of one file, their helpers, and what other code hides from Kani. */
public final class Kani {
    /** A bound on loops, named by its harness, with the number as its one part. */
    public static final String UNWIND = "unwind";

    private static final Configuration CFG = Configuration.KANI;
    private static final Map<String, Rule> HATCHES =
            Map.of("kani::stub", ProofRules.TRUSTED, "kani::should_panic", ProofRules.BYPASSED);
    private static final String ARBITRARY = "Arbitrary";

    private final List<Fact> facts = new ArrayList<>();
    private final Map<String, Item> helpers = new HashMap<>();
    private final Set<String> hidden = new HashSet<>();

    /** Whether harnesses stand here with no condition on them, as in a file that only Kani builds. */
    private final boolean ownFile;

    private Kani(List<Item> items) {
        items.stream().filter(CFG::hides).forEach(item -> hidden.add(item.name()));
        ownFile = items.stream()
                .anyMatch(item -> !isGated(item)
                        && marks(item).stream()
                                .anyMatch(mark -> mark.conditions().isEmpty()));
        items.stream()
                .filter(item -> isHelper(item) && item.scope().contract().isEmpty())
                .collect(Collectors.groupingBy(Item::simpleName))
                .forEach((name, namesakes) -> {
                    if (namesakes.size() == 1) {
                        helpers.put(name, namesakes.get(0));
                    }
                });
    }

    public static List<Fact> facts(List<Item> items) {
        Kani kani = new Kani(items);
        items.forEach(kani::read);
        return kani.facts;
    }

    public static Fact unwind(String name, String bound, int line) {
        return new Fact(UNWIND, name, line, List.of(new Fact("bound", bound, line)));
    }

    private void read(Item item) {
        if (CFG.hides(item)) {
            replaced(item);
        } else if (!item.isFunction()) {
            derived(item);
        } else if (!marks(item).isEmpty()) {
            harness(item);
        } else if (isHelper(item)) {
            boolean generates = item.scope().contract().equals(ARBITRARY)
                    && item.simpleName().equals("any");
            String owner = item.scope().prefix().replaceFirst("^(.*\\.)?(.*)\\.$", "$2");
            String name = generates ? ARBITRARY + "." + owner : item.name();
            Contract meaning = new Contract(name, item.line(), item.simpleName() + Tokens.text(item.code()));
            facts.add(Run.of(item, helpers).into(meaning).as(Role.DEFINITION).fact());
        } else {
            contract(item);
            inBody(item);
        }
    }

    private static List<Attribute> marks(Item item) {
        return Stream.of("kani::proof", "kani::proof_for_contract")
                .flatMap(name -> item.attributes(CFG, name).stream())
                .toList();
    }

    /** Whether it is built or not according to whether Kani runs. */
    private static boolean isGated(Item item) {
        return item.allAttributes().stream()
                .anyMatch(attribute -> attribute.is("cfg") && mentionsKani(attribute.arguments()));
    }

    private static boolean mentionsKani(List<Token> tokens) {
        return tokens.stream().anyMatch(token -> token.is("kani"));
    }

    /** Code that serves harnesses, as against the code that they verify. */
    private boolean isHelper(Item item) {
        if (!item.isFunction() || !marks(item).isEmpty() || !clauses(item).isEmpty() || hidden.contains(item.name())) {
            return false;
        }
        List<Token> body = item.body();
        boolean usesKani = !mentionsKani(body)
                && body.stream().anyMatch(token -> token.text().startsWith("kani::any"));
        boolean onlyChecks = ownFile
                && !item.modifiers().contains("pub")
                && Tokens.find(item.head(), 0, token -> token.is("->"))
                        == item.head().size()
                && item.head().stream().noneMatch(token -> token.is("mut"))
                && Run.asserts(body);
        return isGated(item) || usesKani || onlyChecks;
    }

    private void harness(Item item) {
        Contract contract = new Contract(item.name(), item.line(), "fn " + item.simpleName() + "()")
                .over(Configuration.premises(CFG.conditions(item.allAttributes())));
        for (Attribute mark : marks(item)) {
            contract.over(Configuration.premises(CFG.conditions(mark)));
            if (mark.is("kani::proof_for_contract")) {
                contract.ensures(List.of(new Clause("contract: " + new Formulas().key(mark.arguments()), mark.text())));
            }
        }
        Ledger ledger = Run.of(item, helpers);
        Declaration harness = ledger.into(contract).as(Role.THEOREM).family(Family.HARNESS.id());
        for (Attribute attribute : item.attributes()) {
            Rule rule = HATCHES.get(attribute.name());
            if (rule != null && CFG.applies(attribute)) {
                String token = attribute.name() + " " + new Formulas().key(attribute.arguments());
                harness.hatch(rule, token, attribute.text(), attribute.line());
            }
        }
        if (ledger.assumesFalse()) {
            harness.hatch(ProofRules.HOLE, "false", "kani::assume(false)", item.line());
        }
        facts.add(harness.fact());
        item.attributes(CFG, "kani::unwind")
                .forEach(bound -> facts.add(unwind(item.name(), Tokens.key(bound.arguments()), bound.line())));
    }

    private static List<Attribute> clauses(Item item) {
        return Stream.of("requires", "ensures", "modifies")
                .flatMap(name -> item.attributes(CFG, Lexicon.KANI + name).stream())
                .toList();
    }

    private void contract(Item item) {
        List<Attribute> clauses = clauses(item);
        if (clauses.isEmpty()) {
            return;
        }
        Signature signature = new Signature(item);
        Contract contract = new Contract(item.name(), item.line(), item.text(clauses)).over(signature.typed());
        for (Attribute clause : clauses) {
            List<Token> formula = clause.arguments();
            contract.over(Configuration.premises(CFG.conditions(clause)));
            if (clause.is("kani::ensures")) {
                int bar = Notation.opensClosure(formula, 0) ? Tokens.find(formula, 1, "|") : -1;
                signature.results(formula.subList(0, Math.max(0, Math.min(bar, Tokens.find(formula, 0, ":")))));
                contract.ensures(signature.formulas().all(Tokens.from(formula, bar + 1)));
            } else {
                String sort = clause.is("kani::modifies") ? "modifies: " : "";
                contract.requires(signature.formulas().all(formula).stream()
                        .map(premise -> Clause.of(sort + premise.key()))
                        .toList());
            }
        }
        facts.add(contract.promises() ? contract.as(Role.THEOREM).fact() : contract.safety());
    }

    /** Verified code may tell Kani to assume something, or show it other code than runs. */
    private void inBody(Item item) {
        Formulas formulas = new Signature(item).formulas();
        List<Token> code = item.body();
        formulas.hideLocals(code);
        Body body = new Body(item.name(), item.line(), item.code());
        Calls.in(code, Set.of("kani::assume")).forEach(call -> call.assumed(ProofRules.AXIOM, formulas, body));
        for (Calls.Call call : item.isTest() ? List.<Calls.Call>of() : Calls.in(code, Set.of("cfg"))) {
            boolean branches = call.text().startsWith("cfg!");

            if (mentionsKani(call.arguments()) && (branches || CFG.rulesOut(call.arguments()))) {
                body.hatch(ProofRules.TRUSTED, "cfg", call.text(), call.name().line());
            }
        }
        if (body.isOpen()) {
            facts.add(body.fact());
        }
    }

    /** A function that Kani does not build, where a twin usually stands in for it. */
    private void replaced(Item item) {
        boolean other = item.allAttributes().stream()
                .anyMatch(attribute -> attribute.name().startsWith("kani::"));
        if (item.isFunction()
                && isGated(item)
                && !item.isTest()
                && !other
                && !item.simpleName().equals("main")) {
            Body body = new Body(item.name(), item.line(), item.code());
            body.hatch(ProofRules.TRUSTED, "cfg", "#[cfg(not(kani))] fn " + item.simpleName(), item.line());
            facts.add(body.fact());
        }
    }

    /** A derived generator gives every value, which one that is written out may not. */
    private void derived(Item item) {
        boolean derives = item.attributes(CFG, "derive").stream()
                .flatMap(attribute -> attribute.arguments().stream())
                .anyMatch(name -> name.is(Lexicon.KANI + ARBITRARY));
        if (derives) {
            facts.add(new Contract(ARBITRARY + "." + item.simpleName(), item.line(), "#[derive(kani::Arbitrary)]")
                    .ensures(List.of(Clause.of("derived")))
                    .as(Role.DEFINITION)
                    .fact());
        }
    }
}
