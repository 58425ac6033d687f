package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Expressions, as neutral code. Types are left out. */
final class Operands {
    private static final Map<String, String> OPERATORS = Map.of("===", "==", "!==", "!=");

    private final Translator translator;

    Operands(Translator translator) {
        this.translator = translator;
    }

    Term of(Node node) {
        return switch (node.type()) {
            case "", "undefined" -> Term.NOTHING;
            case "true", "false", "null" -> Term.literal(node.type());
            case "number" -> Code.number(node.text().replaceFirst("n$", ""));
            case "string" -> Strings.literal(node);
            case "template_string" -> Strings.template(node, this::of);
            case "regex" -> Term.call("regex", Code.text(node.text()));
            case "parenthesized_expression",
                    "as_expression",
                    "satisfies_expression",
                    "non_null_expression",
                    "instantiation_expression",
                    "jsx_expression",
                    "computed_property_name" -> of(node.child(0));
            case "type_assertion" -> of(node.child(-1));
            case "array" -> Term.list(all(node));
            case "object" ->
                Code.object(node.children().stream().map(this::entry).toList());
            case "spread_element" -> Code.spread(of(node.child(0)));
            case "member_expression" ->
                member(of(node.field("object")), node.field("property").text());
            case "subscript_expression" -> subscript(of(node.field("object")), of(node.field("index")));
            case "call_expression" -> call(node);
            case "new_expression" -> creation(node);
            case "await_expression" -> Term.call("await", of(node.child(0)));
            case "arrow_function", "function_expression", "function", "generator_function" -> translator.function(node);
            case "class" -> translator.type(node);
            case "binary_expression" ->
                binary(of(node.field("left")), node.field("operator").type(), of(node.field("right")));
            case "unary_expression" -> unary(node.field("operator").type(), of(node.field("argument")));
            case "ternary_expression" -> Term.of(Op.TERNARY, "", all(node).size() == 3 ? all(node) : stumbled(node));
            case "assignment_expression" -> translator.assignment(node.field("left"), of(node.field("right")));
            case "augmented_assignment_expression" ->
                updated(node.field("left"), node.field("operator").type(), of(node.field("right")));
            case "update_expression" ->
                updated(node.field("argument"), node.field("operator").type(), Literals.of(1));
            case "sequence_expression" -> Code.block(all(node));
            case "jsx_text" -> Code.text(node.text().strip().replaceAll("\\s+", " "));
            case "ERROR" -> translator.stumbled(node);
            default -> other(node);
        };
    }

    private List<Term> stumbled(Node ternary) {
        return Stream.of("condition", "consequence", "alternative")
                .map(part -> of(ternary.field(part)))
                .toList();
    }

    private Term other(Node node) {
        if (node.children().isEmpty()) {
            return Term.name(node.tokens());
        }
        List<Term> parts = new ArrayList<>(all(node));
        parts.removeIf(part -> part.is(Op.LITERAL, "\"\"") || part.is(Op.CALL, "jsx_closing_element"));
        return Term.of(Op.CALL, node.type().replace("self_closing_", ""), parts);
    }

    private List<Term> all(Node node) {
        return node.children().stream().map(this::of).toList();
    }

    /** Test code shares state through {@code this}, whose fields are therefore variables. */
    private static Term member(Term target, String name) {
        boolean state = target.is(Op.NAME, "this") && !Names.fits(name, "skip|timeout|retries|slow");
        return state ? Term.name("this." + name) : Code.field(target, name);
    }

    private static Term subscript(Term target, Term index) {
        String key = Literals.string(index);
        return key == null ? Code.index(target, index) : member(target, key);
    }

    private Term entry(Node node) {
        return switch (node.type()) {
            case "pair" -> keyed(node.field("key"), of(node.field("value")));
            case "method_definition" -> keyed(node.field("name"), translator.function(node));
            case "shorthand_property_identifier" -> Code.named(node.text(), Term.name(node.text()));
            default -> of(node);
        };
    }

    private Term keyed(Node key, Term value) {
        return key.is("computed_property_name") ? Term.call("entry", of(key), value) : Code.named(key(key), value);
    }

    static String key(Node key) {
        return key.is("string") ? Values.plain(Strings.literal(key)) : key.text();
    }

    private Term call(Node node) {
        Term callee = of(node.field("function"));
        Node arguments = node.field("arguments");
        if (!arguments.is("template_string")) {
            return Code.call(callee, all(arguments));
        }
        boolean table = callee.is(Op.FIELD, "each");
        return Code.call(callee, List.of(table ? Strings.table(arguments, this::of) : of(arguments)));
    }

    private Term creation(Node node) {
        Term type = of(node.field("constructor"));
        List<Term> arguments = all(node.field("arguments"));
        return type.is(Op.NAME) || type.is(Op.FIELD)
                ? Term.of(Op.NEW, type.name(), arguments)
                : type.dot("construct", arguments);
    }

    private static Term binary(Term left, String written, Term right) {
        String operator = OPERATORS.getOrDefault(written, written);
        if (operator.equals("in")) {
            return Term.call("keys", right).dot("contains", left);
        }
        boolean defined = operator.equals("!=") && Values.isNothing(right);
        return operator.isEmpty() ? left : Code.binary(left, operator, defined ? Term.NULL : right);
    }

    private static Term unary(String operator, Term operand) {
        return switch (operator) {
            case "void" -> operand.is(Op.LITERAL) ? Term.NOTHING : operand;
            case "!", "-", "+", "~" -> Term.of(Op.UNARY, operator, operand);
            default -> Term.call(operator, operand);
        };
    }

    private Term updated(Node target, String operator, Term amount) {
        return translator.assignment(
                target, binary(of(target), operator.substring(0, Math.max(0, operator.length() - 1)), amount));
    }
}
