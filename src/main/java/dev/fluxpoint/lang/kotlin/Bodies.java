package dev.fluxpoint.lang.kotlin;

import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Statements and functions, as neutral code. */
final class Bodies {
    static final String HELD = "$value";

    final Operands operands;

    Bodies(Members members) {
        operands = new Operands(this, members);
    }

    /** Of a block, a lambda or the body of a branch. */
    List<Term> statements(Node holder) {
        boolean braced = holder.has("{") || holder.has("statements");
        List<Term> all = new ArrayList<>();
        for (Node node : braced ? holder.child("statements").children() : holder.children()) {
            if (!Names.fits(node.type(), "label|annotation|ERROR")) {
                all.add(statement(node));
            }
            stumbles(node, all);
        }
        if (braced) {
            holder.children("ERROR").forEach(error -> all.add(Members.unread(error)));
        }
        return all;
    }

    /** The places of a statement where the grammar stumbled, leaving out those of the statements inside it. */
    private static void stumbles(Node node, List<Term> all) {
        if (node.is("ERROR")) {
            all.add(Members.unread(node));
        } else if (node.isDamaged()
                && !Names.fits(node.type(), "lambda_literal|control_structure_body|function_body")) {
            node.children().forEach(child -> stumbles(child, all));
        }
    }

    Term statement(Node node) {
        Node body = node.child("control_structure_body");
        Term statement = switch (node.type()) {
            case "property_declaration" -> property(node);
            case "function_declaration" -> Code.function(Trees.declaredName(node), function(node));
            case "assignment" -> assignment(node);
            case "for_statement" -> loop(node, body);
            case "while_statement", "do_while_statement" ->
                Code.form(
                        "while",
                        operands.of(node.child(node.is("while_statement") ? 0 : -1)),
                        Code.block(statements(body)));
            case "if_expression" -> {
                List<Node> arms = node.children("control_structure_body");
                yield Code.when(
                        operands.of(node.child(0)),
                        statements(body),
                        arms.size() > 1 ? statements(arms.get(1)) : List.of());
            }
            case "when_expression" -> choices(node);
            case "try_expression" -> attempt(node);
            case "jump_expression" -> jump(node);
            case "class_declaration", "object_declaration", "type_alias" -> Code.block(List.of());
            default -> operands.of(node);
        };
        return statement.at(node.line());
    }

    private Term property(Node node) {
        Node written = node.has("=")
                ? after(node, "=")
                : node.has("property_delegate")
                        ? node.child("property_delegate").child(0)
                        : node.child("getter").child("function_body").child(0);
        Node target = node.has("multi_variable_declaration")
                ? node.child("multi_variable_declaration")
                : node.child("variable_declaration");
        if (!written.exists() || written.is("statements")) {
            // A framework may fill it, as it does a mock.
            return bind(target, Term.call("unset", Code.text(Trees.typeName(target.child(-1)))));
        }
        return bind(target, operands.of(written));
    }

    private static Node after(Node node, String token) {
        List<Node> all = node.all();
        int at = all.indexOf(node.child(token)) + 1;
        return at > 0 && at < all.size() ? all.get(at) : Node.NONE;
    }

    private static Term bind(Node target, Term value) {
        if (!target.is("multi_variable_declaration")) {
            return Code.let(Trees.name(target.child("simple_identifier")), value);
        }
        List<Term> lets = new ArrayList<>(List.of(Code.let(HELD, value)));
        for (Node each : target.children()) {
            lets.add(bind(each, Code.index(Term.name(HELD), Literals.of(lets.size() - 1))));
        }
        return Code.block(lets);
    }

    private Term assignment(Node node) {
        Term place = Term.NOTHING;
        for (Node part : node.child(0).children()) {
            place = switch (part.type()) {
                case "navigation_suffix" ->
                    place.is(Op.NAME, Code.RECEIVER)
                            ? Term.name(Trees.name(part.child(0)))
                            : Code.field(place, Trees.name(part.child(0)));
                case "indexing_suffix" -> Code.index(place, operands.of(part.child(0)));
                case "call_suffix" -> Code.call(place, operands.arguments(part.child("value_arguments")));
                default -> operands.of(part);
            };
        }
        String operator = node.all().size() > 1 ? node.all().get(1).type() : "=";
        Term value = operands.of(node.all().get(node.all().size() - 1));
        return Code.binary(
                place,
                "=",
                Names.fits(operator, "[-+*/%]=") ? Code.binary(place, operator.substring(0, 1), value) : value);
    }

    private Term loop(Node node, Node body) {
        Term values = operands.of(after(node, "in"));
        if (node.has("variable_declaration")) {
            return Code.forEach(Trees.name(node.child("variable_declaration").child(0)), values, statements(body));
        }
        List<Term> turn = new ArrayList<>(List.of(bind(node.child("multi_variable_declaration"), Term.name(HELD))));
        turn.addAll(statements(body));
        return Code.forEach(HELD, values, turn);
    }

    private Term choices(Node node) {
        Node subject = node.child("when_subject");
        String name = subject.has("variable_declaration")
                ? Trees.name(subject.child("variable_declaration").child(0))
                : "$subject";
        List<Term> rest = List.of();
        List<Node> entries = new ArrayList<>(node.children("when_entry"));
        Collections.reverse(entries);
        for (Node entry : entries) {
            List<Term> body = statements(entry.child("control_structure_body"));
            Term condition = entry.children("when_condition").stream()
                    .map(each ->
                            subject.exists() ? test(Term.name(name), each.all().get(0)) : operands.of(each.child(0)))
                    .reduce((a, b) -> Code.binary(a, "||", b))
                    .orElse(null);
            rest = condition == null
                    ? body
                    : List.of(Code.when(condition, body, rest).at(entry.line()));
        }
        List<Term> all = new ArrayList<>(rest);
        if (subject.exists()) {
            all.add(0, Code.let(name, operands.of(subject.child(-1))));
        }
        return Code.block(all);
    }

    private Term test(Term value, Node test) {
        return test.is("type_test") || test.is("range_test")
                ? operands.check(value, test.all().get(0).type(), test.child(-1))
                : Code.binary(value, "==", operands.of(test));
    }

    private Term attempt(Node node) {
        List<Term> handlers = node.children("catch_block").stream()
                .map(each -> Code.handler(
                        Trees.typeName(each.child("user_type")),
                        Trees.name(each.child("simple_identifier")),
                        statements(each)))
                .toList();
        return Code.attempt(statements(node), handlers, statements(node.child("finally_block")));
    }

    private Term jump(Node node) {
        String keyword = node.text().replaceFirst("(?s)[^a-z].*", "");
        Node last = node.all().get(node.all().size() - 1);
        boolean bare = node.all().size() == 1 || last.is("label");
        if (keyword.equals("throw") || (keyword.equals("return") && !bare)) {
            return Code.form(keyword, operands.of(last));
        }
        return Code.form(Names.fits(keyword, "break|continue") ? keyword : "return");
    }

    Term function(Node node) {
        List<String> names = new ArrayList<>();
        List<Term> body = new ArrayList<>();
        Node parameters = node.child("function_value_parameters");
        if (node.children().stream()
                .anyMatch(part -> part.type().endsWith("_type") && part.start() < parameters.start())) {
            names.add(Code.RECEIVER);
        }
        Node previous = Node.NONE;
        for (Node part : parameters.all()) {
            if (part.is("parameter")) {
                names.add((previous.text().contains("vararg") ? Code.REST : "") + Trees.name(part.child(0)));
            } else if (previous.is("=") && !names.isEmpty()) {
                body.add(Code.orElse(names.get(names.size() - 1).replace(Code.REST, ""), operands.of(part)));
            }
            previous = part;
        }
        Node written = node.child("function_body");
        if (written.has("=")) {
            Node value = after(written, "=");
            body.add(Code.form("return", operands.of(value)).at(value.line()));
            stumbles(value, body);
        } else {
            body.addAll(statements(written));
        }
        node.children("ERROR").forEach(error -> body.add(Members.unread(error)));
        return Code.lambda(names, body);
    }

    /** With {@code receiving}, its first argument is {@code this}. */
    Term lambda(Node node, boolean receiving) {
        List<String> names = new ArrayList<>(receiving ? List.of(Code.RECEIVER) : List.of());
        List<Term> body = new ArrayList<>();
        for (Node parameter : node.child("lambda_parameters").children()) {
            if (parameter.is("multi_variable_declaration")) {
                body.add(bind(parameter, Term.name(HELD + names.size())));
                names.add(HELD + names.size());
            } else {
                names.add(Trees.name(parameter.child(0)));
            }
        }
        if (names.isEmpty() && usesIt(node)) {
            names.add("it");
        }
        body.addAll(statements(node));
        return Code.lambda(names, body);
    }

    private static boolean usesIt(Node node) {
        if (node.type().endsWith("_identifier")) {
            return node.text().equals("it") && !node.parent().is("call_expression");
        }
        return node.children().stream().anyMatch(Bodies::usesIt);
    }
}
