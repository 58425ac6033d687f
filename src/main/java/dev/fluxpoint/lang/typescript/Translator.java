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
import java.util.regex.Pattern;

/** Statements, functions and modules, as neutral code. */
final class Translator {
    private static final Pattern TESTING = Pattern.compile("\\b(expect|assert|should|it|test|describe)\\b");
    private static final String DEFAULT = "default";
    private static final String HELD = "$value";

    private final Operands operands = new Operands(this);
    private final String text;

    Translator(String text) {
        this.text = text;
    }

    List<Term> file(Node root) {
        return root.is("ERROR") ? List.of(stumbled(root)) : each(root.children());
    }

    List<Term> statements(Node body) {
        return body.is("statement_block") ? each(body.children()) : body.exists() ? each(List.of(body)) : List.of();
    }

    private List<Term> each(List<Node> nodes) {
        List<Term> all = new ArrayList<>();
        for (Node node : nodes) {
            Term statement = statement(node);
            if (!statement.is(Op.BLOCK) || !statement.parts().isEmpty()) {
                all.add(statement.at(node.line()));
            }
            if (node.isDamaged() && !node.is("ERROR")) {
                skipped(node, all);
            }
        }
        return all;
    }

    /** Finds the places of a statement where the grammar stumbled, and that translating it would pass over. */
    private void skipped(Node node, List<Term> all) {
        for (Node child : node.children()) {
            if (child.is("ERROR") && !Names.fits(node.type(), "arguments|array|object")) {
                all.add(stumbled(child).at(child.line()));
            } else if (child.isDamaged()
                    && !child.is("statement_block")
                    && !child.type().endsWith("_statement")) {
                skipped(child, all);
            }
        }
    }

    /** Keeps the whole statements among the pieces, and the rest as it is written if it may be part of a test. */
    Term stumbled(Node error) {
        List<Node> whole = error.children().stream()
                .filter(child -> Names.fits(child.type(), "\\w+_(statement|declaration)|statement_block"))
                .toList();
        List<Term> all = each(whole);
        for (Node piece : error.all()) {
            if (!whole.contains(piece) && TESTING.matcher(piece.text()).find()) {
                all.add(Code.unread(error));
                break;
            }
        }
        return Code.block(all);
    }

    private Term statement(Node node) {
        Node body = node.field("body");
        return switch (node.type()) {
            case "expression_statement" -> operands.of(node.child(0));
            case "lexical_declaration", "variable_declaration" ->
                Code.block(each(node.children("variable_declarator")));
            case "variable_declarator" -> declaration(node.field("name"), node.field("value"));
            case "function_declaration", "generator_function_declaration" ->
                Code.function(node.field("name").text(), function(node));
            case "class_declaration", "abstract_class_declaration" ->
                Code.let(node.field("name").text(), type(node));
            case "import_statement" -> imports(node);
            case "export_statement" -> exports(node);
            case "statement_block" -> Code.block(statements(node));
            case "labeled_statement" -> Code.block(statements(body));
            case "if_statement" ->
                Code.when(
                        operands.of(node.field("condition")),
                        statements(node.field("consequence")),
                        statements(node.field("alternative").child(0)));
            case "for_in_statement" -> {
                Term values = operands.of(node.field("right"));
                yield loop(node.field("left"), node.has("in") ? Term.call("keys", values) : values, body);
            }
            case "for_statement" -> counting(node);
            case "while_statement", "do_statement" ->
                Code.form("while", operands.of(node.field("condition")), Code.block(statements(body)));
            case "switch_statement" -> choices(operands.of(node.field("value")), body.children());
            case "try_statement" -> attempt(node);
            case "return_statement" ->
                node.children().isEmpty() ? Code.form("return") : Code.form("return", operands.of(node.child(0)));
            case "throw_statement" -> Code.form("throw", operands.of(node.child(0)));
            case "break_statement" -> Code.form("break");
            case "continue_statement" -> Code.form("continue");
            case "ERROR" -> stumbled(node);
            // A test that only declares types is checked by the compiler, and is not empty.
            case "type_alias_declaration", "interface_declaration" ->
                node.parent().is("statement_block") ? Term.name("types") : Code.block(List.of());
            default -> Code.block(List.of());
        };
    }

    private Term declaration(Node pattern, Node written) {
        Term value = operands.of(written);
        Term required = value.is(Op.FIELD) ? value.part(0) : value;
        boolean loads = required.is(Op.CALL, "require") && required.parts().size() == 1;
        String module = loads ? Literals.string(required.last()) : null;
        if (module != null && pattern.is("identifier")) {
            String name = pattern.text();
            boolean called = text.contains(" " + name + "(") || text.contains("new " + name);
            return Code.imports(name, module, value.is(Op.FIELD) ? value.name() : called ? DEFAULT : Code.ALL);
        }
        if (module != null && pattern.is("object_pattern")) {
            List<Term> lines = new ArrayList<>();
            for (Node entry : pattern.children()) {
                boolean renamed = entry.is("pair_pattern");
                lines.add(Code.imports(
                        (renamed ? entry.field("value") : entry).text(),
                        module,
                        (renamed ? entry.field("key") : entry).text()));
            }
            return Code.block(lines);
        }
        if (value.is(Op.LAMBDA) && pattern.is("identifier")) {
            return Code.function(pattern.text(), value);
        }
        return bind(pattern, value, Code::let);
    }

    Term assignment(Node target, Term value) {
        if (target.type().endsWith("_pattern")) {
            return bind(target, value, (name, part) -> Code.binary(Term.name(name), "=", part));
        }
        Term place = operands.of(target);
        if (place.is(Op.FIELD) && Names.fits(place.part(0).text(), "(module\\.)?exports")) {
            return exported(place.name(), value);
        }
        if (place.is(Op.FIELD, "exports") && place.part(0).is(Op.NAME, "module")) {
            return !Values.isObject(value)
                    ? exported(DEFAULT, value)
                    : Code.block(value.parts().stream()
                            .filter(Values::isNamed)
                            .map(entry -> exported(entry.part(0).name(), entry.last()))
                            .toList());
        }
        return Code.binary(place, "=", value);
    }

    private static Term exported(String name, Term value) {
        return value.is(Op.NAME, name)
                ? Code.block(List.of())
                : value.is(Op.LAMBDA) ? Code.function(name, value) : Code.let(name, value);
    }

    private Term bind(Node pattern, Term value, Binder binder) {
        if (!pattern.is("array_pattern") && !pattern.is("object_pattern")) {
            return switch (pattern.type()) {
                case "assignment_pattern", "object_assignment_pattern" ->
                    bind(
                            pattern.field("left"),
                            Term.call("$default", value, operands.of(pattern.field("right"))),
                            binder);
                case "rest_pattern" -> bind(pattern.child(0), Term.call("rest", value), binder);
                default -> binder.bind(pattern.text(), value);
            };
        }
        // Each pattern has a variable of its own, for they nest.
        String name = HELD + (pattern.parent().type().endsWith("_pattern") ? pattern.tokens() : "");
        Term whole = value.is(Op.NAME) ? value : Term.name(name);
        List<Term> lets = new ArrayList<>(value.is(Op.NAME) ? List.of() : List.of(Code.let(name, value)));
        int position = 0;
        for (Node part : pattern.all()) {
            if (part.is(",")) {
                position++;
            } else if (part.is("rest_pattern")) {
                lets.add(bind(part, whole, binder));
            } else if (part.is("pair_pattern")) {
                lets.add(bind(part.field("value"), Code.field(whole, Operands.key(part.field("key"))), binder));
            } else if (part.type().length() > 1) {
                String key = (part.is("object_assignment_pattern") ? part.field("left") : part).text();
                boolean list = pattern.is("array_pattern");
                lets.add(bind(part, list ? Code.index(whole, Literals.of(position)) : Code.field(whole, key), binder));
            }
        }
        return Code.block(lets);
    }

    private interface Binder {
        Term bind(String name, Term value);
    }

    Term function(Node node) {
        List<String> names = new ArrayList<>();
        List<Term> body = new ArrayList<>();
        if (node.field("parameter").exists()) {
            names.add(node.field("parameter").text());
        }
        for (Node parameter : node.field("parameters").children()) {
            Node pattern = parameter.field("pattern");
            boolean plain = pattern.is("identifier") || pattern.is("rest_pattern");
            String name = plain ? pattern.text().replace("...", Code.REST) : HELD + names.size();
            if (pattern.is("this")) {
                continue;
            }
            names.add(name);
            if (parameter.field("value").exists()) {
                body.add(Code.orElse(name, operands.of(parameter.field("value"))));
            }
            if (!plain) {
                body.add(bind(pattern, Term.name(name), Code::let));
            }
        }
        Node written = node.field("body");
        List<Term> own = written.is("statement_block")
                ? statements(written)
                : List.of(Code.form("return", operands.of(written)).at(written.line()));
        if (node.has("async") && !isArgumentOfTest(node) && awaits(written)) {
            body.add(Code.form("return", Term.call("async", Code.lambda(List.of(), own))));
        } else {
            body.addAll(own);
        }
        return Code.lambda(names, body);
    }

    /** A runner waits for its own functions, so those need no mark. */
    private static boolean isArgumentOfTest(Node function) {
        return function.parent().is("arguments")
                && Names.fits(function.parent().parent().field("function").text(), "(?s)(x?it|test|before|after).*");
    }

    private static boolean awaits(Node body) {
        return body.text().contains("await");
    }

    /** A class counts for its methods that check something, as a page object's do. The rest is data. */
    Term type(Node node) {
        return Code.members(node.field("body").children("method_definition").stream()
                .filter(method -> Names.fits(method.text(), "(?s).*\\b(expect\\(|assert[.(]).*"))
                .map(method -> Code.function(method.field("name").text(), function(method))
                        .at(method.line()))
                .toList());
    }

    private Term imports(Node node) {
        Node required = node.child("import_require_clause");
        String module = Operands.key((required.exists() ? required : node).field("source"));
        List<Term> lines = new ArrayList<>();
        if (required.exists()) {
            lines.add(Code.imports(required.child(0).text(), module, Code.ALL));
        }
        for (Node clause :
                node.has("type") ? List.<Node>of() : node.child("import_clause").children()) {
            if (clause.is("named_imports")) {
                clause.children().forEach(each -> lines.add(specifier(each, module)));
            } else {
                boolean whole = clause.is("namespace_import");
                lines.add(Code.imports((whole ? clause.child(0) : clause).text(), module, whole ? Code.ALL : DEFAULT));
            }
        }
        return Code.block(lines);
    }

    private static Term specifier(Node each, String module) {
        Node name = each.field("name");
        Node local = each.field("alias").exists() ? each.field("alias") : name;
        return module.isEmpty()
                ? exported(local.text(), Term.name(name.text()))
                : Code.imports(local.text(), module, Operands.key(name));
    }

    private Term exports(Node node) {
        String module = Operands.key(node.field("source"));
        Node declaration = node.field("declaration");
        List<Term> lines = new ArrayList<>(statements(declaration));
        if (node.has(DEFAULT)) {
            lines.add(exported(
                    DEFAULT, operands.of(declaration.exists() ? declaration.field("name") : node.field("value"))));
        } else if (node.has("*")) {
            lines.add(Code.imports(Code.ALL, module, Code.ALL));
        }
        node.child("export_clause").children().forEach(each -> lines.add(specifier(each, module)));
        return Code.block(lines);
    }

    private Term loop(Node pattern, Term values, Node body) {
        if (pattern.is("identifier")) {
            return Code.forEach(pattern.text(), values, statements(body));
        }
        List<Term> turn = new ArrayList<>(List.of(bind(pattern, Term.name(HELD + "0"), Code::let)));
        turn.addAll(statements(body));
        return Code.forEach(HELD + "0", values, turn);
    }

    /** A loop that counts up by one is a loop over a range, or over the positions of a list. */
    private Term counting(Node node) {
        Node counter = node.field("initializer").child("variable_declarator");
        String name = counter.field("name").text();
        Node written = node.field("condition");
        Term condition = written.type().endsWith("expression") ? operands.of(written) : Term.TRUE;
        boolean counts = condition.is(Op.BINARY)
                && Names.fits(condition.name(), "<=?")
                && condition.part(0).is(Op.NAME, name)
                && Names.fits(node.field("increment").tokens().replace(name, "").strip(), "\\+\\+|\\+= 1");
        if (!counts) {
            List<Term> turn = new ArrayList<>(statements(node.field("body")));
            turn.add(operands.of(node.field("increment")));
            List<Term> all = new ArrayList<>(statements(node.field("initializer")));
            all.add(Code.form("while", condition, Code.block(turn)));
            return Code.block(all);
        }
        Term from = operands.of(counter.field("value"));
        Term end = condition.name().equals("<") ? condition.last() : Code.binary(condition.last(), "+", Literals.of(1));
        Term values = end.is(Op.FIELD, "length") ? Term.call("positions", end.part(0), from) : Code.range(from, end);
        return Code.forEach(name, values, statements(node.field("body")));
    }

    private Term choices(Term value, List<Node> cases) {
        List<Term> arms = new ArrayList<>();
        List<Term> seen = new ArrayList<>();
        for (Node each : cases) {
            List<Term> body = each(each.fields("body"));
            body.removeIf(statement -> statement.is(Op.FORM, "break"));
            Term equal = Code.binary(value, "==", operands.of(each.field("value")));
            Term condition = each.is("switch_default") ? Values.all(seen) : equal;
            arms.add(Code.when(condition, body, List.of()).at(each.line()));
            seen.add(Code.not(equal));
        }
        return Code.block(arms);
    }

    private Term attempt(Node node) {
        Node clause = node.field("handler");
        Node caught = clause.field("parameter");
        List<Term> handlers = clause.exists()
                ? List.of(Code.handler(
                        Code.ALL, caught.is("identifier") ? caught.text() : HELD, statements(clause.field("body"))))
                : List.of();
        return Code.attempt(
                statements(node.field("body")),
                handlers,
                statements(node.field("finalizer").field("body")));
    }
}
