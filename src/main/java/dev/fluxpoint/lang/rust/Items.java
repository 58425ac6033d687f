package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The items of a file or a module that are test code, as {@link Code}. */
final class Items {

    private static final String CHECKS = "(?s).*\\b(\\w*assert\\w*|panic)!.*";

    private final Context context;
    private final boolean testCode;
    private final boolean collected;

    /** @param collected whether the harness finds a test here; it does not inside a function */
    Items(Context context, boolean testCode, boolean collected) {
        this.context = context;
        this.testCode = testCode;
        this.collected = collected;
    }

    boolean isTestCode() {
        return testCode;
    }

    static boolean isItem(Node node) {
        return node.type().endsWith("_item")
                || node.is("use_declaration")
                || node.is("macro_definition")
                || node.is("extern_crate_declaration");
    }

    List<Term> of(Node body) {
        List<Term> code = new ArrayList<>();
        Attribute.each(body, context.offset(), (node, attributes) -> {
            if (node.is("use_declaration")) {
                use(node.field("argument"), "", code);
            } else if (node.is("mod_item")) {
                String name = Expressions.name(node.field("name"));
                String file = attributes.stream()
                        .filter(each -> each.path().equals("path"))
                        .flatMap(each -> each.strings().stream())
                        .findFirst()
                        .orElse("");
                context.shared()
                        .aliases
                        .put(
                                name,
                                node.field("body").exists()
                                        ? ""
                                        : file.isEmpty() ? "self::" + name : Modules.FILE + file);
            }
        });
        Attribute.each(body, context.offset(), (node, attributes) -> {
            if (!node.is("use_declaration")) {
                item(node, attributes).forEach(line -> code.add(line.line() > 0 ? line : line.at(context.line(node))));
            }
        });
        return code;
    }

    /** The items that a macro's tokens spell, under the attributes of its invocation. */
    List<Term> parsed(List<Token> tokens, List<Attribute> attributes) {
        Context.Parsed parsed = context.parse("", tokens, "");
        List<Term> code = new Items(parsed.context(), testCode, collected).of(parsed.node());
        List<Term> marks = Attribute.requirements(attributes).stream()
                .map(Attribute::unless)
                .toList();
        return marks.isEmpty() || !holdsTests(code) ? code : List.of(Code.group("cfg", marks, code));
    }

    List<Term> item(Node node, List<Attribute> attributes) {
        Items inner = new Items(context, testCode || Attribute.isTestOnly(attributes), collected);
        Expressions expressions = new Expressions(context);
        String name = Expressions.name(node.field("name"));
        return switch (node.type()) {
            case "use_declaration" -> {
                List<Term> code = new ArrayList<>();
                use(node.field("argument"), "", code);
                yield code;
            }
            case "function_item" -> inner.function(node, attributes);
            case "mod_item" -> module(node, attributes, inner.testCode);
            case "const_item", "static_item" ->
                inner.testCode && !node.isDamaged()
                        ? List.of(Code.let(name, expressions.of(node.field("value"))))
                        : List.of();
            case "impl_item" -> inner.testCode && !node.field("trait").exists() ? methods(node) : List.of();
            case "macro_definition" -> inner.macro(node);
            case "macro_invocation" -> new Invocation(node, expressions).items(inner, attributes);
            case "expression_statement" ->
                node.child(0).is("macro_invocation") ? item(node.child(0), attributes) : nested(node);
            default -> nested(node);
        };
    }

    /** Tests in what is no item: the branches of {@code cfg_if!}, or text over which the grammar stumbled. */
    private List<Term> nested(Node node) {
        boolean holdsTest = node.text().matches("(?s).*#\\s*\\[\\s*(\\w+\\s*::\\s*)*(rs)?test\\b.*");
        return holdsTest || (testCode && node.is("ERROR"))
                ? List.of(Code.unread(node).at(context.line(node)))
                : List.of();
    }

    private List<Term> function(Node node, List<Attribute> attributes) {
        String name = Expressions.name(node.field("name"));
        if (!testCode
                && !(name.matches("(assert|check|verify|test)_.*")
                        && !node.has("visibility_modifier")
                        && node.parent().text().contains("#[test]"))) {
            return node.isDamaged() ? nested(node) : List.of();
        }
        Expressions expressions = new Expressions(context);
        Term function = new Statements(expressions).function(node.field("parameters"), node.field("body"));
        if (attributes.stream().anyMatch(each -> each.name().equals("fixture"))) {
            return List.of(Code.let(name, Code.fixture(function)));
        }
        if (attributes.stream().anyMatch(Attribute::isTest) && collected) {
            return List.of(new TestFunction(node, attributes, expressions).code(function));
        }
        return Attribute.requirements(attributes).stream().anyMatch(Folding::isFalse)
                ? List.of()
                : List.of(Code.function(name, function));
    }

    /** A module without tests lends its helpers to the code around it. */
    private List<Term> module(Node node, List<Attribute> outer, boolean testOnly) {
        Node body = node.field("body");
        List<Attribute> attributes = Stream.concat(outer.stream(), Attribute.inside(body, context.offset()).stream())
                .toList();
        String name = Expressions.name(node.field("name"));
        boolean forTests = testOnly || Attribute.isTestOnly(attributes) || name.matches("tests?");
        context.shared().inline++;
        List<Term> code = new Items(context, forTests, collected).of(body);
        context.shared().inline--;
        if (!holdsTests(code)) {
            return forTests ? code : List.of();
        }
        return List.of(Code.group(
                name,
                Attribute.requirements(attributes).stream()
                        .map(Attribute::unless)
                        .toList(),
                code));
    }

    private static boolean holdsTests(List<Term> code) {
        return code.stream().anyMatch(line -> line.is(Op.CALL) && line.name().matches("\\$(test|group|unread)"));
    }

    /** Types are not known, so only the methods that check something are followed, by their names. */
    private List<Term> methods(Node implementation) {
        List<Term> code = new ArrayList<>();
        List<Term> associated = new ArrayList<>();
        for (Node method : implementation.field("body").children("function_item")) {
            if (method.text().matches(CHECKS) && !method.field("name").text().matches("new|default|get|next|len")) {
                (method.field("parameters").has("self_parameter") ? code : associated)
                        .addAll(new Items(context, true, false)
                                .function(method, List.of()).stream()
                                        .map(line -> line.at(context.line(method)))
                                        .toList());
            }
        }
        if (!associated.isEmpty()) {
            code.add(Code.let(
                    new Expressions(context).of(implementation.field("type")).name(), Code.members(associated)));
        }
        return code;
    }

    /** This file expands it. For other files, an arm that takes plain arguments is a function. */
    private List<Term> macro(Node node) {
        MacroRules macro = MacroRules.of(node, context.offset());
        if (!testCode
                && !macro.name().matches(".*(assert|check|test).*")
                && !node.text().contains("#[test]")) {
            return List.of();
        }
        context.shared().macros.put(macro.name(), macro);
        List<Term> code = new ArrayList<>();
        if (node.parent().is("source_file") && context.depth() == 0) {
            for (MacroRules.Arm arm : macro.arms()) {
                MacroRules.parameters(arm)
                        .ifPresent(parameters -> code.add(Code.function(
                                macro.name() + "!",
                                Code.lambda(parameters, template(MacroRules.body(arm, context.line(node)))))));
            }
        }
        return code;
    }

    private List<Term> template(List<Token> tokens) {
        return Token.at(tokens, 0).is("#") && Token.indexOf(tokens, "fn") > 0
                ? new Items(context, true, true).parsed(tokens, List.of())
                : Invocation.body(tokens, context).last().parts();
    }

    private void use(Node tree, String prefix, List<Term> code) {
        String path = prefix + tree.field("path").tokens().replace(" ", "");
        switch (tree.type()) {
            case "use_list" -> tree.children().forEach(child -> use(child, prefix, code));
            case "scoped_use_list" -> use(tree.field("list"), path + "::", code);
            case "use_wildcard" -> bind(Code.ALL, prefix + tree.tokens().replace(" ", ""), code);
            case "use_as_clause" -> bind(tree.field("alias").text(), path, code);
            default -> {
                String whole = (prefix + tree.tokens().replace(" ", "")).replaceFirst("::self$", "");
                bind(whole.substring(whole.lastIndexOf(':') + 1), whole, code);
            }
        }
    }

    private void bind(String local, String written, List<Term> code) {
        String[] sides = written.replace("r#", "").replaceFirst("^::", "").split("::", 2);
        if (sides.length < 2) {
            return;
        }
        String head = context.shared().aliases.getOrDefault(sides[0], sides[0]);
        String path = head + "::" + sides[1];
        int last = path.lastIndexOf("::");
        String module = path.substring(0, last);
        String member = path.substring(last + 2);
        if (!local.equals(Code.ALL) && !local.equals(sides[0])) {
            context.shared().aliases.put(local, path);
        }
        boolean lexical = head.isEmpty() || (module.equals("super") && context.shared().inline > 0);
        if (!lexical && (!head.matches("std|core|alloc") || !local.equals(member))) {
            code.add(Code.imports(local, module, member));
            if (Names.isCapitalized(member + " ") && module.matches("(crate|self|super)\\b.*")) {
                code.add(Code.imports(Code.ALL, module, Code.ALL));
            }
        }
    }
}
