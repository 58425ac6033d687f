package dev.fluxpoint.lang.agda;

import dev.fluxpoint.lang.proof.Binder;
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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One declared name, with the clauses, constructors or fields that belong to it. */
final class Member {
    /** What sort of declaration it is. */
    enum Form {
        FUNCTION,
        POSTULATE,
        VARIABLE,
        DATA,
        RECORD
    }

    final Token name;
    final List<List<Token>> clauses = new ArrayList<>();
    final List<Token> pragmas = new ArrayList<>();
    private final Set<String> used = new HashSet<>();
    private final Form form;
    private final Scope scope;
    private final List<Token> written;
    private final Signature signature;

    Member(Form form, Token name, Scope scope, List<Token> written, Signature signature) {
        this.form = form;
        this.name = name;
        this.scope = scope;
        this.written = written;
        this.signature = signature;
    }

    /** Whether it is a type whose values are plain data, such as a tree or a configuration. */
    boolean isData(Set<String> data) {
        boolean indexed = signature.binders().stream()
                .skip(scope.parameters().size())
                .anyMatch(binder -> !binder.type().isEmpty() && !new Signature(List.of(), binder.type()).givesSort());
        if (!signature.givesSort() || indexed || (form == Form.DATA && clauses.isEmpty())) {
            return false;
        }
        Set<String> known = new HashSet<>(data);
        known.add(name.text());
        return clauses.stream().noneMatch(clause -> part(clause).claims(known));
    }

    private Signature part(List<Token> clause) {
        return Signature.of(signature.binders(), Map.of(), Tokens.after(clause, form == Form.FUNCTION ? "=" : ":"));
    }

    Fact fact(Set<String> data) {
        Declaration declaration = declaration(data);
        Escapes.find(pragmas, declaration);
        Escapes.find(written, declaration);
        Set<String> cited = new HashSet<>();
        for (List<Token> clause : clauses) {
            Escapes.find(clause, declaration);
            Tokens.after(clause, "=").stream()
                    .filter(token -> token.isName() && !token.is(name.text()))
                    .forEach(token -> cited.add(AgdaSyntax.mark(token.text())));
        }
        return declaration.cites(cited).fact();
    }

    /** Its constructors or fields, each known by its place and the length of its type, by which a rename is followed. */
    List<Fact> parts() {
        List<Fact> parts = new ArrayList<>();
        for (List<Token> clause : form == Form.FUNCTION ? List.<List<Token>>of() : clauses) {
            for (Token part : Tokens.before(clause, ":")) {
                if (part.isName()) {
                    String key = parts.size() + " " + name.text() + " "
                            + Tokens.after(clause, ":").size();
                    String own = scope.prefix() + name.text() + "." + AgdaSyntax.mark(part.text());
                    parts.add(new Declaration(Role.CODE, own, part.line())
                            .content(key)
                            .fact());
                }
            }
        }
        return parts;
    }

    private Declaration declaration(Set<String> data) {
        if (form == Form.POSTULATE) {
            String key = signature.statement().key(signature.result());
            return declare(Role.CODE)
                    .content(key)
                    .hatch(ProofRules.AXIOM, key, "postulate " + name.text() + " " + Tokens.text(written), name.line());
        }
        if (form == Form.VARIABLE) {
            return definition(List.of(Clause.of(Tokens.key(written))));
        }
        if (form == Form.RECORD && !isData(data)) {
            return definition(fields(data));
        }
        if (form == Form.DATA && !isData(data)) {
            return definition(List.of(Clause.of(body())));
        }
        if (form == Form.FUNCTION && signature.givesSort()) {
            return definition(clauses.size() == 1 ? conjuncts(clauses.get(0)) : List.of(Clause.of(body())));
        }
        if (form == Form.FUNCTION && (signature.claims(data) || (isConstant() && signature.isNamed(data)))) {
            return theorem();
        }
        return form == Form.FUNCTION && isLiteral()
                ? definition(List.of(Clause.of(body())))
                : declare(Role.CODE).content(signature.statement().key(signature.result()) + " = " + body());
    }

    private Declaration theorem() {
        String own = name.is("_") ? "_@" + Digest.of(signature.statement().key(signature.result())) : name.text();
        Declaration theorem = new Declaration(
                        scope.hidden() ? Role.HELPER : Role.THEOREM, scope.prefix() + own, name.line())
                .text(scope.parameters().stream()
                                .map(binder -> binder.text() + " ")
                                .collect(Collectors.joining())
                        + Tokens.text(written));
        signature.statement().definition(theorem, List.of(signature.result()));
        return theorem;
    }

    private Declaration definition(List<Clause> conclusions) {
        String body = clauses.stream().map(clause -> "; " + Tokens.text(clause)).collect(Collectors.joining());
        BoundNames names = names();
        Declaration definition = declare(Role.DEFINITION).text(name.text() + " " + Tokens.text(written) + body);
        signature.binders().stream()
                .skip(scope.parameters().size())
                .filter(binder -> binder.name().isEmpty() || !new Signature(List.of(), binder.type()).givesSort())
                .forEach(binder -> definition.premise(Clause.of(": " + names.key(binder.type()))));
        return definition.conclusions(conclusions);
    }

    private boolean isConstant() {
        return signature.binders().size() == scope.parameters().size();
    }

    private boolean isLiteral() {
        List<Token> value = clauses.size() == 1 ? Tokens.after(clauses.get(0), "=") : List.of();

        return value.size() == 1 && value.get(0).text().matches(isConstant() ? "true|false|\\d+" : "true|false");
    }

    /** The fields that hold proofs; those that hold data are code. */
    private List<Clause> fields(Set<String> data) {
        BoundNames names = names();
        return clauses.stream()
                .filter(field -> part(field).claims(data))
                .map(field -> names.clause(Signature.spelt(Tokens.after(field, ":"))))
                .toList();
    }

    private List<Clause> conjuncts(List<Token> clause) {
        List<Token> value = Signature.spelt(Tokens.after(clause, "="));
        BoundNames names = names(clause);
        return value.isEmpty() || Tokens.has(value, Set.of("where"))
                ? List.of(Clause.of(body()))
                : Signature.LOGIC.conjuncts(value).stream().map(names::clause).toList();
    }

    /** The order of constructors does not count, nor do their names; the order of clauses does. */
    private String body() {
        Stream<String> keys = form == Form.FUNCTION
                ? clauses.stream().map(clause -> names(clause).key(Signature.spelt(clause)))
                : clauses.stream().map(this::constructor).sorted();
        return keys.collect(Collectors.joining(" ;; ", "= ", ""));
    }

    private String constructor(List<Token> clause) {
        Signature part = Signature.of(signature.binders(), scope.variables(), Tokens.after(clause, ":"));
        return part.inOrderOfUse()
                .statement()
                .hiding(AgdaSyntax.mark(name.text()))
                .key(part.result());
    }

    /** Only the parameters that it uses are numbered, so that the module may gain others. */
    private BoundNames names() {
        BoundNames names = new BoundNames(Signature.LOGIC.binders());
        if (used.isEmpty()) {
            used.addAll(Binder.names(Signature.spelt(written)));
            clauses.forEach(clause -> used.addAll(Binder.names(Signature.spelt(clause))));
        }
        int count = 0;
        for (Binder binder : signature.binders()) {
            if (used.contains(binder.name())) {
                names.bindAs(binder.name(), "$p" + count++);
            }
        }
        names.bindAs(AgdaSyntax.mark(name.text()), "$0");
        return names;
    }

    /** A word on the left is a variable, unless it is applied there or known as a constructor. */
    private BoundNames names(List<Token> clause) {
        BoundNames names = names();
        List<Token> left = Tokens.before(clause, "=");
        for (int i = 0; i < left.size(); i++) {
            String word = left.get(i).text();
            boolean constructor =
                    Tokens.at(left, i - 1).equals("(") && Tokens.at(left, i + 1).matches("[\\p{L}\\d_(].*");
            if (left.get(i).isName()
                    && Character.isLetter(word.charAt(0))
                    && !constructor
                    && !word.equals(AgdaSyntax.mark(name.text()))
                    && !scope.constructors().contains(word)) {
                names.bind(word);
            }
        }
        return names;
    }

    private Declaration declare(Role role) {
        return new Declaration(role, scope.prefix() + AgdaSyntax.mark(name.text()), name.line());
    }
}
