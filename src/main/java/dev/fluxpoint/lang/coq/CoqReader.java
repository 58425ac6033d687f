package dev.fluxpoint.lang.coq;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Statement;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Walks the commands of one Coq file. */
final class CoqReader {
    private static final Map<String, String> CHECKED_BY =
            Map.of("Fixpoint", "Guard", "CoFixpoint", "Guard", "Inductive", "Positivity", "CoInductive", "Positivity");

    private final List<Fact> facts = new ArrayList<>();
    private final Declaration file = new Declaration(Role.FILE, "", 1);
    private final Deque<Scope> outer = new ArrayDeque<>();
    private final Set<String> unchecked = new HashSet<>();
    private final Set<String> required = new TreeSet<>();
    private Scope scope = new Scope();

    private CoqReader() {}

    static List<Fact> read(Source source) {
        CoqReader reader = new CoqReader();
        Block.in(Sentence.in(CoqSyntax.lex(source))).forEach(reader::block);
        if (!reader.file.isEmpty()) {
            reader.facts.add(reader.file.fact());
        }
        reader.required.forEach(module -> reader.facts.add(new Fact(Imports.IMPORT, module, 1)));
        return reader.facts;
    }

    private void block(Block block) {
        Sentence head = block.head();
        Declarations declarations = new Declarations(block, scope);
        Declaration declaration = head.isUndone() ? null : declarations.declaration();
        CoqHatches.find(block, declaration == null ? file : declaration);
        if (declaration != null) {
            String check = CHECKED_BY.getOrDefault(head.word(), "");
            if (unchecked.contains(check)) {
                declaration.hatch(
                        ProofRules.BYPASSED, check, head.word() + " without " + check + " Checking", head.line());
            }
            facts.add(declaration.fact());
            facts.addAll(declarations.members());
            declarations.promise().ifPresent(promise -> facts.add(promise.fact()));
        } else if (!head.isUndone()) {
            command(head);
        }
    }

    private void command(Sentence head) {
        List<Token> rest = head.rest();
        switch (head.word()) {
            case "Section" -> enter().section = true;
            case "Module" -> module(rest);
            case "End" -> scope = outer.isEmpty() ? scope : outer.pop();
            case "Open", "Close" ->
                scope.notation(Tokens.at(rest, 1), head.word().equals("Open"));
            case "Import" -> scope.imported.addAll(Binder.names(rest));
            case "Require", "From" ->
                Tokens.from(rest, head.word().equals("From") ? 1 : 0).stream()
                        .filter(token -> token.isName() && !token.text().matches("Require|Import|Export"))
                        .forEach(module -> required.add(
                                module.text().substring(module.text().lastIndexOf('.') + 1)));
            case "Set" -> unchecked.remove(Tokens.at(rest, 0));
            case "Unset" -> {
                if (Tokens.at(rest, 1).equals("Checking")) {
                    unchecked.add(Tokens.at(rest, 0));
                }
            }
            case "Axiom", "Axioms", "Parameter", "Parameters", "Conjecture", "Conjectures" -> assume(head, rest);
            case "Hypothesis", "Hypotheses", "Variable", "Variables", "Context" -> {
                if (scope.section) {
                    scope.declare(Binder.in(rest), head.word().startsWith("Hypothes"));
                } else {
                    assume(head, rest);
                }
            }
            case "Declare" -> {
                if (Tokens.at(rest, 0).matches("Instance|Module")) {
                    assume(head, Tokens.from(rest, Tokens.at(rest, 1).matches("Import|Export") ? 2 : 1));
                }
            }
            default -> {}
        }
    }

    private Scope enter() {
        outer.push(scope);
        scope = scope.inner();
        return scope;
    }

    private void module(List<Token> header) {
        long definitions = header.stream().filter(token -> token.is(":=")).count();
        if (definitions > header.stream().filter(token -> token.is("with")).count()) {
            return;
        }
        int name = Tokens.at(header, 0).matches("Type|Import|Export") ? 1 : 0;
        enter().prefix += Tokens.at(header, name) + ".";
        scope.signature |= Tokens.at(header, 0).equals("Type");
        List<Token> rest = Tokens.from(header, name + 1);
        scope.declare(Binder.in(rest.subList(0, Tokens.find(rest, 0, token -> !token.is("(")))), true);
    }

    /** In a module type an axiom is a law that implementations owe, so it is held as a theorem. */
    private void assume(Sentence head, List<Token> rest) {
        for (Binder binder : Binder.in(rest)) {
            Statement statement = new Statement(CoqSyntax.LOGIC, List.of());
            String name = scope.prefix + (binder.name().isEmpty() ? head.word() : binder.name());
            boolean law = head.word().matches("Axioms?|Hypothes.s") || CoqSyntax.LOGIC.isProposition(binder.type());
            boolean owed = scope.signature && law && !binder.type().isEmpty();
            Declaration declaration = new Declaration(owed ? Role.THEOREM : Role.CODE, name, head.line());
            if (owed) {
                declaration.premise(Clause.of("$deferred"));
                statement.theorem(declaration.text(Tokens.text(binder.type())), binder.type());
            } else {
                String key = statement.key(binder.type());
                declaration.content(key);
                if (!scope.signature) {
                    declaration.hatch(ProofRules.AXIOM, key, head.word() + " " + binder.text(), head.line());
                }
            }
            facts.add(declaration.fact());
        }
    }
}
