package dev.fluxpoint.lang.lean;

import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.BoundNames;
import dev.fluxpoint.lang.proof.Cases;
import dev.fluxpoint.lang.proof.Checkers;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Inference;
import dev.fluxpoint.lang.proof.Logic;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Span;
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
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides what the ratchet holds of each kind of command. */
final class Declarations {
    private static final Set<String> SORTS = Tokens.words("Type Sort");
    private static final Logic LOGIC = LeanSyntax.LOGIC;
    private static final Map<String, String> RELATIONS =
            Map.of("LE", "≤", "LT", "<", "Dvd", "∣", "HasSubset", "⊆", "Membership", "∈", "HasEquiv", "≈");
    private static final Map<String, String> OPERATORS = Map.of(
            "Add", "+", "Sub", "-", "Mul", "*", "Div", "/", "Mod", "%", "Pow", "^", "Append", "++", "BEq", "==", "Neg",
            "-");

    private static final Set<String> SPECIFYING = Tokens.words("Prop Set set Type");
    private static final Pattern TYPE_NAME = Pattern.compile("\\p{Lu}.+");
    private static final Pattern HETEROGENEOUS = Pattern.compile("^H(?=[A-Z])");

    private final Command command;
    private final Scope scope;
    private final Header header;
    private final List<Binder> binders;
    private final List<Token> type;

    private Declarations(Command command, Scope scope) {
        this.command = command;
        this.scope = scope;
        this.header = Header.of(command);
        this.binders = header.binders();
        this.type = header.type();
    }

    /** Null when the command declares nothing. One that {@code mustFail} states nothing. */
    static @Nullable Declaration of(Command command, Scope scope, boolean mustFail) {
        return switch (command.word()) {
            case "theorem", "lemma" -> new Declarations(command, scope).theorem();
            case "example" ->
                mustFail ? new Declarations(command, scope).code() : new Declarations(command, scope).theorem();
            case "def", "definition", "abbrev", "abbreviation", "irreducible_def" ->
                new Declarations(command, scope).definition();
            case "structure", "class" -> new Declarations(command, scope).structure();
            case "inductive" -> new Declarations(command, scope).inductive();
            case "instance" -> new Declarations(command, scope).instance();
            case "opaque" -> new Declarations(command, scope).code();
            case "axiom", "axioms", "constant", "constants" -> new Declarations(command, scope).assumed();

            case "notation",
                    "notation3",
                    "infix",
                    "infixl",
                    "infixr",
                    "prefix",
                    "postfix",
                    "macro",
                    "macro_rules",
                    "elab" -> Notations.of(command);
            case "#guard", "#blaster", "#bmc", "#kind" -> check(command);
            default -> null;
        };
    }

    private static Declaration check(Command command) {
        String key = command.word() + " " + new BoundNames(LOGIC.binders()).key(command.rest());
        String text = command.word() + " " + Tokens.text(command.rest());
        return new Declaration(
                        Role.THEOREM,
                        command.word().substring(1) + "@" + Digest.of(key),
                        command.keyword().line())
                .text(text)
                .conclusions(List.of(new Clause(key, text)));
    }

    private Declaration theorem() {
        return type.isEmpty() ? code() : theorem("");
    }

    private Declaration theorem(String part) {
        List<Variable> context = scope.variables(binders, type, header.body());
        Declaration theorem = declare(command.has("private") ? Role.HELPER : Role.THEOREM, part);
        StringBuilder text = scope.blank();
        for (Variable variable : context) {
            text.append(variable.shown);
        }
        theorem.text(Tokens.text(text, header.signature()));
        statement(context).sharing(context.size(), scope.preamble).theorem(theorem, type);
        return theorem.opens(scope.opening()).cites(cited());
    }

    private Declaration definition() {
        List<Token> value = header.value();
        if (Tokens.any(command.modifiers(), token -> token.is("instance"))) {
            return instance();
        }
        List<List<Token>> arrows = Tokens.split(type, "→", Set.of());
        String result = arrows.isEmpty() ? "" : Tokens.at(arrows.get(arrows.size() - 1), 0);
        boolean alias =
                command.word().startsWith("abbrev") && Tokens.at(value, 0).matches("\\p{Lu}\\w*");
        boolean literal = value.size() == 1
                && (value.get(0).text().matches("true|false")
                        || (value.get(0).type() == Token.Type.NUMBER && binders.isEmpty()));
        if (literal
                || (Checkers.isNamedSpecification(header.name()) && !LOGIC.isProposition(type))
                || SPECIFYING.contains(result)
                || Tokens.at(type, type.size() - 1).equals("Prop")
                || (type.isEmpty() && (alias || LOGIC.isProposition(value)))) {
            Header matching = header.matching();
            return specification(matching.binders(), List.of(matching.value()));
        }
        if (type.size() == 1 && type.get(0).is("Bool")) {
            return Checkers.noted(code().text(Tokens.text(command.rest())), LOGIC, binders, value);
        }
        return LOGIC.isProposition(type) && !Tokens.at(type, 0).equals("Decidable") ? theorem() : code();
    }

    /** Its fields that hold proofs are part of what it means; those that hold data are code. */
    private Declaration structure() {
        boolean proposition = type.stream().anyMatch(token -> token.is("Prop"));
        List<List<Token>> laws = new ArrayList<>();
        Set<String> earlier = new HashSet<>();
        for (List<Token> field : header.fields()) {
            int colon = Tokens.find(field, 0, ":");
            List<Token> declared = Tokens.from(field, colon + 1);
            boolean dependent = !Collections.disjoint(earlier, Binder.names(declared));
            if (!SORTS.contains(Tokens.at(declared, 0))) {
                earlier.add(Tokens.at(field, 0));
            }
            if (proposition || dependent || LOGIC.isProposition(declared)) {
                laws.add(colon == 1 ? declared : Tokens.from(field, 1));
            }
        }
        List<Token> parents = Tokens.from(header.signature(), Tokens.find(header.signature(), 0, "extends") + 1);
        laws.addAll(Tokens.split(parents, ",", Set.of()));
        if (!laws.isEmpty()) {
            return specification(laws);
        }
        return command.word().equals("class")
                ? code()
                : data(List.of(header.fields().stream().flatMap(List::stream).toList()));
    }

    private Declaration inductive() {
        boolean proposition = Tokens.at(type, type.size() - 1).equals("Prop");
        List<List<Token>> constructors = header.constructors();
        if (!proposition) {
            return data(constructors);
        }
        Declaration predicate = declare(Role.DEFINITION).text(Tokens.text(command.rest()));
        statement(scope.variables(binders, header.value(), List.of()))
                .hiding(simpleName())
                .rules(predicate, constructors);
        return predicate;
    }

    private Declaration data(List<List<Token>> constructors) {
        return Cases.held(body(Role.DEFINITION).text(Tokens.text(command.rest())), constructors);
    }

    static List<Fact> members(Command command, Scope scope) {
        if (!command.keyword().is("structure") && !command.keyword().is("inductive")) {
            return List.of();
        }
        Header header = Header.of(command);
        List<List<Token>> members = command.word().equals("structure") ? header.fields() : header.constructors();
        return Cases.members(
                scope.qualify(header.name()) + ".",
                header.name(),
                members.stream()
                        .flatMap(member -> member.stream().limit(1))
                        .filter(Token::isName)
                        .toList());
    }

    /** What a function promises by giving a subtype, which stands apart from its code. */
    static List<Fact> promises(Command command, Scope scope) {
        if (!command.word().equals("def") || !Tokens.any(command.rest(), token -> token.is("//"))) {
            return List.of();
        }
        Declarations function = new Declarations(command, scope);
        List<List<Token>> arrows = Tokens.split(function.type, "→", Set.of());
        List<Token> result = arrows.isEmpty() ? List.of() : arrows.get(arrows.size() - 1);
        boolean promises = Tokens.at(result, 0).equals("{") && Tokens.has(Tokens.inside(result, 0), Set.of("//"));
        return promises ? List.of(function.theorem("#result").fact()) : List.of();
    }

    /** Whether it proves the laws of its class, and is no mere table of operations. */
    private boolean provesLaws() {
        String name = Tokens.at(type, 0).substring(Tokens.at(type, 0).lastIndexOf('.') + 1);
        return name.startsWith("Lawful")
                || (!name.startsWith("Decidable")
                        && !name.equals("Inhabited")
                        && Tokens.has(command.rest(), Set.of("where"))
                        && Tokens.has(header.body(), Set.of("by")));
    }

    private Declaration instance() {
        String name = HETEROGENEOUS.matcher(Tokens.at(type, 0)).replaceFirst("");
        String operand = type.stream()
                .skip(1)
                .filter(Token::isName)
                .map(Token::text)
                .findFirst()
                .orElse("");
        String operator = RELATIONS.getOrDefault(name, OPERATORS.getOrDefault(name, ""));
        if (name.equals("OfNat") || name.equals("Coe")) {
            return code().reachedBy(List.of(operand, Tokens.at(type, 2)));
        }
        if (operator.isEmpty() || operand.isEmpty()) {
            return provesLaws() ? theorem() : code();
        }
        return (RELATIONS.containsKey(name) ? specification(List.of(header.value())) : code())
                .reachedBy(operand.matches("Nat|Int") ? List.of(operator) : List.of(operator, operand));
    }

    private Declaration assumed() {
        String key = statement(scope.variables(binders, type, List.of())).key(type);
        String text = command.word() + " " + Tokens.text(command.rest());
        return declare(Role.CODE)
                .content(key)
                .hatch(ProofRules.AXIOM, key, text, command.keyword().line());
    }

    private Declaration specification(List<List<Token>> formulas) {
        return specification(binders, formulas);
    }

    private Declaration specification(List<Binder> parameters, List<List<Token>> formulas) {
        List<Token> all = formulas.stream().flatMap(List::stream).toList();
        Declaration definition = declare(Role.DEFINITION).text(Tokens.text(command.rest()));
        statement(scope.variables(parameters, all, List.of()), parameters)
                .hiding(simpleName())
                .definition(definition, formulas);
        return definition.opens(scope.opening());
    }

    private Declaration code() {
        return body(Role.CODE);
    }

    private Declaration body(Role role) {
        List<Token> all = new ArrayList<>(type);
        all.addAll(header.body());
        return declare(role)
                .content(statement(List.of()).hiding(simpleName()).key(all))
                .cites(cited());
    }

    private Statement statement(List<Variable> context) {
        return statement(context, binders);
    }

    private Statement statement(List<Variable> context, List<Binder> parameters) {
        List<Binder> all = new ArrayList<>(context.size() + parameters.size());
        for (Variable variable : context) {
            all.add(variable.binder);
        }
        all.addAll(parameters);
        return new Statement(LOGIC, all);
    }

    private String simpleName() {
        return header.name().substring(header.name().lastIndexOf('.') + 1);
    }

    private Set<String> cited() {
        Span body = header.body();
        Set<String> names = new LinkedHashSet<>(Math.min(body.size(), 128));
        for (int i = 0; i < body.size(); i++) {
            if (body.get(i).isName()) {
                names.add(body.get(i).text());
            }
        }
        return names;
    }

    /** One that is no theorem notes the types in its signature, from which a statement that names it infers its own. */
    private Declaration declare(Role role) {
        Set<String> types = new TreeSet<>();
        Span signature = header.signature();
        for (int i = 0; i < signature.size(); i++) {
            String name = signature.get(i).head();
            if (signature.get(i).isName()
                    && name.length() > 1
                    && Character.isUpperCase(name.codePointAt(0))
                    && TYPE_NAME.matcher(name).matches()) {
                types.add(name);
            }
        }
        return declare(role, "").note(Inference.SIGNATURE, types);
    }

    private Declaration declare(Role role, String part) {
        String name = header.name().isEmpty()
                ? command.word() + "@" + Digest.of(statement(List.of()).key(type))
                : header.name();
        return new Declaration(
                role, scope.qualify(name).concat(part), command.keyword().line());
    }
}
