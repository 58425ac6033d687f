package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A pattern as a condition on a value and the variables that it binds. {@code Some(x)} and {@code Ok(x)} are x. */
final class Patterns {
    final List<Term> bindings = new ArrayList<>();
    private final Expressions expressions;

    Patterns(Expressions expressions) {
        this.expressions = expressions;
    }

    static boolean isVariable(Node pattern) {
        return (pattern.is("identifier")
                        && !Character.isUpperCase(pattern.text().charAt(0)))
                || pattern.is("shorthand_field_identifier");
    }

    Term fits(Node pattern, Term value) {
        if (isVariable(pattern)) {
            bindings.add(Code.let(Expressions.name(pattern), value));
            return Term.TRUE;
        }
        List<Node> parts = pattern.all().stream()
                .filter(part -> !Names.fits(part.type(), "[(),\\[\\]|&@]|ref|mutable_specifier"))
                .toList();
        return switch (pattern.type()) {
            case "", "_", "remaining_field_pattern" -> Term.TRUE;
            case "ref_pattern", "mut_pattern", "reference_pattern", "captured_pattern" ->
                Values.all(parts.stream().map(part -> fits(part, value)).toList());
            case "match_pattern" -> fits(pattern.all().get(0), value);
            case "or_pattern" ->
                parts.stream().map(part -> fits(part, value)).reduce(Term.FALSE, (a, b) -> Folding.binary(a, "||", b));
            case "tuple_pattern" ->
                parts.size() == 1 && !pattern.has(",") ? fits(parts.get(0), value) : elements(parts, value);
            case "slice_pattern" -> slice(parts, value);
            case "tuple_struct_pattern" ->
                variant(expressions.of(parts.get(0)).name(), parts.subList(1, parts.size()), value);
            case "struct_pattern" -> struct(pattern, value);
            case "range_pattern" ->
                Values.all(Stream.of("left", "right")
                        .filter(side -> pattern.field(side).exists())
                        .map(side -> Code.binary(
                                value,
                                side.equals("left") ? ">=" : pattern.has("..") ? "<" : "<=",
                                expressions.of(pattern.field(side))))
                        .toList());
            default -> Code.binary(value, "==", expressions.of(pattern));
        };
    }

    private Term elements(List<Node> parts, Term value) {
        List<Term> conditions = new ArrayList<>();
        int position = 0;
        for (Node part : parts) {
            conditions.add(fits(part, Code.index(value, Literals.of(position))));
            position = part.text().endsWith("..") ? conditions.size() - parts.size() : position + 1;
        }
        return Values.all(conditions);
    }

    private Term slice(List<Node> parts, Term value) {
        long open = parts.stream().filter(part -> part.text().endsWith("..")).count();
        Term size = Code.binary(value.dot("size"), open > 0 ? ">=" : "==", Literals.of(parts.size() - open));
        return Folding.binary(size, "&&", elements(parts, value));
    }

    private Term variant(String name, List<Node> parts, Term value) {
        if (Names.fits(name, "Some|Ok|Err") && parts.size() == 1) {
            Term inner = name.equals("Err") ? Term.call(Harness.ERROR, value) : value;
            return Folding.binary(Code.binary(inner, "!=", Term.NULL), "&&", fits(parts.get(0), inner));
        }
        return Folding.binary(Term.call("$isA", value, Term.name(name)), "&&", elements(parts, value));
    }

    private Term struct(Node pattern, Term value) {
        List<Term> conditions = new ArrayList<>();
        Term type = expressions.of(pattern.field("type"));
        conditions.add(Term.call("$isA", value, Term.name(type.name())));
        for (Node field : pattern.children("field_pattern")) {
            Node inner = field.field("pattern").exists() ? field.field("pattern") : field.field("name");
            conditions.add(fits(inner, Code.field(value, Expressions.name(field.field("name")))));
        }
        return Values.all(conditions);
    }
}
