package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Python's expressions as {@link Code}. A tuple is a list, and {@code self.x} is one name. */
final class Expressions {
    static final String SELF = "self.";
    /** A dictionary's entry whose key is not a string that is written out. */
    static final String ENTRY = "entry";

    private static final Map<String, String> FUNCTIONS = Map.of("**", "pow", "//", "floordiv", "@", "matmul");

    private final Imports imports;

    Expressions(Imports imports) {
        this.imports = imports;
    }

    Term of(Node node) {
        return switch (node.type()) {
            case "" -> Term.NOTHING;
            case "identifier" -> Term.name(Strings.name(node));
            case "integer", "float" -> Code.number(node.text());
            case "true" -> Term.TRUE;
            case "false" -> Term.FALSE;
            case "none" -> Term.NULL;
            case "string", "concatenated_string" -> string(node);
            case "parenthesized_expression", "as_pattern_target", "await", "type" -> of(node.child(0));
            case "list", "tuple", "expression_list" -> Term.list(all(node.children()));
            case "set" -> Term.call("set", Term.list(all(node.children())));
            case "dictionary" -> node.children().isEmpty() ? Term.call("dict") : Code.object(all(node.children()));
            case "pair" -> pair(of(node.field("key")), of(node.field("value")));
            case "list_splat", "dictionary_splat", "parenthesized_list_splat" -> Code.spread(of(node.child(0)));
            case "keyword_argument" -> Code.named(Strings.name(node.field("name")), of(node.field("value")));
            case "attribute" -> attribute(node);
            case "subscript" -> subscript(of(node.field("value")), node.fields("subscript"));
            case "call" -> call(node);
            case "not_operator" -> Code.not(of(node.child(0)));
            case "unary_operator" -> Term.of(Op.UNARY, node.field("operator").text(), of(node.child(0)));
            case "boolean_operator", "binary_operator" ->
                operation(of(node.field("left")), node.field("operator").text(), of(node.field("right")));
            case "comparison_operator" -> comparison(node);
            case "conditional_expression" ->
                Term.of(Op.TERNARY, "", of(node.child(1)), of(node.child(0)), of(node.child(2)));
            case "named_expression" -> walrus(Strings.name(node.field("name")), of(node.field("value")));
            case "lambda" ->
                Statements.function(node.field("parameters").children(), this, List.of(of(node.field("body"))));
            case "list_comprehension", "generator_expression" -> comprehension(node);
            case "set_comprehension" -> Term.call("set", comprehension(node));
            case "dictionary_comprehension" -> Term.call("dict", comprehension(node));
            case "yield" -> Term.call("yield", of(node.child(0)));
            default -> Term.call(node.type(), Code.text(node.tokens()));
        };
    }

    List<Term> all(List<Node> nodes) {
        return nodes.stream()
                .filter(node -> !node.is("line_continuation"))
                .map(this::of)
                .toList();
    }

    static Term operation(Term left, String operator, Term right) {
        if (FUNCTIONS.containsKey(operator)) {
            return Term.call(FUNCTIONS.get(operator), left, right);
        }
        Term filled = operator.equals("%")
                ? filled(left, "%[sd]", right.is(Op.ARRAY) ? right.parts() : List.of(right))
                : null;
        if (filled != null) {
            return filled;
        }
        if (operator.equals("+") && (left.is(Op.ARRAY) || right.is(Op.ARRAY))) {
            return Term.list(Stream.of(left, right)
                    .flatMap(side -> side.is(Op.ARRAY) ? side.parts().stream() : Stream.of(Code.spread(side)))
                    .toList());
        }
        return Code.binary(left, operator.replace("and", "&&").replace("or", "||"), right);
    }

    /** A template whose holes are all plain, as an f-string reads; otherwise null. */
    private static @Nullable Term filled(Term template, String hole, List<Term> values) {
        String text = Literals.string(template);
        String[] around = text == null ? new String[0] : text.split(hole, -1);
        if (values.isEmpty()
                || around.length != values.size() + 1
                || Names.fits(String.join("", around), "(?s).*[%{}].*")) {
            return null;
        }
        List<Term> pieces = new ArrayList<>(List.of(Code.text(around[0])));
        for (int i = 0; i < values.size(); i++) {
            pieces.add(values.get(i));
            pieces.add(Code.text(around[i + 1]));
        }
        return joined(pieces);
    }

    private static Term joined(List<Term> pieces) {
        return pieces.stream()
                .filter(piece -> !piece.is(Op.LITERAL, "\"\""))
                .reduce((left, right) -> Code.binary(left, "+", right))
                .orElse(pieces.get(0));
    }

    private static Term walrus(String name, Term value) {
        return Code.block(List.of(Code.let(name, value), Term.name(name)));
    }

    private static Term pair(Term key, Term value) {
        String name = Literals.string(key);
        return name == null ? Term.call(ENTRY, key, value) : Code.named(name, value);
    }

    private Term string(Node node) {
        List<Node> strings = node.is("string") ? List.of(node) : node.children("string");
        StringBuilder text = new StringBuilder();
        List<Term> pieces = new ArrayList<>();
        for (Node string : strings) {
            for (Node piece : string.children()) {
                if (piece.is("string_content")) {
                    text.append(Strings.content(piece));
                } else if (piece.is("interpolation")) {
                    Term value = of(piece.field("expression"));
                    String format = piece.field("type_conversion").text()
                            + piece.field("format_specifier").text();
                    pieces.add(Code.text(text.toString()));
                    pieces.add(format.isEmpty() ? value : Term.call("format", value, Code.text(format)));
                    text.setLength(0);
                }
            }
        }
        pieces.add(Code.text(text.toString()));
        Term whole = joined(pieces);
        return Strings.prefix(strings.get(0)).contains("b") ? Term.call("bytes", whole) : whole;
    }

    private Term attribute(Node node) {
        Node object = node.field("object");
        String member = Strings.name(node.field("attribute"));
        String holder = object.is("identifier") || object.is("attribute") ? Strings.name(object) : "";
        if (holder.equals("self") || holder.equals("cls")) {
            return Term.name(SELF + member);
        }
        if (imports.isModule(holder + "." + member) || imports.bindsMember(holder, member)) {
            return Term.name(holder + "." + member);
        }
        boolean passed = Names.fits(node.parent().type(), "list|tuple|argument_list");
        return passed && imports.isModule(holder)
                ? imports.maybeModule(holder, member)
                : Code.field(of(object), member);
    }

    private Term subscript(Term target, List<Node> indices) {
        if (indices.size() == 1 && !indices.get(0).is("slice")) {
            Term index = of(indices.get(0));
            String key = Literals.string(index);
            return key == null ? Code.index(target, index) : Code.field(target, key);
        }
        if (indices.size() != 1) {
            return target.dot("get", all(indices));
        }
        List<Term> bounds = new ArrayList<>(List.of(Code.number("0")));
        for (Node part : indices.get(0).all()) {
            if (part.is(":")) {
                bounds.add(Term.NULL);
            } else {
                bounds.set(bounds.size() - 1, of(part));
            }
        }
        while (bounds.get(bounds.size() - 1).sameAs(Term.NULL) && bounds.size() > 1) {
            bounds.remove(bounds.size() - 1);
        }
        return target.dot(bounds.size() > 2 ? "step_by" : "slice", bounds);
    }

    private Term call(Node node) {
        Node given = node.field("arguments");
        List<Term> arguments = new ArrayList<>(given.is("argument_list") ? all(given.children()) : List.of(of(given)));
        arguments.sort(
                Comparator.comparing(each -> Values.isNamed(each) ? each.part(0).name() : ""));
        Term callee = of(node.field("function"));
        Term filled = callee.is(Op.FIELD, "format") ? filled(callee.part(0), "\\{}", arguments) : null;
        if (filled != null) {
            return filled;
        }
        if (callee.is(Op.NAME, "zip")) {
            arguments.removeIf(Values::isNamed);
        }
        if (callee.is(Op.NAME, "any")
                && arguments.size() == 1
                && arguments.get(0).is(Op.METHOD, "map")) {
            return arguments.get(0).part(0).dot("anyMatch", arguments.get(0).last());
        }
        return Code.call(callee.is(Op.NAME, "object") ? Term.name("Object") : callee, arguments);
    }

    private Term comparison(Node node) {
        List<Term> operands = all(node.children());
        List<Node> operators = node.fields("operators");
        List<Term> links = new ArrayList<>();
        for (int i = 0; i < operators.size() && i + 1 < operands.size(); i++) {
            Term left = operands.get(i);
            Term right = operands.get(i + 1);
            String operator = operators.get(i).type();
            Term link = switch (operator) {
                case "in", "not in" -> right.dot("contains", left);
                case "is", "is not" ->
                    right.is(Op.LITERAL) ? Code.binary(left, "==", right) : Term.call("$same", left, right);
                default -> Code.binary(left, operator.replace("<>", "!="), right);
            };
            links.add(operator.contains("not") ? Code.not(link) : link);
        }
        return links.stream()
                .reduce((left, right) -> Code.binary(left, "&&", right))
                .orElse(Term.NOTHING);
    }

    private Term comprehension(Node node) {
        List<Node> clauses = node.children().subList(1, node.children().size());
        Term result = of(node.field("body"));
        List<Term> filters = new ArrayList<>();
        String step = "map";
        for (int i = clauses.size() - 1; i >= 0; i--) {
            Node clause = clauses.get(i);
            if (clause.is("if_clause")) {
                filters.add(0, of(clause.child(0)));
            } else if (clause.is("for_in_clause")) {
                Term source = of(clause.field("right"));
                for (Term filter : filters) {
                    source = source.dot("filter", taking(clause.field("left"), filter));
                }
                filters.clear();
                result = source.dot(step, taking(clause.field("left"), result));
                step = "flatMap";
            }
        }
        return result;
    }

    private Term taking(Node target, Term value) {
        if (target.is("identifier")) {
            return Code.lambda(List.of(Strings.name(target)), List.of(value));
        }
        List<Term> body = new ArrayList<>(new Statements(this).assign(target, Term.name(Statements.ROW)));
        body.add(value);
        return Code.lambda(List.of(Statements.ROW), body);
    }
}
