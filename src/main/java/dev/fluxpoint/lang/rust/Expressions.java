package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Rust's expressions as {@link Code}. Borrowing, casts and the usual conversions leave a value as it is. */
final class Expressions {
    private static final Set<String> CONVERSIONS =
            Table.words("iter into_iter iter_mut clone cloned copied to_owned to_vec into as_ref"
                    + " as_mut as_str as_slice as_deref borrow collect");
    private static final Set<String> UNWRAPS = Table.words("unwrap expect");

    final Context context;

    Expressions(Context context) {
        this.context = context;
    }

    static String name(Node identifier) {
        String text = identifier.text();
        return text.startsWith("r#") ? text.substring(2) : text;
    }

    Term of(Node node) {
        return switch (node.type()) {
            case "", "unit_expression" -> Term.NOTHING;
            case "identifier", "type_identifier", "primitive_type" ->
                node.text().equals("None") ? Term.NULL : Term.name(name(node));
            case "self" -> Term.name(Code.RECEIVER);
            case "integer_literal", "float_literal" -> Strings.number(node.text());
            case "negative_literal" -> Term.of(Op.UNARY, "-", of(node.child(0)));
            case "boolean_literal" -> Literals.of(node.text().equals("true"));
            case "string_literal", "raw_string_literal", "char_literal" -> Code.text(Strings.value(node.text()));
            case "scoped_identifier", "scoped_type_identifier" -> path(node);
            case "generic_function",
                    "generic_type",
                    "generic_type_with_turbofish",
                    "type_cast_expression",
                    "parenthesized_expression",
                    "try_expression" -> of(node.child(0));
            case "reference_expression" -> of(node.field("value"));
            case "await_expression" -> Term.call("await", of(node.child(0)));
            case "unary_expression" ->
                node.has("*") ? of(node.child(0)) : Term.of(Op.UNARY, node.has("!") ? "!" : "-", of(node.child(0)));
            case "binary_expression" ->
                Code.binary(of(node.field("left")), node.field("operator").text(), of(node.field("right")));
            case "assignment_expression" -> Code.binary(of(node.field("left")), "=", of(node.field("right")));
            case "compound_assignment_expr" ->
                Code.binary(
                        of(node.field("left")),
                        "=",
                        Code.binary(
                                of(node.field("left")),
                                node.field("operator").text().replace("=", ""),
                                of(node.field("right"))));
            case "field_expression" ->
                node.field("field").is("integer_literal")
                        ? Code.index(of(node.field("value")), of(node.field("field")))
                        : Code.field(of(node.field("value")), name(node.field("field")));
            case "index_expression" -> index(of(node.child(0)), node.child(1));
            case "call_expression" -> call(node);
            case "tuple_expression", "array_expression" ->
                node.field("length").exists()
                        ? Term.call("repeat", of(node.child(0)), of(node.field("length")))
                        : Term.list(all(node));
            case "struct_expression" ->
                Code.call(of(node.field("name")), List.of(Code.object(all(node.field("body")))));
            case "field_initializer" -> Code.named(name(node.field("field")), of(node.field("value")));
            case "shorthand_field_initializer" -> Code.named(name(node.child(-1)), of(node.child(-1)));
            case "base_field_initializer" -> Code.spread(of(node.child(0)));
            case "range_expression" -> range(node);
            case "closure_expression" -> new Statements(this).function(node.field("parameters"), node.field("body"));
            case "macro_invocation" -> new Invocation(node, this).value();
            default -> new Statements(this).control(node);
        };
    }

    /** The children that are compiled with the tests. */
    List<Term> all(Node parent) {
        List<Term> values = new ArrayList<>();
        Attribute.each(parent, context.offset(), (child, attributes) -> {
            if (Attribute.requirements(attributes).stream().noneMatch(Folding::isFalse)) {
                values.add(of(child));
            }
        });
        return values;
    }

    /** The arguments that some tokens spell; each run that is no expression stands for itself. */
    List<Term> arguments(List<Token> tokens) {
        if (tokens.isEmpty()) {
            return List.of();
        }
        Context.Parsed parsed = context.parse("f(", tokens, ");");
        if (!parsed.node().isDamaged()) {
            return new Expressions(parsed.context())
                    .all(parsed.node().child(0).child(0).field("arguments"));
        }
        List<List<Token>> runs = Token.split(tokens);
        return runs.size() == 1
                ? List.of(Term.call("tokens", Code.text(Token.spelling(tokens))))
                : runs.stream().flatMap(run -> arguments(run).stream()).toList();
    }

    Term expression(List<Token> tokens) {
        return arguments(tokens).stream().findFirst().orElse(Term.NOTHING);
    }

    /** The value for a variable: a copy that is kept is not the original. */
    Term kept(Node node) {
        Node callee = callee(node);
        Term value = of(node);
        boolean copies = callee.is("field_expression")
                && CONVERSIONS.contains(callee.field("field").text());
        return copies && !value.is(Op.ARRAY) && !value.is(Op.LITERAL) && !value.isCall() ? value.dot("clone") : value;
    }

    /** Whether the expression fails the test unless its value is {@code Some} or {@code Ok}. */
    static boolean unwraps(Node node) {
        return node.is("try_expression") || callee(node).field("field").text().matches("(unwrap|expect)(_err)?");
    }

    private static Node callee(Node call) {
        Node function = call.field("function");
        return function.is("generic_function") ? function.field("function") : function;
    }

    private Term path(Node node) {
        List<String> segments = new ArrayList<>();
        for (Node link = node; link.exists(); ) {
            if (link.type().startsWith("generic_type")) {
                link = link.field("type");
            } else {
                boolean scoped = link.type().startsWith("scoped_");
                segments.add(0, scoped ? name(link.field("name")) : link.tokens());
                link = scoped ? link.field("path") : Node.NONE;
            }
        }
        int first = 0;
        while (first < segments.size() - 1 && segments.get(first).matches("(?![iuf]\\d+$|[iu]size$|char$)[a-z_]\\w*")) {
            first++;
        }
        if (segments.get(segments.size() - 1).matches("Some|None|Ok|Err")
                && segments.get(first).matches("Option|Result")) {
            return of(node.field("name"));
        }
        Term value = first == 0
                ? Term.name(segments.get(0))
                : context.member(segments.subList(0, first), segments.get(first));
        for (String segment : segments.subList(first + 1, segments.size())) {
            value = Code.field(value, segment);
        }
        return value;
    }

    private Term call(Node node) {
        Node callee = callee(node);
        List<Term> arguments = all(node.field("arguments"));
        if (!callee.is("field_expression")) {
            Term function = of(callee);
            boolean wraps = arguments.size() == 1 && Names.fits(function.text(), "Some|Ok|String\\.from|Vec\\.from");
            return wraps ? arguments.get(0) : Code.call(function, arguments);
        }
        Term receiver = of(callee.field("value"));
        String method = name(callee.field("field"));
        boolean same = (CONVERSIONS.contains(method) && arguments.isEmpty())
                || UNWRAPS.contains(method)
                || (method.equals("to_string") && Literals.string(receiver) != null);
        if (method.equals("unwrap_or_else") && node.field("arguments").text().contains("panic!")) {
            return receiver;
        }
        return same
                ? receiver
                : Names.fits(method, "unwrap_err|expect_err|err")
                        ? Term.call(Harness.ERROR, receiver)
                        : receiver.dot(method, arguments);
    }

    private Term index(Term target, Node index) {
        if (!index.is("range_expression")) {
            return Code.index(target, of(index));
        }
        if (index.children().isEmpty()) {
            return target;
        }
        Term range = range(index);
        return range.last().sameAs(Term.NULL)
                ? target.dot("slice", range.part(1))
                : target.dot("slice", range.part(1), Folding.binary(range.last(), "+", Literals.of(1)));
    }

    private Term range(Node node) {
        List<Node> all = node.all();
        Term from = all.get(0).type().startsWith("..") ? Literals.of(0) : of(all.get(0));
        Node last = all.get(all.size() - 1);
        return last.type().startsWith("..")
                ? Code.bounded(Term.name("integers"), from, Term.NULL)
                : node.has("..") ? Code.range(from, of(last)) : Code.bounded(Term.name("integers"), from, of(last));
    }
}
