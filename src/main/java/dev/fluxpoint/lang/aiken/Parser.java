package dev.fluxpoint.lang.aiken;

import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads Aiken's expressions as {@link Term}s. Traces, annotations and messages leave no mark. */
final class Parser {
    /** From the loosest to the tightest. */
    private static final List<Set<String>> OPERATORS = Stream.of("|>", "||", "&&", "== != < <= > >=", "+ -", "* / %")
            .map(Tokens::words)
            .toList();

    private static final Term HOLE = Term.name("_");

    private final List<Token> tokens;
    private final Scope scope;
    private int at;

    private Parser(List<Token> tokens, Scope scope) {
        this.tokens = tokens;
        this.scope = scope;
    }

    static Term block(List<Token> tokens, Scope outer) {
        return new Parser(tokens, outer.inner()).statements();
    }

    /** A literal as one word of a key. */
    static String word(String text) {
        return text.isEmpty() ? "_" : text.replace(" ", "\\s").replace("\n", "\\n");
    }

    private Term statements() {
        List<Term> checks = new ArrayList<>();
        Term result = Term.literal("Void");
        while (at < tokens.size()) {
            int start = at;
            if (take("trace")) {
                do {
                    expression(0);
                } while (take(":") || take(","));
            } else if (take("let") || take("expect")) {
                result = binding(start, checks).orElse(result);
            } else {
                Term value = hoist(expression(0), checks);
                if (at >= tokens.size()) {
                    result = value;
                } else if (!value.key().matches("\\( @ label(_if|_when)? .*")) {
                    checks.add(Term.of(Term.EXPECT, value).writtenAs(tokens.subList(start, at)));
                }
            }
        }
        checks.add(result);
        return checks.size() == 1 ? result : Term.of(Term.BLOCK, checks);
    }

    /** Gives a result only for {@code <-}, which passes the rest of the block to a function. */
    private Optional<Term> binding(int start, List<Term> checks) {
        boolean expects = tokens.get(start).is("expect");
        int sign =
                Tokens.find(tokens, at, t -> t.is("=") || t.is("<-") || t.is("let") || t.is("expect") || t.is("trace"));
        if (!Tokens.at(tokens, sign).equals("=") && !Tokens.at(tokens, sign).equals("<-")) {
            checks.add(Term.of(Term.EXPECT, expression(0)).writtenAs(tokens.subList(start, at)));
            return Optional.empty();
        }
        List<Token> left = tokens.subList(at, sign);
        at = sign + 1;
        Term value = hoist(expression(0), checks);
        if (tokens.get(sign).is("<-")) {
            scope.bindFresh(Unit.parameters(left));
            scope.descend(tokens.get(sign).line());
            Term rest = Term.of("fn", statements());
            scope.ascend();
            return Optional.of(Term.of(
                    "@",
                    Stream.concat((value.is("@") ? value.arguments() : List.of(value)).stream(), Stream.of(rest))
                            .toList()));
        }
        Term pattern = scope.bind(Unit.pattern(left), value);
        if (expects) {
            Term type = Term.name(word(Tokens.key(Tokens.from(left, Tokens.find(left, 0, ":")))));
            checks.add(Term.of(Term.EXPECT, Term.of(Term.FITS, value, pattern.is("_") ? type : pattern))
                    .writtenAs(tokens.subList(start, at)));
        }
        return Optional.empty();
    }

    private static Term hoist(Term value, List<Term> checks) {
        if (!value.is(Term.BLOCK)) {
            return value;
        }
        checks.addAll(value.arguments().subList(0, value.arguments().size() - 1));
        return value.last();
    }

    private Term expression(int loosest) {
        int start = at;
        Term left = operand().writtenAs(tokens.subList(start, at));
        for (int level = level(); level >= loosest; level = level()) {
            String sign = tokens.get(at++).text();
            Term right = expression(level + 1);
            left = (level == 0 ? piped(left, right) : Term.binary(sign, left, right))
                    .writtenAs(tokens.subList(start, at));
        }
        return left;
    }

    /** That of the operator which comes next, or -1. A minus that starts a line is a sign. */
    private int level() {
        for (int level = 0; level < OPERATORS.size() && at < tokens.size(); level++) {
            Token token = tokens.get(at);
            if (OPERATORS.get(level).contains(token.text()) && !(token.is("-") && token.first() && !spacedAfter())) {
                return level;
            }
        }
        return -1;
    }

    private boolean spacedAfter() {
        return at + 1 < tokens.size() && tokens.get(at + 1).spaced();
    }

    private Term piped(Term value, Term target) {
        if (!target.is("@")) {
            return scope.call(target, List.of(value));
        }
        List<Term> arguments =
                new ArrayList<>(target.arguments().subList(1, target.arguments().size()));
        int hole = arguments.stream().map(Term::key).toList().indexOf(HOLE.key());
        if (hole < 0) {
            arguments.add(0, value);
        } else {
            arguments.set(hole, value);
        }
        return scope.call(target.argument(0), arguments);
    }

    private Term operand() {
        if (at >= tokens.size()) {
            return HOLE;
        }
        scope.descend(tokens.get(at).line());
        Term term = primary();
        while (at < tokens.size()) {
            if (tokens.get(at).is("(") && !tokens.get(at).first()) {
                List<Term> arguments = list(group());
                boolean partial = arguments.stream().anyMatch(argument -> argument.is("_"));
                term = partial
                        ? Term.of(
                                "@",
                                Stream.concat(Stream.of(term), arguments.stream())
                                        .toList())
                        : scope.call(term, arguments);
            } else if (take(".")) {
                term = Term.of(".", term, Term.label(field(next())));
            } else if (!take("?")) {
                break;
            }
        }
        scope.ascend();
        return term;
    }

    /** {@code pair.1st} is the first part of a pattern. */
    private static String field(String name) {
        return name.matches("\\d{1,4}(st|nd|rd|th)")
                ? Integer.toString(Integer.parseInt(name.replaceAll("\\D", "")) - 1)
                : word(name);
    }

    private Term primary() {
        Token token = tokens.get(at);
        if (token.is("{")) {
            return block(group(), scope);
        }
        if (token.nesting() > 0) {
            List<Term> items = list(group());
            return token.is("(") && items.size() == 1
                    ? items.get(0)
                    : items.isEmpty() ? Term.literal("[]") : Term.of(token.is("(") ? "," : "[]", items);
        }
        at++;
        return switch (token.text()) {
            case "!" -> Term.not(operand());
            case "-" -> negative(operand());
            case "..", "#" -> Term.of(token.text(), operand());
            case "and", "or" ->
                Tokens.at(tokens, at).equals("{")
                        ? Term.joined(token.is("and") ? Term.AND : Term.OR, list(group()))
                        : named(token.text());
            case "if" -> conditional();
            case "when" -> when();
            case "fn" -> function();
            case "fail", "todo", "error" -> halt(token);
            // Where a value belongs, these must not pass for the terms that they head.
            case Term.BLOCK, Term.EXPECT, Term.FITS, Term.AND, Term.OR, "@", "==", "!=", "<=", "<", ":" ->
                Term.literal("?" + token.text());
            default ->
                token.isName()
                        ? named(token.text())
                        : Term.literal(
                                token.type() == Token.Type.NUMBER ? token.text().replace("_", "") : word(token.text()));
        };
    }

    private static Term negative(Term term) {
        return term.key().matches("\\d+") ? Term.literal("-" + term.key()) : Term.of("-", term);
    }

    private Term halt(Token keyword) {
        if (at < tokens.size()
                && !tokens.get(at).first()
                && (tokens.get(at).type() == Token.Type.STRING || tokens.get(at).isName())) {
            expression(0);
        }
        return keyword.is("todo") ? Term.name("todo") : Term.FAIL;
    }

    /** A name is the same however it is imported. */
    private Term named(String name) {
        Term term = scope.isModule(name) && take(".") ? Scope.global(word(next())) : scope.lookUp(name);
        boolean record = Character.isUpperCase(Tokens.at(tokens, at - 1).charAt(0));
        if (!record || !Tokens.at(tokens, at).equals("{")) {
            return term;
        }
        Map<String, Term> fields = new TreeMap<>();
        for (List<Token> field : Tokens.split(group(), ",", Set.of())) {
            boolean labelled = Tokens.at(field, 1).equals(":");
            String label = labelled || field.size() == 1 || field.get(0).is("..")
                    ? word(field.get(0).text())
                    : "" + fields.size();
            fields.put(label, Term.of(":", Term.label(label), block(Tokens.from(field, labelled ? 2 : 0), scope)));
        }
        return Term.of(
                "@", Stream.concat(Stream.of(term), fields.values().stream()).toList());
    }

    private Term conditional() {
        int open = Tokens.find(tokens, at, "{");
        while (open < tokens.size()
                && !Tokens.at(tokens, Tokens.closing(tokens, open) + 1).equals("else")) {
            open = Tokens.find(tokens, Tokens.closing(tokens, open) + 1, "{");
        }
        List<Token> test = tokens.subList(at, open);
        int cast = Tokens.find(test, 0, "is");
        Term condition = block(test.subList(0, cast), scope);
        Scope inner = scope.inner();
        if (cast < test.size()) {
            List<Token> target = Tokens.from(test, cast + 1);
            condition = Term.of(Term.FITS, condition, inner.bind(Unit.pattern(target), condition));
        }
        at = open;
        Term then = block(group(), inner);
        take("else");
        return Term.choice(condition, then, operand());
    }

    private Term when() {
        Term subject = expression(0);
        take("is");
        List<Token> clauses = group();
        List<Term> parts = new ArrayList<>(List.of(subject));
        int start = 0;
        for (int arrow = Tokens.find(clauses, 0, "->");
                arrow < clauses.size();
                arrow = Tokens.find(clauses, start, "->")) {
            Parser clause = new Parser(clauses, scope.inner());
            parts.add(
                    clause.scope.bind(clauses.subList(start, arrow), subject).writtenAs(clauses.subList(start, arrow)));
            clause.at = arrow + 1;
            parts.add(clause.expression(0));
            clause.take(",");
            start = clause.at;
        }
        return Term.of(Term.WHEN, parts);
    }

    private Term function() {
        Scope inner = scope.inner();
        inner.bindFresh(Unit.parameters(group()));
        at = Tokens.find(tokens, at, "{");
        return Term.of("fn", block(group(), inner));
    }

    private List<Term> list(List<Token> items) {
        return Tokens.split(items, ",", Set.of()).stream()
                .map(item -> block(Tokens.from(item, Tokens.at(item, 1).equals(":") ? 2 : 0), scope))
                .toList();
    }

    private List<Token> group() {
        List<Token> inside = Unit.inside(tokens, at);
        at = Math.min(Tokens.closing(tokens, at) + 1, tokens.size());
        return inside;
    }

    private String next() {
        return at < tokens.size() ? tokens.get(at++).text() : "";
    }

    private boolean take(String text) {
        boolean there = Tokens.at(tokens, at).equals(text);
        at += there ? 1 : 0;
        return there;
    }
}
