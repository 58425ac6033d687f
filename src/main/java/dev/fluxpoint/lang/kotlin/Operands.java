package dev.fluxpoint.lang.kotlin;

import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Expressions, as neutral code. */
final class Operands {
    /** The keyword under which a call keeps its first type argument, where that is what it checks or makes. */
    static final String TYPE = "type";

    private static final String REIFIED =
            "assert.*|should.*|mockk?|checkAll|forAll|isA|isInstanceOf|beInstanceOf|instanceOf";
    private static final String VERIFYING = "(coV|v)erify(All|Order|Sequence)?";

    private final Bodies bodies;
    private final Members members;

    Operands(Bodies bodies, Members members) {
        this.bodies = bodies;
        this.members = members;
    }

    Term of(Node node) {
        List<Node> all = node.all();
        Node first = all.isEmpty() ? Node.NONE : all.get(0);
        Node last = all.isEmpty() ? Node.NONE : all.get(all.size() - 1);
        return switch (node.type()) {
            case "", "ERROR" -> Term.NOTHING;
            case "null", "boolean_literal" -> Term.literal(node.text());
            case "integer_literal", "hex_literal", "bin_literal" -> Code.number(node.text());
            case "real_literal" -> Code.number(node.text().replaceFirst("[fF]$", ""));
            case "long_literal", "unsigned_literal", "as_expression" -> of(first);
            case "character_literal" -> character(unescaped(node.text().replaceAll("^'|'$", "")));
            case "string_literal" -> string(node);
            case "this_expression", "super_expression" -> Term.name(Code.RECEIVER);
            case "parenthesized_expression" -> all.size() > 1 ? of(all.get(1)) : Term.NOTHING;
            case "interpolated_expression" -> of(first);
            case "collection_literal" ->
                Term.list(node.children().stream().map(this::of).toList());
            case "spread_expression" -> Code.spread(of(last));
            case "navigation_expression" -> navigation(of(first), last);
            case "indexing_expression" ->
                of(first).dot("get", last.children().stream().map(this::of).toList());
            case "callable_reference" -> reference(node, last);
            case "call_expression" -> call(node);
            case "infix_expression" -> all.size() < 3 ? of(first) : of(first).dot(Trees.name(all.get(1)), of(last));
            case "range_expression" -> of(first).dot("rangeTo", of(last));
            case "check_expression" ->
                check(of(first), all.size() > 1 ? all.get(1).type() : "", last);
            case "elvis_expression" -> elvis(of(first), of(last));
            case "prefix_expression" -> prefixed(first.type(), of(last));
            case "postfix_expression" -> last.is("!!") ? of(first) : prefixed(last.type(), of(first));
            case "additive_expression",
                    "multiplicative_expression",
                    "comparison_expression",
                    "equality_expression",
                    "conjunction_expression",
                    "disjunction_expression" ->
                all.size() < 3 ? of(first) : binary(of(first), all.get(1).type(), of(last));
            case "lambda_literal" -> bodies.lambda(node, false);
            case "anonymous_function" -> bodies.function(node);
            case "object_literal" -> members.anonymous(node);
            case "if_expression", "when_expression", "try_expression", "jump_expression" -> bodies.statement(node);
            default -> Term.name(node.tokens().replace("`", ""));
        };
    }

    private static Term character(String letter) {
        return letter.length() == 1 ? Literals.of(letter.charAt(0)) : Code.text(letter);
    }

    private Term string(Node node) {
        boolean raw = node.text().startsWith("\"\"\"");
        Term joined = Code.text("");
        for (Node part : node.children()) {
            Term piece = part.is("string_content") ? Code.text(raw ? part.text() : unescaped(part.text())) : of(part);
            boolean texts = joined.is(Op.LITERAL) && piece.is(Op.LITERAL);
            joined = texts
                    ? Code.text(Values.plain(joined) + Values.plain(piece))
                    : joined.is(Op.LITERAL, "\"\"") && node.children().size() > 1
                            ? piece
                            : Code.binary(joined, "+", piece);
        }
        return joined;
    }

    private static String unescaped(String text) {
        return text.indexOf('\\') < 0
                ? text
                : Pattern.compile("\\\\(u\\p{XDigit}{4}|.)").matcher(text).replaceAll(found -> {
                    String escape = found.group(1);
                    int known = "ntrb".indexOf(escape);
                    return Matcher.quoteReplacement(
                            escape.length() > 2
                                    ? Character.toString((char) HexFormat.fromHexDigits(escape, 1, 5))
                                    : known >= 0 ? "\n\t\r\b".substring(known, known + 1) : escape);
                });
    }

    private static Term navigation(Term target, Node suffix) {
        String name = suffix.has("class") ? "class" : Trees.name(suffix.child(-1));
        return name.equals("java") && target.is(Op.FIELD, "class") ? target : Code.field(target, name);
    }

    private static Term reference(Node node, Node member) {
        return node.has("type_identifier")
                ? Code.field(Term.name(Trees.name(node.child("type_identifier"))), Trees.name(member))
                : Term.name(Trees.name(member));
    }

    Term check(Term value, String operator, Node right) {
        Term holds = operator.endsWith("is")
                ? Code.binary(value, "instanceof", Term.name(Trees.typeName(right)))
                : of(right).dot("contains", value);
        return operator.startsWith("!") ? Code.not(holds) : holds;
    }

    private static Term elvis(Term value, Term otherwise) {
        if (!otherwise.is(Op.FORM) && !Names.fits(otherwise.name(), "fail|error")) {
            return Code.binary(value, "??", otherwise);
        }
        Term held = Term.name(Bodies.HELD);
        return Code.block(List.of(
                Code.let(Bodies.HELD, value),
                Code.when(Code.binary(held, "==", Term.NULL), List.of(otherwise), List.of()),
                held));
    }

    private static Term prefixed(String operator, Term operand) {
        return switch (operator) {
            case "!", "-" -> Term.of(Op.UNARY, operator, operand);
            case "++", "--" -> Code.binary(operand, "=", Code.binary(operand, operator.substring(1), Literals.of(1)));
            default -> operand;
        };
    }

    private static Term binary(Term left, String operator, Term right) {
        if (operator.equals("-") && right.is(Op.LAMBDA)) {
            return Term.call("context", left, right);
        }
        if (operator.length() == 3) {
            return prefixed(operator.substring(0, 1), Term.call("$same", left, right));
        }
        return Names.fits(operator, "[-+*/%<>=!&|]+") ? Code.binary(left, operator, right) : left;
    }

    List<Term> arguments(Node list) {
        List<Term> all = new ArrayList<>();
        for (Node argument : list.children("value_argument")) {
            Term value = of(argument.all().get(argument.all().size() - 1));
            all.add(argument.has("=") ? Code.named(Trees.name(argument.child("simple_identifier")), value) : value);
        }
        return all;
    }

    private Term call(Node node) {
        Node suffix = node.child("call_suffix");
        Node target = node.all().get(0);
        List<Node> suffixes = new ArrayList<>(List.of(suffix));
        // The grammar reads f(x) { } as a call of what f(x) gives.
        if (target.is("call_expression")
                && !suffix.has("value_arguments")
                && !target.child("call_suffix").has("annotated_lambda")) {
            suffixes.add(0, target.child("call_suffix"));
            target = target.all().get(0);
        }
        Term callee = of(target);
        String name = callee.is(Op.NAME) || callee.is(Op.FIELD) ? callee.name() : "";
        List<Term> arguments = new ArrayList<>();
        for (Node each : suffixes) {
            if (each.has("type_arguments") && Names.fits(name, REIFIED)) {
                List<String> types = each.child("type_arguments").children().stream()
                        .map(Trees::typeName)
                        .toList();
                arguments.add(Code.named(TYPE, Term.name(String.join(",", types))));
            }
            arguments.addAll(arguments(each.child("value_arguments")));
            if (each.has("annotated_lambda")) {
                boolean receiving = Names.fits(name, "apply|with")
                        || (name.equals("run") && callee.is(Op.FIELD))
                        || (name.equals("assertSoftly")
                                && !arguments.isEmpty()
                                && !each.text().contains("it."));
                Term lambda = bodies.lambda(each.child("annotated_lambda").child(-1), receiving);
                arguments.add(Names.fits(name, VERIFYING) ? verified(lambda, arguments) : lambda);
            }
        }
        if (callee.is(Op.NAME) && Names.isCapitalized(name) && !Names.fits(name, "Given|When|Then|And")) {
            return Term.of(
                    Op.NEW, name.equals("SoftAssertions") && !collects(node) ? Fluent.UNCOLLECTED : name, arguments);
        }
        if (name.equals("runCatching") && rethrows(node)) {
            return Term.of(Op.CALL, "run", arguments);
        }
        boolean safe =
                target.child("navigation_suffix").has("?.") && Names.fits(name, "let|also|run|apply|forEach|should.*");
        return safe ? ifPresent(callee, arguments) : Code.call(callee, arguments);
    }

    private static Term ifPresent(Term member, List<Term> arguments) {
        Term held = Term.name(Bodies.HELD);
        return Code.block(List.of(
                Code.let(Bodies.HELD, member.part(0)),
                Code.when(Code.binary(held, "!=", Term.NULL), List.of(held.dot(member.name(), arguments)), List.of())));
    }

    /** Each call in a block of MockK's is a check of its own, with the block's counts. */
    private static Term verified(Term lambda, List<Term> counts) {
        List<Term> checks = new ArrayList<>();
        for (Term statement : lambda.last().parts()) {
            List<Term> parts = new ArrayList<>(counts);
            parts.add(0, statement);
            checks.add(
                    statement.isCall() ? Term.of(Op.CALL, Mocks.VERIFIED, parts).at(statement.line()) : statement);
        }
        return Code.lambda(List.of(), checks);
    }

    private static boolean collects(Node creation) {
        Node around = creation;
        while (around.parent().exists() && !around.is("function_declaration")) {
            around = around.parent();
        }
        return around.text().contains("assertAll");
    }

    private static boolean rethrows(Node call) {
        Node chain = call;
        while (Names.fits(chain.parent().type(), "(navigation|call)_expression")) {
            chain = chain.parent();
        }
        return Names.fits(chain.text().substring(call.text().length()), "(?s).*(getOrThrow|\\bthrow\\b|\\bfail\\().*");
    }
}
