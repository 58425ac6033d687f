package dev.fluxpoint.lang.fstar;

import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.BoundNames;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Logic;
import dev.fluxpoint.lang.proof.Statement;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Digest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A type taken apart into premises and conclusions. A refinement is a premise on a parameter and a conclusion on the
 * result, just as {@code requires} and {@code ensures} are, so moving a condition between the two changes nothing.
 */
final class Contract {
    static final Logic LOGIC = new Logic(
            "forall",
            "==>",
            "/\\",
            Tokens.words("<==>"),
            Tokens.words("==> <==> \\/ || ->"),
            Tokens.words("forall exists fun let if match"),
            Tokens.words("== = <> =!= <= >= < > /\\ \\/ ==> <==> ~ forall exists True False"),
            new BoundNames.Binders(Tokens.words("forall exists fun let"), Tokens.words(". -> =")));

    static final String RESULT = "$result";
    private static final Set<String> TOTAL = Tokens.words("Tot GTot Pure Ghost Lemma PURE GHOST");
    private static final Set<String> PARTIAL =
            Tokens.words("Dv Div DIV ML All Ex Exn St ST Stack StackInline Heap Tac TacH Steel SteelT");
    private static final Set<String> CLAUSES = Tokens.words("requires ensures preserves returns opens decreases");

    private final List<Binder> binders = new ArrayList<>();
    private final List<List<Token>> conclusions = new ArrayList<>();
    private final List<List<Token>> needs = new ArrayList<>();
    private List<Token> result = List.of();
    private String effect = Typing.TOTAL;
    private boolean lemma;
    private boolean promises;
    private int parameters;

    /** From the parameters and the type that follow a name. */
    Contract(List<Token> header, boolean pulse) {
        header.stream()
                .map(Token::text)
                .filter(word -> word.matches("'\\w[\\w']*+") && !word.matches("'.'"))
                .distinct()
                .forEach(variable -> binders.add(new Binder(variable, List.of(), false)));
        int end = Tokens.find(header, 0, token -> token.is(":") || (pulse && CLAUSES.contains(token.text())));
        for (int i = 0; i < end; i = Tokens.closing(header, i) + 1) {
            if (header.get(i).nesting() > 0 || header.get(i).isName()) {
                parameter(header.subList(i, Math.min(end, Tokens.closing(header, i) + 1)), true);
            }
        }
        if (pulse && !Tokens.at(header, end).equals(":")) {
            clauses(Tokens.from(header, end));
        } else if (end < header.size()) {
            arrows(Tokens.before(Tokens.from(header, end + 1), "by"));
        }
    }

    private void arrows(List<Token> type) {
        List<List<Token>> pieces = Tokens.split(Tokens.bare(type), "->", LOGIC.openEnded());
        for (int i = 0; i < pieces.size(); i++) {
            if (i < pieces.size() - 1) {
                parameter(pieces.get(i), false);
            } else {
                computation(pieces.get(i));
            }
        }
    }

    /** Reads {@code (#a b : t{p})}; a bare word is a name before the colon, and a type after it. */
    private void parameter(List<Token> written, boolean named) {
        List<Token> group = Tokens.bare(written);
        int colon =
                Tokens.find(group, 0, token -> !token.isName() && !token.text().matches("[#$]|\\[@.*"));
        boolean typed = Tokens.at(group, colon).equals(":");
        boolean bare = named && !typed && colon == group.size();
        List<Token> type = typed
                ? Tokens.from(group, colon + 1)
                : bare || Tokens.key(group).equals("( )") ? List.of() : group;
        List<Token> names = typed || bare
                ? group.subList(0, colon).stream().filter(Token::isName).toList()
                : List.of();
        if (names.isEmpty() && !group.isEmpty()) {
            names = List.of(group.get(0).named("_"));
        }
        for (Token name : names) {
            parameters++;
            Token variable = name.is("_") ? name.named("$arg" + parameters) : name;
            List<List<Token>> conditions = new ArrayList<>();
            List<Token> base = refined(type, variable, conditions);
            if (Tokens.at(base, 0).equals("squash")) {
                conditions.add(Tokens.from(base, 1));
            } else if (!base.isEmpty() ? !Tokens.key(base).equals("unit") : bare) {
                binders.add(new Binder(variable.text(), base, false));
            }
            conditions.forEach(this::assume);
        }
    }

    private void assume(List<Token> condition) {
        for (List<Token> conjunct : conjuncts(condition)) {
            needs.add(conjunct);
            binders.add(new Binder("", conjunct, false));
        }
    }

    /** The type without its refinements, which are added to the conditions as statements about the variable. */
    private static List<Token> refined(List<Token> written, Token variable, List<List<Token>> conditions) {
        List<Token> type = Tokens.bare(written);
        String own = variable.text();
        if (Tokens.at(type, 1).equals(":") && !Tokens.has(type, Set.of("->", "*"))) {
            own = type.get(0).text();
            type = Tokens.from(type, 2);
        }
        int brace = Tokens.find(type, 0, "{");
        if (brace > 0 && Tokens.closing(type, brace) == type.size() - 1 && !Tokens.has(type, Set.of("->", "*"))) {
            conditions.add(renamed(Tokens.inside(type, brace), Map.of(own, variable.text())));
            type = Tokens.bare(type.subList(0, brace));
        }
        if (!Tokens.key(type).matches("nat|pos")) {
            return type;
        }
        conditions.add(List.of(variable, variable.as(">="), variable.as("0")));
        if (type.get(0).is("pos")) {
            conditions.add(List.of(variable, variable.as(">"), variable.as("0")));
        }
        return List.of(variable.named("int"));
    }

    private static List<Token> renamed(List<Token> formula, Map<String, String> names) {
        return formula.stream()
                .map(token -> {
                    String head = token.isName() ? token.text().split("\\.", 2)[0] : "";
                    String name = names.get(head);
                    return name == null
                            ? token
                            : token.named(name + token.text().substring(head.length()));
                })
                .toList();
    }

    private void computation(List<Token> type) {
        String head = Tokens.at(type, 0).replaceFirst(".*\\.", "");
        List<List<Token>> arguments = new ArrayList<>();
        for (int i = 1; i < type.size(); i = Tokens.closing(type, i) + 1) {
            arguments.add(Tokens.bare(type.subList(i, Math.min(type.size(), Tokens.closing(type, i) + 1))));
        }
        arguments.removeIf(argument -> Tokens.at(argument, 0).matches("decreases|\\[")
                && !Tokens.at(argument, 1).equals("]"));
        boolean specified =
                arguments.stream().anyMatch(argument -> Tokens.at(argument, 0).matches("requires|ensures"));
        if (arguments.isEmpty() || !(TOTAL.contains(head) || PARTIAL.contains(head) || specified)) {
            returns(type);
            return;
        }
        effect = TOTAL.contains(head) ? Typing.TOTAL : head;
        lemma = head.equals("Lemma");
        if (!lemma) {
            returns(arguments.remove(0));
        }
        for (int i = 0; i < arguments.size(); i++) {
            List<Token> argument = arguments.get(i);
            String label = Tokens.at(argument, 0);
            boolean labelled = label.matches("requires|ensures");
            List<Token> formula = Tokens.bare(Tokens.from(argument, labelled ? 1 : 0));
            if (labelled ? label.equals("requires") : i == 0 && arguments.size() > 1) {
                assume(applied(formula, false));
            } else {
                promise(applied(formula, true));
            }
        }
    }

    private void returns(List<Token> type) {
        if (type.isEmpty()) {
            return;
        }
        result = Tokens.bare(type);
        List<List<Token>> conditions = new ArrayList<>();
        Token variable = type.get(0).named(RESULT);
        List<Token> base = refined(type, variable, conditions);
        lemma = Tokens.at(base, 0).equals("squash") || (Tokens.key(base).equals("unit") && !conditions.isEmpty());
        if (Tokens.at(base, 0).equals("squash")) {
            conditions.add(Tokens.from(base, 1));
        } else if (!lemma) {
            conclusions.add(Stream.concat(Stream.of(variable, variable.as(":")), base.stream())
                    .toList());
        }
        conditions.forEach(this::promise);
        promises = lemma || Tokens.has(result, Set.of("{"));
    }

    /** The body of {@code fun h0 r h1 -> p}, with its variables named for their parts. */
    private static List<Token> applied(List<Token> formula, boolean post) {
        if (!Tokens.at(formula, 0).equals("fun")) {
            return formula;
        }
        List<Token> bound = Tokens.from(Tokens.before(formula, "->"), 1);
        List<String> variables = new ArrayList<>();
        for (int i = 0; i < bound.size(); i = Tokens.closing(bound, i) + 1) {
            variables.add(Tokens.at(bound, bound.get(i).nesting() > 0 ? i + 1 : i));
        }
        List<String> parts = post && variables.size() == 1 ? List.of(RESULT) : List.of("$before", RESULT, "$after");
        if (variables.size() > parts.size() || bound.stream().anyMatch(token -> token.is(","))) {
            return formula;
        }
        Map<String, String> names = new HashMap<>();
        IntStream.range(0, variables.size()).forEach(i -> names.put(variables.get(i), parts.get(i)));
        names.remove("_");
        return renamed(Tokens.after(formula, "->"), names);
    }

    private void promise(List<Token> formula) {
        promises = true;
        List<Token> rest = Tokens.bare(formula);
        // The left of a lemma's implication is as good as its precondition.
        while (lemma
                && Tokens.has(rest, Set.of("==>"))
                && !Tokens.has(rest, Set.of("<==>"))
                && !Tokens.has(Tokens.before(rest, "==>"), LOGIC.openEnded())) {
            assume(Tokens.before(rest, "==>"));
            rest = Tokens.bare(Tokens.after(rest, "==>"));
        }
        conclusions.addAll(conjuncts(rest));
    }

    private void clauses(List<Token> tokens) {
        Map<String, String> names = new HashMap<>();
        int start = 0;
        while (start < tokens.size()) {
            int end = Tokens.find(tokens, start + 1, token -> CLAUSES.contains(token.text()));
            List<Token> formula = renamed(tokens.subList(start + 1, end), names);
            String word = tokens.get(start).text();
            List<List<Token>> parts = Tokens.split(Tokens.bare(formula), "**", LOGIC.openEnded());
            if (word.equals("returns")) {
                names.put(Tokens.at(formula, 1).equals(":") ? Tokens.at(formula, 0) : "", RESULT);
                names.remove("");
                returns(formula);
            }
            if (word.matches("requires|preserves")) {
                parts.forEach(this::assume);
            }
            if (word.matches("ensures|preserves")) {
                parts.forEach(this::promise);
            }
            start = end;
        }
    }

    /** Without patterns for the solver, and with one spelling for conjunction and for equality. */
    static List<List<Token>> conjuncts(List<Token> formula) {
        List<Token> plain = new ArrayList<>();
        int i = 0;
        while (i < formula.size()) {
            Token token = formula.get(i);
            if (!token.is("{:")) {
                plain.add(token.is("==") ? token.as("=") : token);
            }
            i = (token.is("{:") ? Tokens.closing(formula, i) : i) + 1;
        }
        return LOGIC.conjuncts(plain).stream()
                .flatMap(piece -> Tokens.has(piece, LOGIC.belowAnd())
                        ? Stream.of(piece)
                        : Tokens.split(piece, "&&", LOGIC.openEnded()).stream())
                .map(Tokens::bare)
                .filter(piece -> !piece.isEmpty() && !Tokens.key(piece).matches("True|true|emp"))
                .toList();
    }

    /** Whether it says something about the result, beyond naming a type. */
    boolean promises() {
        return promises;
    }

    /** Whether the result is a truth value or a type. */
    boolean specifies() {
        return !promises && Tokens.at(result, 0).matches("(.*\\.)?(bool|prop|logical|Type0?|eqtype|slprop|vprop)");
    }

    List<Binder> binders() {
        return binders;
    }

    void state(Declaration into) {
        new Statement(LOGIC, binders).definition(into, conclusions);
        if (conclusions.isEmpty() || (!lemma && effect.equals(Typing.TOTAL))) {
            into.conclusions(List.of(Clause.of(conclusions.isEmpty() ? "True" : "it terminates")));
        }
    }

    /** See {@link Typing}. */
    void note(Declaration into) {
        if (result.isEmpty()) {
            return;
        }
        BoundNames names = new BoundNames(LOGIC.binders());
        binders.stream().map(Binder::name).filter(name -> !name.isEmpty()).forEach(names::bind);
        if (!promises && !specifies() && !needs.isEmpty()) {
            into.text(needs.stream().map(Tokens::text).collect(Collectors.joining(", ", "requires ", "")));
        }
        into.note(Typing.TYPED, List.of(effect, result.get(0).text(), String.valueOf(parameters)))
                .note(
                        Typing.NEEDS,
                        needs.stream().map(names::key).map(Digest::of).toList());
    }
}
