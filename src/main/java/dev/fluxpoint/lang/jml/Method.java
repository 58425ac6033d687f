package dev.fluxpoint.lang.jml;

import dev.fluxpoint.lang.contract.Body;
import dev.fluxpoint.lang.contract.Contract;
import dev.fluxpoint.lang.contract.ContractLanguage;
import dev.fluxpoint.lang.contract.Family;
import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A method or a constructor with its specification.
 *
 * @param modifiers those of Java and of JML, with those that it has from its class
 * @param block the body with its braces; empty when there is none
 */
record Method(
        String scope, Token name, Set<String> modifiers, List<Token> parameters, List<Line> lines, List<Token> block) {

    /** @param statements the JML statements of its body */
    List<Fact> facts(List<Line> statements) {
        List<Fact> facts = new ArrayList<>();
        boolean pure = !Collections.disjoint(modifiers, Keywords.PURE);
        List<Fact> contracts = contracts(pure);
        if (pure || modifiers.contains("model")) {
            facts.add(definition());
        }
        facts.add(body(statements, !contracts.isEmpty()));
        facts.add(Defaults.of(scope, name, modifiers));
        Defaults.ofParameters(fullName(), name.line(), typed(new Spelling())).ifPresent(facts::add);
        facts.addAll(contracts);
        if (contracts.isEmpty()) {
            facts.add(safety());
            assertions(statements).ifPresent(facts::add);
        }
        if (pure) {
            String types = typed(new Spelling()).stream().map(Clause::key).collect(Collectors.joining(", "));
            facts.add(new Contract(fullName() + ContractLanguage.PURITY, name.line(), signature())
                    .ensures(List.of(new Clause("pure: " + Digest.of(types), "pure")))
                    .as(Role.THEOREM)
                    .fact());
        }
        return facts;
    }

    private String fullName() {
        return scope + name.text();
    }

    private String signature() {
        return "(" + Tokens.text(parameters) + ")";
    }

    /** Numbers the parameters. One that is not declared nullable is taken not to be null. */
    private List<Clause> typed(Spelling spelling) {
        List<Clause> typed = new ArrayList<>();
        for (List<Token> parameter : Words.typeList(parameters)) {
            Set<String> marks = new HashSet<>(modifiers);
            marks.retainAll(Set.of(Defaults.NULLABLE));
            List<Token> type = new ArrayList<>();
            for (Token token : parameter) {
                if (token.is("final") || (Keywords.isModifier(token.text()) && Annotations.isJml(token))) {
                    marks.add(token.text());
                } else {
                    type.add(token);
                }
            }
            int named = type.size() - 1;
            while (named > 0 && !type.get(named).isName()) {
                named--;
            }
            if (named > 0) {
                String number = spelling.names().bind(type.remove(named).text());
                typed.add(Clause.of(number + " : " + Tokens.key(type)));
                boolean primitive = type.size() == 1
                        && Character.isLowerCase(type.get(0).text().charAt(0));
                if (!primitive && !Defaults.isNullable(marks)) {
                    typed.add(Clause.of(Defaults.NON_NULL + number));
                }
            }
        }
        return typed;
    }

    /** Several cases are told apart by their preconditions, since their order is free. */
    private List<Fact> contracts(boolean pure) {
        List<List<Line>> cases = Cases.of(lines);
        List<Fact> facts = new ArrayList<>();
        for (List<Line> one : cases) {
            Spelling spelling = new Spelling();
            List<Clause> typed = typed(spelling);
            List<Clause> premises = Cases.premises(one, spelling);
            List<Clause> conclusions = Cases.conclusions(one, spelling);
            if (conclusions.isEmpty()) {
                continue;
            }
            String when = premises.stream().map(Clause::key).sorted().collect(Collectors.joining(" && "));
            String suffix = cases.size() > 1 ? "#" + Digest.of(when).substring(0, 6) : "";
            facts.add(new Contract(fullName() + suffix, name.line(), signature() + " " + Cases.text(one))
                    .over(typed)
                    .requires(premises)
                    .ensures(conclusions)
                    .ensures(pure ? List.of(Cases.nothing("assignable", "pure")) : List.of())
                    .as(isLemma() ? Role.HELPER : Role.THEOREM)
                    .fact());
        }
        return facts;
    }

    private boolean isLemma() {
        return modifiers.contains("private") && modifiers.contains("model");
    }

    private Fact safety() {
        Spelling spelling = new Spelling();
        typed(spelling);
        return new Contract(fullName(), name.line(), (signature() + " " + Cases.text(lines)).strip())
                .requires(Cases.premises(lines, spelling))
                .safety();
    }

    /** A specification knows a pure method by its postconditions; one that has none is known by its body. */
    private Fact definition() {
        Spelling spelling = inBody();
        spelling.names().bindAs(name.text(), "$self");
        List<Token> code = Words.inside(block, 0);
        int end = Tokens.find(code, 0, ";");
        boolean returns = Tokens.at(code, 0).equals("return") && end == code.size() - 1;
        List<Token> statements = code.stream()
                .filter(token -> modifiers.contains("model") || !Annotations.isJml(token))
                .toList();
        boolean specified = lines.stream()
                .filter(line -> line.is("ensures"))
                .anyMatch(line -> line.formula().stream().anyMatch(token -> token.is("\\result")));
        boolean free = block.isEmpty() || (specified && !modifiers.contains("model"));
        return new Contract(fullName(), name.line(), name.text() + signature() + " " + Tokens.text(block))
                .ensures(
                        returns
                                ? spelling.conjuncts(code.subList(1, end))
                                : List.of(Clause.of(spelling.key(statements))))
                .as(free ? Role.CODE : Role.DEFINITION)
                .fact();
    }

    private Spelling inBody() {
        Spelling spelling = new Spelling();
        spelling.hideLocals(block);
        typed(spelling);
        return spelling;
    }

    private Fact body(List<Line> statements, boolean promises) {
        Spelling spelling = inBody();
        Body body = new Body(fullName(), name.line(), Words.concat(parameters, block));
        for (Line line : Stream.concat(lines.stream(), statements.stream()).toList()) {
            line.hatch()
                    .ifPresent(rule -> line.tokens(spelling)
                            .forEach(token -> body.hatch(rule, token, line.text(), line.number())));
        }
        new TreeSet<>(modifiers)
                .stream()
                        .filter(Keywords.SWITCHES::contains)
                        .forEach(word -> body.hatch(ProofRules.BYPASSED, word, word, name.line()));
        boolean lemma = modifiers.contains("model") && block.isEmpty() && !modifiers.contains("abstract");
        if (promises && (lemma || modifiers.contains("native"))) {
            String text = name.text() + signature() + " " + Cases.text(lines) + " (no body)";
            for (Clause clause : Cases.conclusions(lines, spelling)) {
                body.hatch(lemma ? ProofRules.AXIOM : ProofRules.TRUSTED, clause.key(), text, name.line());
            }
        }
        return body.fact();
    }

    private Optional<Fact> assertions(List<Line> statements) {
        Spelling spelling = inBody();
        List<Line> asserts =
                statements.stream().filter(line -> line.is("assert")).toList();
        Contract all = new Contract(fullName() + ContractLanguage.ASSERTIONS, name.line(), Cases.text(asserts));
        asserts.forEach(line -> all.ensures(spelling.conjuncts(line.formula())));
        return all.promises() ? Optional.of(all.as(Family.ASSERTIONS)) : Optional.empty();
    }
}
