package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The statements of one function, class or module as {@link Code}. */
final class Statements {
    static final String ROW = "$row";
    /** Runs a block inside a context manager that may make a check. */
    static final String WITH = "$with";

    static final String ASSERT = "assert";
    /** The parameter of a context manager of the tests' own that stands for the block. */
    static final String BLOCK = "$block";

    private static final String CHECKING_CONTEXT = "(?i).*(raise|warns|assert|expect|deprecated_call|fails).*";

    private final Expressions expressions;
    private Set<String> declared = new HashSet<>();
    private @Nullable List<Term> hoisted;
    private Yield yields = Yield.PLAIN;

    /** What a {@code yield} statement means in a function. */
    enum Yield {
        PLAIN,
        /** It ends the set-up of a fixture. */
        RETURNS,
        /** It runs the block of a {@code with}. */
        RUNS_BLOCK
    }

    Statements(Expressions expressions) {
        this.expressions = expressions;
    }

    Statements(Expressions expressions, List<Node> parameters, Yield yields) {
        this.expressions = expressions;
        this.yields = yields;
        parameters.forEach(each -> declared.add(parameter(each)));
    }

    static boolean isChecking(String contextManager) {
        return contextManager.matches(CHECKING_CONTEXT);
    }

    /** A parameter's name; empty for the markers {@code *} and {@code /}. */
    static String parameter(Node node) {
        if (node.is("identifier")) {
            return Strings.name(node);
        }
        String inner = node.children().isEmpty() ? "" : parameter(node.child(0));
        return node.is("list_splat_pattern") ? Code.REST + inner : inner;
    }

    static Term function(List<Node> parameters, Expressions expressions, List<Term> body) {
        List<Term> all = new ArrayList<>();
        for (Node each : parameters) {
            if (each.field("value").exists()) {
                all.add(Code.orElse(parameter(each), expressions.of(each.field("value"))));
            } else if (each.is("dictionary_splat_pattern") || each.has("dictionary_splat_pattern")) {
                all.add(Code.orElse(parameter(each), Term.call("dict")));
            }
        }
        all.addAll(body);
        return Code.lambda(
                parameters.stream()
                        .map(Statements::parameter)
                        .filter(name -> !name.isEmpty())
                        .toList(),
                all);
    }

    List<Term> block(Node block) {
        List<Term> code = new ArrayList<>();
        List<Node> nodes = block.children();
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            if (yields == Yield.RETURNS && node.is("expression_statement") && node.has("yield")) {
                List<Term> rest = nodes.subList(i + 1, nodes.size()).stream()
                        .filter(later -> later.text().contains(ASSERT))
                        .flatMap(later -> lines(later).stream())
                        .toList();
                if (!rest.isEmpty()) {
                    code.add(Code.hook(false, Code.lambda(List.of(), rest)).at(node.line()));
                }
                code.add(Code.form("return", expressions.of(node.child(0).child(0)))
                        .at(node.line()));
                break;
            }
            code.addAll(lines(node));
        }
        return code;
    }

    List<Term> lines(Node node) {
        boolean holdsTests = node.type().endsWith("definition");
        List<Term> code = node.isDamaged() && !holdsTests ? List.of(Code.unread(node)) : statement(node);
        return code.stream()
                .map(each -> each.line() > 0 ? each : each.at(node.line()))
                .toList();
    }

    private List<Term> statement(Node node) {
        return switch (node.type()) {
            case "expression_statement" ->
                node.children().stream().flatMap(each -> effect(each).stream()).toList();
            case "assert_statement" -> assertion(node.child(0));
            case "import_statement", "import_from_statement" -> Imports.code(node);
            case "function_definition", "class_definition", "decorated_definition" ->
                new Definition(node, expressions).code();
            case "if_statement" -> branches(node, node.fields("alternative"));
            case "for_statement" ->
                concat(
                        List.of(loop(node.field("left"), node.field("right"), () -> block(node.field("body")))),
                        block(node.field("alternative").field("body")));
            case "while_statement" ->
                List.of(Code.form(
                        "while", expressions.of(node.field("condition")), Code.block(block(node.field("body")))));
            case "with_statement" -> with(node.child("with_clause").children(), node.field("body"));
            case "try_statement" -> attempt(node);
            case "match_statement" ->
                match(expressions.of(node.field("subject")), node.field("body").children("case_clause"));
            case "return_statement" -> List.of(Code.form("return", expressions.of(node.child(0))));
            case "raise_statement" -> List.of(raise(expressions.of(node.child(0))));
            case "break_statement", "continue_statement" ->
                List.of(Code.form(node.type().replace("_statement", "")));
            case "delete_statement" ->
                node.child(0).is("identifier") ? List.of() : List.of(Term.call("del", expressions.of(node.child(0))));
            case "global_statement", "nonlocal_statement" -> {
                node.children().forEach(name -> declared.add(Strings.name(name)));
                yield List.of();
            }
            default -> List.of();
        };
    }

    /** Raising an exception that skips is a call. */
    private static Term raise(Term error) {
        return Names.fits(error.text(), "(?s)[\\w.]*(SkipTest|skip\\.Exception)\\b.*")
                ? Term.name("pytest").dot("skip")
                : Code.form("throw", error);
    }

    private List<Term> effect(Node node) {
        return switch (node.type()) {
            case "assignment" -> assignment(node);
            case "augmented_assignment" ->
                assign(
                        node.field("left"),
                        Expressions.operation(
                                expressions.of(node.field("left")),
                                node.field("operator").text().replace("=", ""),
                                expressions.of(node.field("right"))));
            case "string", "ellipsis" -> List.of();
            default ->
                node.is("yield") && yields == Yield.RUNS_BLOCK
                        ? List.of(Term.call(BLOCK, expressions.of(node.child(0))))
                        : List.of(expressions.of(node));
        };
    }

    private List<Term> assignment(Node node) {
        Node right = node.field("right");
        if (right.is("assignment")) {
            return concat(assignment(right), assign(node.field("left"), expressions.of(right.field("left"))));
        }
        if (!right.exists()) {
            return List.of();
        }
        Term value = expressions.of(right);
        return switch (node.field("left").text()) {
            case "pytestmark" -> List.of(Term.call(Decorators.MARK_ALL, value));
            case "__test__" ->
                List.of(Code.mark(Marks.tag(Folding.isTrue(value) ? Discovery.A_TEST : Discovery.NO_TEST)));
            case "pytest_plugins" ->
                (value.is(Op.ARRAY) ? value.parts() : List.of(value))
                        .stream()
                                .map(plugin -> Code.imports(Code.ALL, Values.plain(plugin), Code.ALL))
                                .toList();
            default -> assign(node.field("left"), value);
        };
    }

    List<Term> assign(Node target, Term value) {
        if (target.is("as_pattern_target")
                || target.is("list_splat_pattern")
                || target.is("parenthesized_expression")) {
            return assign(target.child(0), value);
        }
        if (target.is("identifier")) {
            String name = Strings.name(target);
            boolean first = declared.add(name);
            if (first && hoisted != null) {
                hoisted.add(Code.let(name, Term.NOTHING));
            }
            return List.of(first && hoisted == null ? Code.let(name, value) : Code.binary(Term.name(name), "=", value));
        }
        if (!Names.fits(target.type(), "pattern_list|tuple(_pattern)?|list(_pattern)?")) {
            return List.of(Code.binary(expressions.of(target), "=", value));
        }
        Term whole =
                value.is(Op.NAME) ? value : Term.name("$" + target.children().size() + "_" + depth(target));
        List<Term> code = new ArrayList<>(value.is(Op.NAME) ? List.of() : List.of(Code.let(whole.name(), value)));
        int position = 0;
        for (Node part : target.children()) {
            code.addAll(assign(part, Code.index(whole, Literals.of(position++))));
        }
        return code;
    }

    private static int depth(Node pattern) {
        return Names.fits(pattern.parent().type(), "pattern_list|tuple.*|list.*") ? 1 + depth(pattern.parent()) : 0;
    }

    /** To assert {@code all(... for ...)} is to assert in a loop. */
    private List<Term> assertion(Node condition) {
        Node inner = condition.field("arguments").is("argument_list")
                ? condition.field("arguments").child(0)
                : condition.field("arguments");
        if (condition.field("function").text().equals("all") && inner.has("for_in_clause")) {
            return clauses(inner.children().subList(1, inner.children().size()), inner.field("body"));
        }
        boolean alwaysTrue = condition.is("generator_expression") || condition.is("lambda");
        return List.of(Term.call(ASSERT, alwaysTrue ? Term.TRUE : expressions.of(condition)));
    }

    private List<Term> clauses(List<Node> clauses, Node condition) {
        if (clauses.isEmpty()) {
            return assertion(condition);
        }
        Node first = clauses.get(0);
        Supplier<List<Term>> rest = () -> clauses(clauses.subList(1, clauses.size()), condition);
        return List.of(
                first.is("if_clause")
                        ? Code.when(expressions.of(first.child(0)), rest.get(), List.of())
                        : loop(first.field("left"), first.field("right"), rest));
    }

    private List<Term> branches(Node head, List<Node> others) {
        if (head.is("else_clause")) {
            return block(head.field("body"));
        }
        Term condition = expressions.of(head.field("condition"));
        if (Names.fits(condition.text(), "__name__ == \"__main__\"|(\\w+\\.)?TYPE_CHECKING")
                && !Names.fits(head.text(), "(?s).*\\b(assert|def test).*")) {
            return List.of();
        }
        List<Term> then = block(head.field("consequence"));
        List<Term> otherwise = others.isEmpty() ? List.of() : branches(others.get(0), others.subList(1, others.size()));
        return List.of(Code.when(condition, then, otherwise).at(head.line()));
    }

    private Term loop(Node target, Node source, Supplier<List<Term>> body) {
        Set<String> outer = declared;
        List<Term> outerHoisted = hoisted;
        declared = new HashSet<>(outer);
        hoisted = null;
        target.walk(name -> declared.remove(name.text()));
        boolean plain = target.is("identifier");
        List<Term> binding = assign(target, Term.name(ROW));
        Term loop = Code.forEach(
                plain ? Strings.name(target) : ROW,
                expressions.of(source),
                concat(plain ? List.of() : binding, body.get()));
        declared = outer;
        hoisted = outerHoisted;
        return loop;
    }

    private List<Term> with(List<Node> items, Node body) {
        if (items.isEmpty()) {
            return block(body);
        }
        Node item = items.get(0).field("value");
        Node manager = item.is("as_pattern") ? item.child(0) : item;
        Node alias = item.field("alias");
        Term value = expressions.of(manager);
        List<Node> rest = items.subList(1, items.size());
        if (value.isCall() && Names.fits(value.name(), "(.*\\.)?suppress")) {
            return List.of(Code.attempt(
                    with(rest, body),
                    value.arguments().stream()
                            .map(type -> Code.handler(type.name(), "_", List.of()))
                            .toList(),
                    List.of()));
        }
        if (!isChecking(manager.is("call") ? manager.field("function").text() : value.name())) {
            boolean named = !alias.exists() || alias.child(0).is("identifier");
            return concat(
                    named ? Mocks.bound(alias.exists() ? Strings.name(alias) : "_", value) : assign(alias, value),
                    with(rest, body));
        }
        List<Term> outer = hoisted;
        List<Term> code = outer == null ? new ArrayList<>() : outer;
        hoisted = code;
        List<Term> block = with(rest, body);
        Term last = block.isEmpty() ? Term.NOTHING : block.get(block.size() - 1);
        // The block stands for its last value, whether or not a variable keeps that.
        boolean kept = last.is(Op.BINARY, "=") && last.part(0).is(Op.NAME);
        Term run = Term.call(WITH, value, Code.lambda(List.of(), kept ? concat(block, List.of(last.part(0))) : block));
        hoisted = outer;
        return concat(outer == null ? code : List.of(), alias.exists() ? assign(alias, run) : List.of(run));
    }

    private List<Term> attempt(Node node) {
        List<Term> body = block(node.field("body"));
        List<Term> handlers = new ArrayList<>();
        for (Node clause : node.children("except_clause")) {
            Node caught = clause.field("value");
            String variable = caught.is("as_pattern") ? Strings.name(caught.field("alias")) : "_";
            List<Term> types =
                    expressions.all(caught.is("as_pattern") ? List.of(caught.child(0)) : clause.fields("value"));
            String names = types.stream()
                    .flatMap(type -> type.is(Op.ARRAY) ? type.parts().stream() : Stream.of(type))
                    .map(Term::name)
                    .sorted()
                    .collect(Collectors.joining("|"));
            handlers.add(Code.handler(names.isEmpty() ? Code.ALL : names, variable, block(clause.child("block"))));
        }
        List<Term> otherwise = block(node.child("else_clause").field("body"));
        boolean expects =
                !otherwise.isEmpty() && otherwise.get(0).text().matches("(?s)(throw|assert\\(false|[\\w.]*fail\\().*");
        Term attempt = Code.attempt(
                expects ? concat(body, otherwise) : body,
                handlers,
                block(node.child("finally_clause").child("block")));
        return concat(List.of(attempt), expects ? List.of() : otherwise);
    }

    private List<Term> match(Term subject, List<Node> cases) {
        if (cases.isEmpty()) {
            return List.of();
        }
        Node first = cases.get(0);
        String pattern =
                first.children("case_pattern").stream().map(Node::tokens).collect(Collectors.joining(" "));
        Term fits = pattern.equals("_") ? Term.TRUE : Term.call("fits", subject, Code.text(pattern));
        Node guard = first.field("guard");
        return List.of(Code.when(
                        guard.exists() ? Code.binary(fits, "&&", expressions.of(guard.child(0))) : fits,
                        block(first.field("consequence")),
                        match(subject, cases.subList(1, cases.size())))
                .at(first.line()));
    }

    static List<Term> concat(List<Term> first, List<Term> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
