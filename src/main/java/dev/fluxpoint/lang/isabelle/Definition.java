package dev.fluxpoint.lang.isabelle;

import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.BoundNames;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Digest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A command that declares a constant, a type or a notation: specification if it gives a truth value or a set, else code. */
final class Definition {
    private static final Set<String> PREDICATES = Tokens.words("inductive inductive_set coinductive coinductive_set");
    private static final Set<String> TYPES = Tokens.words("datatype codatatype record typedecl typedef type_synonym");
    static final Set<String> COMMANDS = Stream.of(
                    PREDICATES,
                    TYPES,
                    Tokens.words("definition abbreviation fun function primrec primcorec partial_function"
                            + " lift_definition consts defs notation"))
            .flatMap(Set::stream)
            .collect(Collectors.toUnmodifiableSet());

    private static final Set<String> EQUALS = Tokens.words("≡ ⟷ =");

    private final String path;
    private final Token keyword;
    private final List<Token> head;
    private final String prefix;

    Definition(String path, Token keyword, List<Token> head, String prefix) {
        this.path = path;
        this.keyword = keyword;
        this.head = head.get(0).is("(") ? Tokens.from(head, Tokens.closing(head, 0) + 1) : head;
        this.prefix = prefix;
    }

    /** Numbers the short names of a formula, other than the constants, in the order of their first use. */
    static BoundNames withVariables(List<Token> formula, Collection<String> constants) {
        BoundNames names = new BoundNames(Terms.LOGIC.binders());
        Binder.names(formula).stream()
                .filter(name -> FreeVariables.isShort(name) && !constants.contains(name))
                .forEach(names::bind);
        return names;
    }

    /** The notation that the command gives to a constant, through which a statement reaches that. */
    Optional<Declaration> notation() {
        List<String> symbols = TYPES.contains(keyword.text()) ? List.of() : symbols(Tokens.before(head, "where"));
        String identity = String.join(" ", symbols);
        return symbols.isEmpty()
                ? Optional.empty()
                : Optional.of(declare(Role.DEFINITION, "notation@" + Digest.of(identity))
                        .text(identity + " for " + OuterSyntax.content(head.get(0)))
                        .reachedBy(symbols)
                        .conclusions(List.of(Clause.of(identity + " " + OuterSyntax.content(head.get(0))))));
    }

    @Nullable
    Declaration declaration() {
        if (head.isEmpty() || keyword.is("notation")) {
            return null;
        }
        if (TYPES.contains(keyword.text())) {
            return type();
        }
        boolean declared = Tokens.has(head, Set.of("where", "is")) || keyword.is("consts");
        List<Token> signature = declared ? Tokens.before(Tokens.before(head, "where"), "is") : List.of();
        List<List<Token>> equations = equations(Tokens.from(head, declared ? signature.size() + 1 : 0));
        String name = signature.isEmpty()
                ? equations.stream()
                        .flatMap(List::stream)
                        .filter(Token::isName)
                        .map(Token::text)
                        .findFirst()
                        .orElse("")
                : OuterSyntax.content(signature.get(0));
        if (name.isEmpty()) {
            return null;
        }
        List<Token> typed = Tokens.after(signature, "::");
        List<Token> type = typed.isEmpty() ? typed : Terms.of(path, typed.get(0));
        List<String> others = new ArrayList<>();
        for (int i = 1; i < signature.size(); i++) {
            if (Tokens.at(signature, i + 1).equals("::") && !Tokens.has(signature.subList(0, i), Set.of("for"))) {
                others.add(OuterSyntax.content(signature.get(i)));
            }
        }
        return constant(name, type, equations).note(FreeVariables.DECLARES, others);
    }

    private Declaration constant(String name, List<Token> type, List<List<Token>> equations) {
        Set<String> keys = new TreeSet<>();
        equations.forEach(equation -> keys.add(names(name, equation).key(withOneEquals(equation))));
        String whole = String.join(" ;; ", keys);
        if (!specifies(type, equations)) {
            return declare(Role.CODE, name).content(Tokens.key(type) + " : " + whole);
        }
        Declaration definition = declare(Role.DEFINITION, name).text(OuterSyntax.text(head));
        if (equations.size() != 1 || PREDICATES.contains(keyword.text())) {
            return definition.conclusions(List.of(Clause.of(whole)));
        }
        List<Token> equation = equations.get(0);
        BoundNames names = names(name, equation);
        return definition
                .premise(Clause.of(names.key(equation.subList(0, sign(equation)))))
                .conclusions(Terms.LOGIC.conjuncts(value(equation)).stream()
                        .map(names::clause)
                        .toList());
    }

    private boolean specifies(List<Token> type, List<List<Token>> equations) {
        List<Token> value = equations.size() == 1 ? value(equations.get(0)) : List.of();
        boolean number = value.size() == 1 && value.get(0).type() == Token.Type.NUMBER && sign(equations.get(0)) == 1;
        return PREDICATES.contains(keyword.text())
                || keyword.is("abbreviation")
                || number
                || Tokens.at(type, type.size() - 1).matches("bool|set|prop|rel|pred")
                || (type.isEmpty()
                        && equations.stream()
                                .map(Definition::value)
                                .anyMatch(body ->
                                        (Terms.LOGIC.isProposition(body) && !Tokens.has(body, Set.of("let", "case")))
                                                || Tokens.at(body, 0).equals("{")));
    }

    /** Reads labelled formulas with bars between them, and stops at whatever follows. */
    private List<List<Token>> equations(List<Token> tokens) {
        List<List<Token>> equations = new ArrayList<>();
        for (List<Token> piece : Tokens.split(tokens, "|", Set.of())) {
            int quoted = Tokens.find(piece, 0, OuterSyntax::isQuoted);
            int start = Tokens.at(piece, quoted + 1).matches("[:\\[]")
                    ? Tokens.find(piece, quoted + 1, OuterSyntax::isQuoted)
                    : quoted;
            List<Token> equation = new ArrayList<>();
            for (int i = start;
                    i < piece.size()
                            && (OuterSyntax.isQuoted(piece.get(i))
                                    || piece.get(i).text().matches("if|and"));
                    i++) {
                equation.addAll(Terms.of(path, piece.get(i)));
            }
            if (!equation.isEmpty()) {
                equations.add(equation);
            }
        }
        return equations;
    }

    /** The variables of an equation are the names on its left that are not constructors. */
    private BoundNames names(String name, List<Token> equation) {
        boolean rule = PREDICATES.contains(keyword.text());
        BoundNames names = withVariables(rule ? equation : List.of(), Set.of(name));
        Binder.names(rule ? List.of() : equation.subList(0, sign(equation))).stream()
                .filter(word ->
                        !word.equals(name) && (FreeVariables.isShort(word) || Character.isLowerCase(word.charAt(0))))
                .forEach(names::bind);
        names.bindAs(name, "$0");
        names.bindPatterns(equation, Set.of("of", "|"), "=>", FreeVariables::isShort);
        return names;
    }

    private static int sign(List<Token> equation) {
        int meta = Tokens.find(equation, 0, "≡");
        return meta < equation.size() ? meta : Tokens.find(equation, 0, token -> EQUALS.contains(token.text()));
    }

    private static List<Token> value(List<Token> equation) {
        return Tokens.bare(Tokens.from(equation, sign(equation) + 1));
    }

    private List<Token> withOneEquals(List<Token> equation) {
        int at = sign(equation);
        if (at == equation.size() || PREDICATES.contains(keyword.text())) {
            return equation;
        }
        return Stream.of(equation.subList(0, at), List.of(equation.get(at).as("≡")), value(equation))
                .flatMap(List::stream)
                .toList();
    }

    /** The words of a mixfix annotation. */
    private List<String> symbols(List<Token> signature) {
        int open = Tokens.find(signature, 0, "(");
        return open == signature.size()
                ? List.of()
                : Tokens.inside(signature, open).stream()
                        .filter(OuterSyntax::isQuoted)
                        .limit(1)
                        .map(quoted -> OuterSyntax.content(quoted).replaceAll("'(.)|\\(\\d*|[_/)]", " $1 "))
                        .flatMap(template -> Terms.of(path, keyword.named(template)).stream())
                        .map(Token::text)
                        .toList();
    }

    private Declaration type() {
        int at = Math.min(
                head.size() - 1,
                Tokens.find(head, 0, token -> token.isName() && !token.text().startsWith("'")));
        String name = head.get(at).text();
        List<Token> body = Tokens.after(head, "=");
        if (keyword.text().matches("typedef|type_synonym") && !body.isEmpty()) {
            List<Token> meaning = Terms.of(path, body.get(0));
            return declare(Role.DEFINITION, name)
                    .text(OuterSyntax.text(head))
                    .conclusions(List.of(withVariables(meaning, Set.of()).clause(meaning)));
        }
        List<String> declared = IntStream.range(0, body.size())
                .filter(i -> i == 0
                        || body.get(i - 1).is("|")
                        || Tokens.at(body, i + 1).matches("::?"))
                .mapToObj(i -> OuterSyntax.content(body.get(i)))
                .filter(word -> !word.contains(" "))
                .toList();
        return declare(Role.CODE, name)
                .content(Tokens.key(body).replace(name, "$0"))
                .note(FreeVariables.DECLARES, declared);
    }

    private Declaration declare(Role role, String name) {
        return new Declaration(role, prefix + name, keyword.line());
    }
}
