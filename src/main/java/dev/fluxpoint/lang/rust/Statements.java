package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Rust's blocks, bindings and control flow as {@link Code}. */
final class Statements {
    private static final String SUBJECT = "$it";
    /** Calls that only prepare a test, though their results are unwrapped. */
    private static final String PREPARING =
            "write\\w*!?|create\\w*|remove_\\w+|flush|sync_all|set_\\w+|copy|rename|seek|join|send|close|init\\w*|try_init"
                    + "|set_?up\\w*|prepare\\w*|migrate|seed\\w*|clean\\w*";

    private final Expressions expressions;
    private final Context context;

    Statements(Expressions expressions) {
        this.expressions = expressions;
        this.context = expressions.context;
    }

    Term function(Node parameters, Node body) {
        List<String> names = new ArrayList<>();
        Patterns patterns = new Patterns(expressions);
        for (Node parameter : parameters.all()) {
            Node pattern = parameter.is("parameter") ? parameter.field("pattern") : parameter;
            if (parameter.is("self_parameter") || pattern.is("self")) {
                names.add(Code.RECEIVER);
            } else if (Patterns.isVariable(pattern)) {
                names.add(Expressions.name(pattern));
            } else if (!Names.fits(parameter.type(), "[(),|]|attribute_item")) {
                names.add("$p" + names.size());
                patterns.fits(pattern, Term.name(names.get(names.size() - 1)));
            }
        }
        return Code.lambda(names, join(patterns.bindings, block(body)));
    }

    /** A block's statements, or any other expression as one. */
    List<Term> block(Node block) {
        if (!block.is("block")) {
            return block.exists() ? List.of(expressions.of(block).at(context.line(block))) : List.of();
        }
        List<Term> code = new ArrayList<>();
        Attribute.each(block, context.offset(), (node, attributes) -> {
            List<Term> lines = statement(node, attributes);
            for (Term requirement : Items.isItem(node) ? List.<Term>of() : Attribute.requirements(attributes)) {
                lines = List.of(Code.when(requirement, lines, List.of()));
            }
            lines.forEach(line -> code.add(line.line() > 0 ? line : line.at(context.line(node))));
        });
        return code;
    }

    private List<Term> statement(Node node, List<Attribute> attributes) {
        if (Items.isItem(node)) {
            return new Items(context, true, false).item(node, attributes);
        }
        if (node.isDamaged()) {
            return List.of(Code.unread(node).at(context.line(node)));
        }
        return switch (node.type()) {
            case "empty_statement", "label" -> List.of();
            case "expression_statement" ->
                List.of(node.has(";") ? effect(node.child(0)) : expressions.of(node.child(0)));
            case "let_declaration" -> let(node);
            default -> List.of(expressions.of(node));
        };
    }

    private Term effect(Node node) {
        Term value = expressions.of(node);
        Term call = value.is(Op.CALL, "await") ? value.part(0) : value;
        return Expressions.unwraps(node)
                        && !call.name().replaceFirst(".*::", "").matches(PREPARING)
                ? Term.call(Harness.UNWRAP, value)
                : value;
    }

    private List<Term> let(Node node) {
        Node pattern = node.field("pattern");
        if (pattern.is("_")) {
            return List.of(effect(node.field("value")));
        }
        Term value = expressions.kept(node.field("value"));
        if (Patterns.isVariable(pattern)) {
            return List.of(Code.let(Expressions.name(pattern), value));
        }
        Patterns patterns = new Patterns(expressions);
        Term fits = patterns.fits(pattern, Term.name(SUBJECT));
        List<Term> code = new ArrayList<>(List.of(Code.let(SUBJECT, value)));
        if (node.field("alternative").exists()) {
            code.add(choice(fits, List.of(), block(node.field("alternative"))));
        }
        return join(code, patterns.bindings);
    }

    Term control(Node node) {
        return switch (node.type()) {
            case "block" -> Code.block(block(node));
            case "unsafe_block", "async_block", "const_block", "try_block" -> Code.block(block(node.child("block")));
            case "if_expression" -> {
                List<Term> code = new ArrayList<>();
                Term condition = condition(node.field("condition"), code);
                code.add(choice(
                        condition,
                        block(node.field("consequence")),
                        block(node.field("alternative").child(0))));
                yield Code.block(code);
            }
            case "while_expression" -> {
                List<Term> code = new ArrayList<>();
                Term condition = condition(node.field("condition"), code);
                code.add(Code.form("while", condition, Code.block(block(node.field("body")))));
                yield Code.block(code);
            }
            case "loop_expression" -> Code.form("while", Term.TRUE, Code.block(block(node.field("body"))));
            case "for_expression" -> loop(node);
            case "match_expression" -> match(node);
            case "return_expression" -> Code.form("return", expressions.of(node.child(0)));
            case "break_expression" -> Code.form("break");
            case "continue_expression" -> Code.form("continue");
            default -> Term.call("tokens", Code.text(node.tokens()));
        };
    }

    /** A branch that only panics is an assertion of the other. */
    private static Term choice(Term condition, List<Term> then, List<Term> otherwise) {
        if (panics(otherwise)) {
            return Code.block(join(List.of(Term.call("assert!", condition)), then));
        }
        return panics(then)
                ? Code.block(join(List.of(Term.call("assert!", Code.not(condition))), otherwise))
                : Code.when(condition, then, otherwise);
    }

    private static boolean panics(List<Term> code) {
        Term last = code.isEmpty() ? Term.NOTHING : code.get(code.size() - 1);
        return code.stream().limit(Math.max(0, code.size() - 1)).allMatch(line -> line.is(Op.LET))
                && (last.is(Op.FORM, "throw") || (last.is(Op.BLOCK) && panics(last.parts())));
    }

    private Term condition(Node node, List<Term> before) {
        if (node.is("let_chain")) {
            return Values.all(node.children().stream()
                    .map(link -> condition(link, before))
                    .toList());
        }
        if (!node.is("let_condition")) {
            return expressions.of(node);
        }
        Patterns patterns = new Patterns(expressions);
        Term subject = Term.name(SUBJECT + before.size());
        before.add(Code.let(subject.name(), expressions.of(node.field("value"))));
        Term fits = patterns.fits(node.field("pattern"), subject);
        before.addAll(patterns.bindings);
        return fits;
    }

    private Term loop(Node node) {
        Node pattern = node.field("pattern");
        Patterns patterns = new Patterns(expressions);
        String variable = Patterns.isVariable(pattern) ? Expressions.name(pattern) : "$row";
        if (!Patterns.isVariable(pattern)) {
            patterns.fits(pattern, Term.name(variable));
        }
        return Code.forEach(
                variable, expressions.of(node.field("value")), join(patterns.bindings, block(node.field("body"))));
    }

    /** An arm that only panics asserts the pattern of the other, whichever stands first. */
    private Term match(Node node) {
        int depth = 0;
        for (Node around = node; around.exists(); around = around.parent()) {
            depth += around.is("match_expression") ? 1 : 0;
        }
        Term subject = Term.name("$match" + context.depth() + "_" + depth);
        List<Node> arms = node.field("body").children("match_arm");
        List<Term> rest = List.of();
        Term lastFits = Term.TRUE;

        for (int i = arms.size() - 1; i >= 0; i--) {
            Patterns patterns = new Patterns(expressions);
            Node pattern = arms.get(i).field("pattern");
            Term fits = patterns.fits(pattern, subject);
            List<Term> before = new ArrayList<>(patterns.bindings);
            if (pattern.field("condition").exists()) {
                fits = Folding.binary(fits, "&&", condition(pattern.field("condition"), before));
            }
            List<Term> body = block(arms.get(i).field("value"));
            if (i == arms.size() - 1) {
                rest = join(before, body);
                lastFits = pattern.field("condition").exists() ? Term.TRUE : fits;
            } else if (panics(body) && !panics(rest) && i == arms.size() - 2 && !Folding.isTrue(lastFits)) {
                rest = join(List.of(Term.call("assert!", lastFits)), rest);
            } else if (!panics(body) || !panics(rest)) {
                rest = join(before, List.of(choice(fits, body, rest).at(context.line(arms.get(i)))));
            }
        }
        return Code.block(join(List.of(Code.let(subject.name(), expressions.of(node.field("value")))), rest));
    }

    static List<Term> join(List<Term> first, List<Term> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
