package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One {@code def} or {@code class} of test code: a test, a fixture, a hook, a helper or a group of those. */
final class Definition {
    /** The function through which a {@code conftest.py} gives its autouse fixtures to a module. */
    static final String AUTOUSE = "$autouse";

    private static final String BEFORE =
            "(async)?[sS]etUp(Class|Module|TestData)?|setup(_(method|class|function|module))?";
    private static final String AFTER = "(async)?[tT]earDown(Class|Module)?|teardown(_(method|class|function|module))?";

    private final Node whole;
    private final Node node;
    private final String name;
    private final Expressions expressions;
    private final List<Term> decorators;
    private final Node owner;

    Definition(Node whole, Expressions expressions) {
        this.whole = whole;
        this.node = inner(whole);
        this.name = Strings.name(node.field("name"));
        this.expressions = expressions;
        this.decorators = whole.children("decorator").stream()
                .map(each -> expressions.of(each.child(0)))
                .toList();
        Node around = whole.parent();
        while (around.exists() && !around.type().matches("(function|class)_definition")) {
            around = around.parent();
        }
        this.owner = around;
    }

    static Node inner(Node definition) {
        return definition.is("decorated_definition") ? definition.field("definition") : definition;
    }

    List<Term> code() {
        return (node.is("class_definition") ? type() : function())
                .stream().map(each -> each.at(node.line())).toList();
    }

    private Optional<Term> decorator(String names) {
        return decorators.stream()
                .filter(each -> each.name().matches("(.*\\.)?(" + names + ")"))
                .findFirst();
    }

    private List<Term> function() {
        boolean method = owner.is("class_definition");
        boolean nested = owner.is("function_definition");
        Optional<Term> fixture = decorator("(yield_)?fixture");
        if (fixture.isPresent()) {
            return fixture(fixture.get(), lambda(Statements.Yield.RETURNS));
        }
        if (!nested && (name.matches(BEFORE) || name.matches(AFTER))) {
            return List.of(Code.hook(name.matches(BEFORE), lambda(Statements.Yield.PLAIN)));
        }
        boolean manages = decorator("(async)?contextmanager").isPresent();
        Term lambda = lambda(
                !manages
                        ? Statements.Yield.PLAIN
                        : Statements.isChecking(name) ? Statements.Yield.RUNS_BLOCK : Statements.Yield.RETURNS);
        List<Term> code = new ArrayList<>();
        boolean test = name.startsWith("test") && !nested;
        if (test) {
            code.add(Code.test(name, marks(lambda), lambda));
        } else if (nested && decorator("given").isPresent()) {
            lambda = Code.lambda(List.of(), List.of(Term.call(Decorators.PROPERTY, Term.list(decorators), lambda)));
        }
        if (test && (!isNamedElsewhere() || !replacement().isEmpty())) {
            return code;
        }
        code.add(
                method && decorator("(cached_)?property").isPresent()
                        ? Code.let(Expressions.SELF + name, Term.call("property", Code.text(name)))
                        : Code.function(method ? Expressions.SELF + name : name, lambda));
        if (method && decorator("staticmethod|classmethod").isPresent()) {
            code.add(Code.let(name, Term.name(Expressions.SELF + name)));
        }
        if (!test && !nested && name.matches("(check|should|it|spec|verify|example|scenario)_.*")) {
            code.add(Term.call(
                    Discovery.CANDIDATE,
                    Code.text(name),
                    Term.list(marks(lambda)),
                    Term.name(method ? Expressions.SELF + name : name)));
        }
        return code;
    }

    private List<Term> fixture(Term decorator, Term lambda) {
        Term alias = decorator.isCall() ? Values.entry(decorator, "name") : null;
        Term rows = decorator.isCall() ? Values.entry(decorator, "params") : null;
        String known = alias == null ? name : Values.plain(alias);
        List<Term> code = new ArrayList<>(List.of(Code.let(known, Code.fixture(lambda))));
        if (rows != null) {
            code.add(Code.let(Decorators.PARAMS + known, Term.list(List.of(rows, lambda))));
        }
        if (decorator.isCall()
                && Term.TRUE.sameAs(Objects.requireNonNullElse(Values.entry(decorator, "autouse"), Term.FALSE))) {
            code.add(Code.hook(true, Code.lambda(List.of(known), List.of())));
        }
        return code;
    }

    private Term lambda(Statements.Yield yields) {
        List<Node> parameters = new ArrayList<>(node.field("parameters").children());
        boolean bound =
                owner.is("class_definition") && decorator("staticmethod").isEmpty();
        if (!parameters.isEmpty() && (bound || decorator("composite").isPresent())) {
            parameters.remove(0);
        }
        List<Term> body = new ArrayList<>();
        Statements statements = new Statements(expressions, parameters, yields);
        for (int i = decorators.size() - 1; i >= 0; i--) {
            Term patch = decorators.get(i);
            if (patch.isCall() && patch.text().matches("(?s)[\\w.]*patch(\\.object)?\\(.*")) {
                int targets = patch.name().endsWith("object") ? 2 : 1;
                boolean injects = Values.positional(patch).size() == targets
                        && Values.entry(patch, "new") == null
                        && !parameters.isEmpty();
                body.addAll(Mocks.bound(injects ? Statements.parameter(parameters.remove(0)) : "_", patch));
            }
        }
        body.addAll(statements.block(node.field("body")));
        body.removeIf(each -> each.is(Op.METHOD)
                && each.part(0).is(Op.CALL, "super")
                && each.name().equals(name)
                && name.matches(BEFORE + "|" + AFTER));
        for (Term decorator : decorators) {
            if (intercepts(decorator.name())) {
                Term wrapped = Code.call(decorator, List.of(Code.lambda(List.of(), List.copyOf(body))));
                body.clear();
                body.add(Code.call(wrapped, List.of()));
            }
        }
        if (node.isDamaged()) {
            whole.all().stream()
                    .flatMap(part -> part.equals(node) ? Stream.empty() : Stream.of(part))
                    .filter(Node::isDamaged)
                    .forEach(part -> body.add(Code.unread(part)));
            node.all().stream()
                    .filter(part -> part.is("ERROR") && part.text().contains("\n"))
                    .forEach(part -> body.add(Code.unread(part)));
        }
        Term function = Statements.function(
                parameters,
                expressions,
                yields == Statements.Yield.RUNS_BLOCK ? List.of(Code.lambda(List.of(Statements.BLOCK), body)) : body);
        List<Term> parts = new ArrayList<>(function.parts());
        decorator("usefixtures")
                .ifPresent(used ->
                        used.arguments().forEach(each -> parts.add(parts.size() - 1, Term.name(Values.plain(each)))));
        return function.with(parts);
    }

    /** Whether a decorator is a function of this file that may catch what the decorated one raises. */
    private boolean intercepts(String decorator) {
        Node root = whole;
        while (root.parent().exists()) {
            root = root.parent();
        }
        return root.children("function_definition").stream()
                .anyMatch(each -> each.field("name").text().equals(decorator)
                        && each.tokens().matches(".* (except|suppress) .*"));
    }

    private List<Term> marks(Term lambda) {
        List<Term> marks = new ArrayList<>();
        List<Term> parameters = lambda.parts().stream()
                .filter(part -> part.is(Op.NAME))
                .map(part -> Code.text(part.name()))
                .toList();
        List<Term> telling = decorators.stream()
                .filter(each -> !each.text().matches("(?s)[\\w.]*patch(\\.\\w+)?\\(.*"))
                .toList();
        if (!telling.isEmpty() || !parameters.isEmpty()) {
            marks.add(Code.spread(Term.call(Decorators.MARKS, Term.list(telling), Term.list(parameters))));
        }
        String replacement = replacement();
        if (!replacement.isEmpty()) {
            marks.add(Marks.hidden(replacement));
        }
        if (decorators.isEmpty()
                && node.field("body").children().stream().anyMatch(statement -> statement.has("yield"))) {
            marks.add(Marks.hidden("it yields, so its body does not run"));
        }
        return marks;
    }

    /** What a later statement of the same block does to take the name away; empty if none does. */
    private String replacement() {
        List<Node> siblings = whole.parent().children();
        for (Node later : siblings.subList(siblings.indexOf(whole) + 1, siblings.size())) {
            if (later.type().endsWith("definition")) {
                if (Strings.name(inner(later).field("name")).equals(name)) {
                    return "a later definition of " + name + " replaces it";
                }
            } else if (later.text().contains(name)
                    && later.tokens()
                            .matches("del( \\S+)* @( .*)?|@ \\. __test__ = False|@ = (None|lambda .*)"
                                    .replace("@", Pattern.quote(name)))) {
                return later.text();
            }
        }
        return "";
    }

    private boolean isNamedElsewhere() {
        Node scope = owner.exists() ? owner : whole.parent();
        String text = scope.text();
        return text.indexOf(name + "(") != text.lastIndexOf(name + "(");
    }

    private List<Term> type() {
        List<Term> bases = expressions.all(node.field("superclasses").children()).stream()
                .filter(base -> !Values.isNamed(base))
                .toList();
        List<Term> body = new ArrayList<>();
        bases.forEach(base -> body.add(Code.inherit(base)));
        if (bases.stream().anyMatch(base -> base.name().contains("TestCase"))) {
            body.add(Code.mark(Marks.tag(Discovery.UNITTEST)));
        }
        Statements statements = new Statements(expressions);
        for (Node member : node.field("body").children()) {
            for (Term line : statements.lines(member)) {
                body.add(line);
                if (line.is(Op.LET) && member.is("expression_statement")) {
                    body.add(Code.let(Expressions.SELF + line.name(), Term.name(line.name()))
                            .at(line.line()));
                } else if (line.is(Op.LET) && line.name().matches("self\\.__(init|new)__")) {
                    body.add(Code.mark(Marks.tag(Discovery.CONSTRUCTED)));
                }
            }
        }
        if (!decorators.isEmpty()) {
            body.add(Term.call(Decorators.MARK_ALL, Term.list(decorators)));
        }
        List<Term> code = new ArrayList<>(List.of(Code.let(name, Code.members(body))));
        if (mayHoldTests(bases)) {
            String replacement = replacement();
            code.add(Code.group(
                    name,
                    replacement.isEmpty() ? List.of() : List.of(Marks.hidden(replacement)),
                    List.of(Code.inherit(Term.name(name)))));
        }
        return code;
    }

    /** A mixin's tests are those of the classes that inherit it. */
    private boolean mayHoldTests(List<Term> bases) {
        if (owner.is("function_definition")) {
            return false;
        }
        boolean inherited = name.matches(".*(Mixin|Base|Contract).*")
                || whole.parent().children().stream()
                        .anyMatch(other -> inner(other).field("superclasses").children().stream()
                                .anyMatch(base -> base.text().equals(name)));
        boolean runs = name.startsWith("Test")
                || bases.stream().anyMatch(base -> base.name().contains("Test"));
        return runs || (!inherited && (!bases.isEmpty() || node.text().contains("def test")));
    }
}
