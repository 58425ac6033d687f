package dev.fluxpoint.lang.kotlin;

import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Files, classes and functions, as neutral code. Annotations are recorded, and given meaning by {@link Annotations}. */
final class Members {
    private static final Pattern TESTING = Pattern.compile("Test\\b|Spec\\b|\\b(assert|should|verify|Disabled|Ignore)");
    private static final String INERT =
            "Suppress\\w*|Jvm\\w+|Throws|OptIn|Deprecated|DisplayName|Provide|DataProvider|Order";
    private static final String GIVES_VALUE =
            "(?s)(assertThat\\w*|assertThrows|assertFails\\w*|assertIs|shouldThrow\\w*)[ (<{].*";

    private final Node root;
    private final Map<Integer, Node> apart;
    private final String text;
    private final Bodies bodies = new Bodies(this);

    Members(Recovery recovery, String text) {
        this.root = recovery.root();
        this.apart = recovery.apart();
        this.text = text;
    }

    List<Term> file() {
        List<Term> all = new ArrayList<>();
        all.add(Code.imports(
                Code.ALL,
                dotted(root.child("package_header").child("identifier").children()),
                Code.ALL));
        for (Node line : Trees.imports(root)) {
            List<Node> names = line.child("identifier").children();
            if (line.has("wildcard_import") || names.isEmpty()) {
                all.add(Code.imports(Code.ALL, dotted(names), Code.ALL));
            } else {
                String member = Trees.name(names.get(names.size() - 1));
                String local = line.has("import_alias")
                        ? Trees.name(line.child("import_alias").child(0))
                        : member;
                all.add(Code.imports(local, dotted(names.subList(0, names.size() - 1)), member));
            }
        }
        all.addAll(root.is("ERROR") ? List.of(stumbled(root)) : declarations(root.children(), ""));
        return all;
    }

    private static String dotted(List<Node> names) {
        return names.stream().map(Trees::name).collect(Collectors.joining("."));
    }

    /**
     * Values first, then what declares tests, which may use any of them.
     *
     * @param obstacle why no runner finds a test that is declared here, or empty
     */
    private List<Term> declarations(List<Node> nodes, String obstacle) {
        List<Term> values = new ArrayList<>();
        List<Term> tests = new ArrayList<>();
        List<Node> ordered = new ArrayList<>(nodes);
        ordered.sort(Comparator.comparing(node -> !node.is("companion_object") && !Trees.hasModifier(node, "const")));
        for (Node node : ordered) {
            switch (node.type()) {
                case "class_declaration", "object_declaration" -> type(node, values, tests);
                case "function_declaration" -> function(node, obstacle, values, tests);
                case "companion_object" ->
                    values.addAll(declarations(node.child("class_body").children(), "it is static"));
                case "anonymous_initializer" -> tests.addAll(bodies.statements(node));
                case "type_alias" ->
                    values.add(0, Code.let(Trees.declaredName(node), Term.name(Trees.typeName(node.child(-1)))));
                case "property_declaration" -> values.add(bodies.statement(node));
                case "ERROR" -> tests.add(stumbled(node));
                case "package_header",
                        "import_list",
                        "file_annotation",
                        "getter",
                        "setter",
                        "enum_entry",
                        "secondary_constructor" -> {}
                // What the grammar takes for an expression here is a declaration that it misread.
                default -> tests.add(unread(node));
            }
        }
        values.addAll(tests);
        return values;
    }

    /** Keeps the whole declarations among the pieces, and the rest as it is written if it may be part of a test. */
    private Term stumbled(Node error) {
        List<Node> whole = error.children().stream()
                .filter(child -> Names.fits(child.type(), "(class|object|function|property)_declaration"))
                .toList();
        List<Term> all = new ArrayList<>(declarations(whole, ""));
        if (error.all().stream()
                .anyMatch(piece ->
                        !whole.contains(piece) && TESTING.matcher(piece.text()).find())) {
            all.add(Code.unread(error));
        }
        return Code.block(all);
    }

    static Term unread(Node node) {
        return TESTING.matcher(node.text()).find() ? Code.unread(node) : Code.block(List.of());
    }

    private void type(Node node, List<Term> values, List<Term> tests) {
        String name = Trees.declaredName(node);
        Term annotations = annotations(node.child("modifiers"));
        if (Trees.hasModifier(node, "annotation")) {
            values.add(Code.let(name, annotations).at(node.line()));
            return;
        }
        List<Term> body = new ArrayList<>();
        List<Term> specs = new ArrayList<>();
        for (Node base : node.children("delegation_specifier")) {
            body.add(Code.inherit(Term.name(Trees.typeName(base))).at(base.line()));
            base.child(0).child("value_arguments").children().stream()
                    .filter(argument -> argument.child(-1).is("lambda_literal"))
                    .forEach(argument -> specs.addAll(bodies.statements(argument.child(-1))));
        }
        boolean checks = TESTING.matcher(node.text()).find() || node.text().contains("@");
        // The state of a fake or of a data class changes unseen, so only an object's values are known.
        if (checks || node.is("object_declaration")) {
            body.addAll(declarations(node.child("class_body").children(), ""));
        }
        body.addAll(specs);
        node.children("ERROR").forEach(error -> body.add(stumbled(error)));
        values.add(Code.let(name, Code.members(body)).at(node.line()));
        if (!node.has("interface") && !Trees.hasModifier(node, "abstract") && !Trees.hasModifier(node, "sealed")) {
            Term group = Code.lambda(List.of(), List.of(Code.inherit(Term.name(name))));
            tests.add(Term.call(Annotations.CLASS, Code.text(name), annotations, Code.text(obstacle(node, name)), group)
                    .at(node.line()));
        }
    }

    private static String obstacle(Node type, String name) {
        if (type.parent().is("class_body")) {
            boolean nested = type.child("modifiers").text().contains("Nested") && Trees.hasModifier(type, "inner");
            return nested ? "" : "its class is not an inner class marked @Nested";
        }
        if (Trees.hasModifier(type, "private")) {
            return "its class is private";
        }
        return Names.fits(name, "Test.*|IT[A-Z].*|.*(Tests?|TestCase|IT|Spec)")
                ? ""
                : "its class is not named as a test";
    }

    private void function(Node node, String around, List<Term> values, List<Term> tests) {
        String name = Trees.declaredName(node);
        if (!node.has("function_body")) {
            return;
        }
        Term lambda = body(node);
        boolean marked = Trees.annotations(node.child("modifiers")).stream()
                .anyMatch(each -> !Names.fits(Trees.typeName(each), INERT));
        if (Trees.hasModifier(node, "override")) {
            tests.add(Code.overrides(name));
        }
        // A test is often named as the function that it calls, which takes other arguments.
        String call = name + (Trees.parameters(node).isEmpty() ? "()" : "(");
        boolean called = text.indexOf(call) != text.lastIndexOf(call);
        if (!marked || called) {
            values.add(Code.function(name, lambda).at(node.line()));
        }
        if (marked) {
            tests.add(Term.call(
                            Annotations.METHOD,
                            Code.text(name),
                            annotations(node.child("modifiers")),
                            Code.text(around.isEmpty() ? obstacle(node) : around),
                            parameters(node),
                            isPredicate(node) ? asserted(lambda) : lambda)
                    .at(node.line()));
        }
    }

    private Term body(Node function) {
        Node alone = apart.get(function.child("function_body").line());
        if (alone == null) {
            return bodies.function(function);
        }
        Node read = alone.child("function_declaration");
        boolean whole = read.exists() && alone.children().size() == 1;
        return whole ? bodies.function(read) : Code.lambda(List.of(), List.of(Code.unread(alone)));
    }

    private static Node returnType(Node function) {
        List<Node> parts = function.children();
        int after = parts.indexOf(function.child("function_value_parameters")) + 1;
        return after < parts.size() && parts.get(after).type().endsWith("_type") ? parts.get(after) : Node.NONE;
    }

    private static boolean isPredicate(Node function) {
        String value = function.child("function_body").child(0).type();
        return Trees.typeName(returnType(function)).equals("Boolean")
                || Names.fits(value, "(equality|comparison|conjunction|disjunction)_expression");
    }

    private static Term asserted(Term lambda) {
        List<Term> parts = new ArrayList<>(lambda.parts());
        Term verdict = Code.call(Term.of(Op.LAMBDA, "", lambda.last()), List.of());
        parts.set(parts.size() - 1, Code.block(List.of(Code.form("assert", verdict))));
        return lambda.with(parts);
    }

    private String obstacle(Node function) {
        if (Trees.hasModifier(function, "private")) {
            return "it is private";
        }
        if (text.contains("import org.junit.Test\n") && text.contains("import org.junit.jupiter.api.")) {
            return "it has JUnit 4's annotation among Jupiter's";
        }
        Node body = function.child("function_body");
        Node value = body.has("=") ? body.child(0) : Node.NONE;
        if (Names.fits(value.text(), "(?s)(runBlocking|run)\\s*\\{.*")) {
            value = value.child("call_suffix")
                    .child("annotated_lambda")
                    .child(-1)
                    .child("statements")
                    .child(-1);
        }
        String type = Trees.typeName(returnType(function));
        boolean gives = type.isEmpty() ? Names.fits(value.text(), GIVES_VALUE) : !Names.fits(type, "Unit|TestResult");
        return gives && !text.contains("assertk") ? Annotations.RETURNS : "";
    }

    /** Each parameter as its name, its type and its annotations. */
    private Term parameters(Node function) {
        List<Term> all = new ArrayList<>();
        Node modifiers = Node.NONE;
        for (Node part : function.child("function_value_parameters").children()) {
            if (part.is("parameter")) {
                all.add(Term.list(List.of(
                        Code.text(Trees.name(part.child(0))),
                        Code.text(Trees.typeName(part.child(-1))),
                        annotations(modifiers))));
            }
            modifiers = part.is("parameter_modifiers") ? part : Node.NONE;
        }
        return Term.list(all);
    }

    private Term annotations(Node modifiers) {
        List<Term> all = new ArrayList<>();
        for (Node each : Trees.annotations(modifiers)) {
            if (!Names.fits(Trees.typeName(each), INERT)) {
                List<Term> parts = new ArrayList<>(List.of(Term.name(Trees.typeName(each))));
                parts.addAll(bodies.operands.arguments(each.child("value_arguments")));
                all.add(Term.of(Op.CALL, Annotations.ANNOTATION, parts));
            }
        }
        return Term.list(all);
    }

    /** A class or an object inside a function: the code under test may call any of its methods. */
    Term anonymous(Node node) {
        return Code.object(node.child("class_body").children("function_declaration").stream()
                .map(method -> Code.named(Trees.declaredName(method), bodies.function(method)))
                .toList());
    }
}
