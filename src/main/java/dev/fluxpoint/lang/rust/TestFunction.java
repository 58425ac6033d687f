package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Node;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A function that {@code #[test]}, rstest, test-case, proptest or quickcheck makes a test. */
final class TestFunction {
    /** Gives the marks that a proptest configuration stands for. */
    static final String CONFIGURED = "$configured";

    private static final String EXPECTED = "$expected";

    private final Node node;
    private final List<Attribute> attributes;
    private final Expressions expressions;
    private final List<Term> marks = new ArrayList<>();
    private final List<Term> rows = new ArrayList<>();
    private boolean expects;
    private @Nullable Term panic;

    TestFunction(Node node, List<Attribute> attributes, Expressions expressions) {
        this.node = node;
        this.attributes = attributes;
        this.expressions = expressions;
    }

    /** Any value of a type; for integers, their range. */
    static Term any(String type) {
        Matcher whole = Pattern.compile("([iu])(8|16|32|64|128|size)").matcher(type.strip());
        if (!whole.matches()) {
            return Term.call("any", Code.text(type.replaceAll("[ ,]", "")));
        }
        boolean signed = whole.group(1).equals("i");
        BigDecimal count =
                BigDecimal.valueOf(2).pow(Integer.parseInt(whole.group(2).replace("size", "64")) - (signed ? 1 : 0));
        return Code.range(Literals.of(signed ? count.negate() : BigDecimal.ZERO), Literals.of(count));
    }

    Term code(Term function) {
        Attribute.requirements(attributes).forEach(requirement -> marks.add(Attribute.unless(requirement)));
        int lastCase = attributes.stream()
                .map(each -> each.path().matches("case(::.*)?"))
                .toList()
                .lastIndexOf(true);
        boolean skipsCase = false;
        for (int i = 0; i < attributes.size(); i++) {
            Attribute attribute = attributes.get(i);
            if (attribute.path().matches("case(::.*)?")) {
                if (!skipsCase) {
                    rows.add(Term.list(expressions.arguments(attribute.arguments())));
                }
                skipsCase = false;
            } else if (i < lastCase && attribute.path().matches("ignore|should_panic")) {
                // rstest gives an attribute before a case to that case alone.
                skipsCase = true;
            } else {
                attribute(attribute);
            }
        }
        List<String> names = function.parts().stream()
                .filter(part -> part.is(Op.NAME))
                .map(Term::name)
                .toList();
        List<String> columns = parameters(names);
        if (!rows.isEmpty() || lastCase >= 0) {
            List<String> filled = new ArrayList<>(columns.isEmpty() ? names : columns);
            filled.addAll(expects ? List.of(EXPECTED) : List.of());
            marks.add(Marks.rows(
                    filled,
                    Term.list(rows.stream()
                            .map(row -> filled.size() == 1 && row.parts().size() == 1 ? row.part(0) : row)
                            .toList())));
        }
        int line = expressions.context.line(node);
        Term result = Code.lambda(List.of(), function.last().parts()).dot("invoke");
        Term run = function;
        if (panic != null) {
            run = Code.lambda(
                    names,
                    List.of(Term.call(
                                    Harness.PANICS,
                                    panic,
                                    Code.lambda(List.of(), function.last().parts()))
                            .at(line)));
        } else if (expects) {
            run = Code.lambda(
                    Stream.concat(names.stream(), Stream.of(EXPECTED)).toList(),
                    List.of(Term.call("assert_eq!", result, Term.name(EXPECTED)).at(line)));
        } else if (has("quickcheck") && node.field("return_type").text().matches(".*(bool|TestResult).*")) {
            run = Code.lambda(names, List.of(Term.call("assert!", result).at(line)));
        }
        return Code.test(Expressions.name(node.field("name")), marks, run).at(line);
    }

    private boolean has(String names) {
        return attributes.stream().anyMatch(each -> each.name().matches(names));
    }

    private void attribute(Attribute attribute) {
        Term where = attribute.condition();
        switch (Folding.isFalse(where) ? "" : attribute.name()) {
            case "ignore" ->
                marks.add(Folding.isTrue(where) ? Marks.off("#[ignore]") : Attribute.unless(Folding.not(where)));
            case "should_panic" -> panic = Code.text(String.join("", attribute.strings()));
            case "flaky_test", "retry" -> marks.add(Marks.tolerated("#[" + attribute.name() + "]"));
            case "timeout" ->
                marks.add(Marks.timeout(Term.call("$millis", expressions.expression(attribute.arguments()))));
            case "test_case" -> testCase(attribute.arguments());
            case "proptest", "property_test" -> {
                List<Token> setting = attribute.arguments();
                Term configuration = Token.at(setting, 1).is("=")
                        ? Code.object(List.of(Code.named(
                                setting.get(0).text(), expressions.expression(setting.subList(2, setting.size())))))
                        : expressions.expression(setting);
                marks.add(Code.spread(Term.call(CONFIGURED, configuration)));
            }
            default -> {}
        }
        if (attribute.isTest()
                && !Folding.isTrue(where)
                && attributes.stream().filter(Attribute::isTest).count() == 1) {
            marks.add(Attribute.unless(where));
        }
    }

    /** {@code inputs => expected ; "name"}. */
    private void testCase(List<Token> written) {
        List<Token> tokens = written.stream().takeWhile(token -> !token.is(";")).toList();
        int arrow = Token.indexOf(tokens, "=>");
        List<Term> cells = new ArrayList<>(expressions.arguments(arrow < 0 ? tokens : tokens.subList(0, arrow)));
        if (arrow >= 0) {
            if (Token.at(tokens, arrow + 1).text().matches("ignore|inconclusive")) {
                return;
            }
            expects = true;
            cells.add(expressions.expression(tokens.subList(arrow + 1, tokens.size())));
        }
        rows.add(Term.list(cells));
    }

    /** Marks the parameters that have values or strategies, and gives those that cases fill. */
    private List<String> parameters(List<String> names) {
        List<String> columns = new ArrayList<>();
        Iterator<String> rest = names.iterator();
        Attribute.each(node.field("parameters"), expressions.context.offset(), (parameter, own) -> {
            String name = rest.hasNext() ? rest.next() : "";
            Term strategy = has("quickcheck|proptest|property_test")
                    ? any(parameter.field("type").tokens())
                    : null;
            for (Attribute attribute : own) {
                switch (attribute.name()) {
                    case "case" -> columns.add(name);
                    case "values" ->
                        marks.add(Marks.rows(List.of(name), Term.list(expressions.arguments(attribute.arguments()))));
                    case "strategy" -> strategy = strategy(attribute.arguments());
                    default -> {}
                }
            }
            if (strategy != null) {
                marks.add(Marks.generated(name, strategy));
            }
        });
        return columns;
    }

    private Term strategy(List<Token> tokens) {
        Matcher any = Pattern.compile("(?:\\w+ :: )*any :: < (.*) > \\(\\)").matcher(Token.spelling(tokens));
        return any.matches() ? any(any.group(1)) : expressions.expression(tokens);
    }
}
