package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * One attribute, taken out of any {@code cfg_attr}.
 *
 * @param arguments what stands in its brackets, or after its {@code =}
 * @param condition where it applies while tests are built
 */
record Attribute(String path, List<Token> arguments, Term condition, int line) {
    private static final String ONLY_FOR_CHECKING =
            "test|doctest|kani|fuzzing|feature = \"(runtime-benchmarks|try-runtime)\"";

    /** Those of an {@code attribute_item}, inner or outer. */
    static List<Attribute> of(Node item, int offset) {
        Node attribute = item.child("attribute");
        int line = item.line() + offset;
        List<Token> arguments = attribute.field("value").exists()
                ? List.of(Token.word(attribute.field("value").text(), line))
                : Token.inside(attribute.field("arguments"), offset);
        return flattened(
                new Attribute(attribute.child(0).tokens().replaceAll(" |^:: |r#", ""), arguments, Term.TRUE, line));
    }

    /** The inner attributes of a file, a module or a block. */
    static List<Attribute> inside(Node body, int offset) {
        return body.children("inner_attribute_item").stream()
                .flatMap(item -> of(item, offset).stream())
                .toList();
    }

    /** Visits each child of a node with the outer attributes before it. */
    static void each(Node parent, int offset, BiConsumer<Node, List<Attribute>> visitor) {
        List<Attribute> pending = new ArrayList<>();
        for (Node child : parent.children()) {
            if (child.is("attribute_item")) {
                pending.addAll(of(child, offset));
            } else if (!child.is("inner_attribute_item")) {
                visitor.accept(child, pending.isEmpty() ? List.of() : List.copyOf(pending));
                pending.clear();
            }
        }
    }

    private static List<Attribute> flattened(Attribute outer) {
        List<List<Token>> parts = Token.split(outer.arguments);
        if (!outer.path.equals("cfg_attr") || parts.isEmpty()) {
            return List.of(outer);
        }
        Term condition = Folding.binary(outer.condition, "&&", cfg(parts.get(0), true));
        List<Attribute> all = new ArrayList<>();
        for (List<Token> part : parts.subList(1, parts.size())) {
            List<Token> name = part.stream()
                    .takeWhile(token -> !token.isGroup() && !token.is("="))
                    .toList();
            Token next = Token.at(part, name.size());
            List<Token> arguments = next.is("=") ? part.subList(name.size() + 1, part.size()) : next.inner();
            all.addAll(
                    flattened(new Attribute(Token.spelling(name).replace(" ", ""), arguments, condition, outer.line)));
        }
        return all;
    }

    /** A {@code cfg} predicate, while tests are built or else in a production build. */
    static Term cfg(List<Token> predicate, boolean testing) {
        String head = Token.at(predicate, 0).text();
        if (!Token.at(predicate, 1).isGroup() || !Names.fits(head, "all|any|not")) {
            String option = Token.spelling(predicate).replaceFirst(" ,$", "");
            if (Names.fits(option, "true|false")) {
                return Literals.of(option.equals("true"));
            }
            return testing
                    ? option.equals("test") ? Term.TRUE : Term.name(option)
                    : option.matches(ONLY_FOR_CHECKING) ? Term.FALSE : Term.name(option);
        }
        String operator = head.equals("any") ? "||" : "&&";
        Term whole = Token.split(predicate.get(1).inner()).stream()
                .map(part -> cfg(part, testing))
                .sorted(Comparator.comparing(Term::text))
                .reduce(Literals.of(!head.equals("any")), (left, right) -> Folding.binary(left, operator, right));
        return head.equals("not") ? Folding.not(whole) : whole;
    }

    /** Each thing that must hold for an item to be compiled with the tests. */
    static List<Term> requirements(List<Attribute> attributes) {
        List<Term> all = new ArrayList<>();
        for (Attribute attribute : attributes) {
            if (attribute.path.equals("cfg")) {
                conjuncts(Folding.binary(Folding.not(attribute.condition), "||", cfg(attribute.arguments, true)), all);
            }
        }
        return all;
    }

    private static void conjuncts(Term condition, List<Term> all) {
        if (condition.is(Op.BINARY, "&&")) {
            condition.parts().forEach(part -> conjuncts(part, all));
        } else if (!Folding.isTrue(condition)) {
            all.add(condition);
        }
    }

    static Term unless(Term requirement) {
        return Folding.isFalse(requirement)
                ? Marks.off("a cfg that never holds")
                : Marks.skippedIf(Folding.not(Term.call("cfg", Code.text(requirement.text()))));
    }

    /** Whether the item is left out of a production build. */
    static boolean isTestOnly(List<Attribute> attributes) {
        return attributes.stream()
                .anyMatch(each -> each.isTest()
                        || each.path.matches("bench|kani::proof.*|(rstest::)?fixture")
                        || (each.path.equals("cfg") && Folding.isFalse(cfg(each.arguments, false))));
    }

    String name() {
        return path.substring(path.lastIndexOf(':') + 1);
    }

    boolean isTest() {
        return name().matches(
                        "test|rstest|test_case|test_matrix|quickcheck|proptest|property_test|(wasm_bindgen|pg|async|traced|g)_?test");
    }

    /** The strings among its arguments, without their quotes. */
    List<String> strings() {
        return arguments.stream()
                .map(Token::text)
                .filter(word -> Names.fits(word, "(?s)r?#*\".*"))
                .map(Strings::value)
                .toList();
    }
}
