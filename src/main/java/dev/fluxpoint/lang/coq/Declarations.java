package dev.fluxpoint.lang.coq;

import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.BoundNames;
import dev.fluxpoint.lang.proof.Cases;
import dev.fluxpoint.lang.proof.Checkers;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Logic;
import dev.fluxpoint.lang.proof.Statement;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides what the ratchet holds of each kind of command. */
final class Declarations {
    private static final Logic LOGIC = CoqSyntax.LOGIC;
    private static final Set<String> SORTS = Tokens.words("Prop SProp Type Set UU hProp relation Ensemble");

    private final Block block;
    private final Sentence head;
    private final Scope scope;

    Declarations(Block block, Scope scope) {
        this.block = block;
        this.head = block.head();
        this.scope = scope;
    }

    /** Null when the command declares nothing. */
    @Nullable
    Declaration declaration() {
        String word = head.word();
        if (Block.THEOREMS.contains(word)) {
            return block.type().isEmpty() || block.endsWith("Abort") ? code() : theorem();
        } else if (word.equals("Coercion") && Tokens.at(block.type(), 1).equals(">->")) {
            return notation(Tokens.key(block.type()), List.of(Tokens.at(block.type(), 0)), head.rest(), Set.of());
        } else if (Block.DEFINITIONS.contains(word)) {
            return definition();
        } else if (Block.TYPES.contains(word)) {
            return type();
        } else if (word.matches("Notation|Infix|Abbreviation") && !head.rest().isEmpty()) {
            return block.name().isEmpty() ? notation() : specification(List.of(value()));
        }
        return word.equals("Ltac") ? code() : null;
    }

    Declaration theorem() {
        return theorem("");
    }

    private Declaration theorem(String part) {
        Set<String> mentioned = Binder.names(block.signature());
        block.binders().forEach(binder -> mentioned.remove(binder.name()));
        mentioned.addAll(Binder.names(block.evidence()));
        List<Binder> context = scope.variables(mentioned, !listsVariables());
        String arithmetic = scope.arithmetic(block.signature());
        boolean helper = head.has("Local") || head.has("local") || head.word().equals("Let");
        Declaration theorem = declare(helper ? Role.HELPER : Role.THEOREM, part)
                .text(context.stream().map(binder -> binder.text() + " ").collect(Collectors.joining())
                        + Tokens.text(block.signature())
                        + (arithmetic.matches("|nat_scope") ? "" : " (in " + arithmetic + ")"));
        if (!arithmetic.isEmpty()) {
            theorem.premise(Clause.of(arithmetic));
        }
        statement(context).theorem(theorem, block.type());
        return theorem.opens(scope.imported).cites(cited());
    }

    /** {@code Proof using a b} names the only hypotheses that the proof may use. */
    private boolean listsVariables() {
        return block.proof().stream()
                .anyMatch(sentence -> sentence.word().equals("Proof")
                        && Tokens.at(sentence.rest(), 0).equals("using")
                        && sentence.rest().stream().allMatch(token -> token.isName() && !token.is("All")));
    }

    private Declaration definition() {
        List<Token> body = block.body();
        List<Token> type = block.type();
        boolean literal = body.size() == 1
                && (body.get(0).text().matches("true|false")
                        || (body.get(0).type() == Token.Type.NUMBER
                                && block.binders().isEmpty()));
        if (!body.isEmpty()
                && (literal
                        || (Checkers.isNamedSpecification(block.name()) && !LOGIC.isProposition(type))
                        || givesSort()
                        || (type.isEmpty() && isFormula(body)))) {
            return specification(List.of(body));
        }
        if (Tokens.key(type).equals("bool")) {
            return Checkers.noted(code().text(Tokens.text(head.rest())), LOGIC, block.binders(), body);
        }
        boolean proves = !type.isEmpty() && !givesSort() && !block.endsWith("Abort");
        return proves
                        && (LOGIC.isProposition(type)
                                || (body.isEmpty() && head.word().equals("Instance")))
                ? theorem()
                : code();
    }

    private static boolean isFormula(List<Token> body) {
        return Tokens.at(body, 0).equals("forall") || LOGIC.isProposition(body);
    }

    private boolean givesSort() {
        List<List<Token>> arrows = Tokens.split(block.type(), "->", Set.of());
        return Tokens.at(block.type(), block.type().size() - 1).equals("Prop")
                || (!arrows.isEmpty() && SORTS.contains(Tokens.at(arrows.get(arrows.size() - 1), 0)));
    }

    /** The fields of a record that hold proofs are part of what it means; those that hold data are code. */
    private Declaration type() {
        boolean proposition = Tokens.at(block.type(), block.type().size() - 1).equals("Prop");
        List<Token> body = block.body();
        int brace = Tokens.find(body, 0, "{");
        if (brace > 1 || brace == body.size()) {
            List<List<Token>> constructors = Tokens.split(body, "|", Tokens.words("match with where"));
            return proposition ? predicate(constructors) : data(constructors);
        }
        List<List<Token>> laws = new ArrayList<>();
        Set<String> earlier = new HashSet<>();
        for (List<Token> field : Tokens.split(body.subList(brace + 1, Tokens.closing(body, brace)), ";", Set.of())) {
            int colon = Tokens.find(field, 0, token -> token.text().matches(":[:>]?"));
            List<Token> type = Tokens.from(field, colon + 1);
            boolean dependent = !Collections.disjoint(Binder.names(type), earlier);
            if (!SORTS.contains(Tokens.at(type, 0))) {
                earlier.add(Tokens.at(field, 0));
            }
            if (proposition || dependent || isFormula(type)) {
                laws.add(colon == 1 ? type : Tokens.from(field, 1));
            }
        }
        if (!laws.isEmpty()) {
            return specification(laws);
        }
        return head.word().equals("Class") ? code() : data(List.of(Tokens.from(body, brace)));
    }

    private Declaration predicate(List<List<Token>> constructors) {
        // A class of one field has no constructor's name before its type.
        if (!constructors.stream().allMatch(constructor -> Tokens.has(constructor, Set.of(":")))) {
            return specification(List.of(block.body()));
        }
        Declaration predicate = declare(Role.DEFINITION).text(Tokens.text(head.rest()));
        statement(scope.variables(Binder.names(head.rest()), false))
                .hiding(block.name())
                .rules(predicate, constructors);
        return predicate;
    }

    private Declaration data(List<List<Token>> constructors) {
        return Cases.held(body(Role.DEFINITION).text(Tokens.text(head.rest())), constructors);
    }

    List<Fact> members() {
        if (!Block.TYPES.contains(head.word())) {
            return List.of();
        }
        List<Token> body = block.body();
        int brace = Tokens.find(body, 0, "{");
        List<List<Token>> members = brace <= 1 && brace < body.size()
                ? Tokens.split(Tokens.inside(body, brace), ";", Set.of())
                : Tokens.split(body, "|", Tokens.words("match with where"));
        return Cases.members(
                scope.prefix,
                block.name(),
                members.stream()
                        .map(member -> member.get(0))
                        .filter(Token::isName)
                        .toList());
    }

    /** What a function promises by giving a value with a proof, which stands apart from its code. */
    Optional<Declaration> promise() {
        if (!head.word().matches("Definition|Fixpoint")
                || block.endsWith("Abort")
                || LOGIC.isProposition(block.type())) {
            return Optional.empty();
        }
        List<Token> type = block.type();
        int last = 0;
        for (int i = 0; i < type.size(); i = Tokens.closing(type, i) + 1) {
            last = type.get(i).is("->") || type.get(i).is(",") ? i + 1 : last;
        }
        return Tokens.at(type, last).equals("{") ? Optional.of(theorem("#result")) : Optional.empty();
    }

    private Declaration notation() {
        List<String> symbols = new ArrayList<>();
        Set<String> variables = new LinkedHashSet<>();
        for (String atom : head.rest().get(0).text().replace("\"", "").strip().split("\\s+", -1)) {
            if (atom.matches("[a-zA-Z_][\\w']*") && head.word().equals("Notation")) {
                variables.add(atom);
            } else if (!atom.contains("(*") && !atom.equals("..")) {
                symbols.add(Tokens.key(CoqSyntax.SYNTAX.lex("", atom.replaceAll("^'(.+)'$", "$1"))));
            }
        }
        List<Token> meaning = Tokens.from(head.rest(), 1);
        return notation(
                String.join(" ", symbols), symbols, meaning.subList(0, Tokens.find(meaning, 0, ":")), variables);
    }

    private Declaration notation(String identity, List<String> symbols, List<Token> meaning, Set<String> variables) {
        BoundNames names = new BoundNames(LOGIC.binders());
        variables.forEach(names::bind);
        return new Declaration(Role.DEFINITION, notationName(identity), head.line())
                .text(head.text())
                .reachedBy(symbols)
                .conclusions(List.of(Clause.of(identity + " " + names.key(meaning))));
    }

    static String notationName(String symbols) {
        return "notation@" + Digest.of(symbols);
    }

    private List<Token> value() {
        List<Token> body = block.body();
        return Tokens.at(body, body.size() - 3).equals("only") && body.size() > 4
                ? body.subList(0, body.size() - 4)
                : body;
    }

    private Declaration specification(List<List<Token>> formulas) {
        Declaration definition = declare(Role.DEFINITION).text(Tokens.text(head.rest()));
        statement(scope.variables(Binder.names(head.rest()), false))
                .hiding(block.name())
                .definition(definition, formulas);
        return definition.opens(scope.imported);
    }

    private Declaration code() {
        return body(Role.CODE);
    }

    private Declaration body(Role role) {
        List<Token> all = new ArrayList<>(block.type());
        all.addAll(block.evidence());
        return declare(role)
                .content(statement(List.of()).hiding(block.name()).key(all))
                .cites(cited());
    }

    private Statement statement(List<Binder> context) {
        List<Binder> binders = new ArrayList<>(context);
        binders.addAll(block.binders());
        return new Statement(LOGIC, binders);
    }

    private List<String> cited() {
        return block.evidence().stream().filter(Token::isName).map(Token::text).toList();
    }

    private Declaration declare(Role role) {
        return declare(role, "");
    }

    private Declaration declare(Role role, String part) {
        String name = block.name().isEmpty()
                ? head.word() + "@" + Digest.of(statement(List.of()).key(block.type()))
                : block.name();
        return new Declaration(role, scope.prefix + name + part, head.line());
    }
}
