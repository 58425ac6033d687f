package dev.fluxpoint.lang.kotlin;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rows and generators that annotations give to a test's parameters. */
final class Inputs {
    private Inputs() {}

    static List<Term> of(Term method, List<Term> annotations, Run run) {
        List<Term> parameters = method.part(3).parts();
        List<String> first = parameters.isEmpty()
                ? List.of()
                : List.of(Values.plain(parameters.get(0).part(0)));
        List<Term> marks = new ArrayList<>();
        for (Term annotation : annotations) {
            Term value = Annotations.value(annotation);
            switch (annotation.name()) {
                case "ValueSource" ->
                    annotation
                            .parts()
                            .forEach(values ->
                                    marks.add(Marks.rows(first, Values.isNamed(values) ? values.last() : values)));
                case "NullSource" -> marks.add(Marks.rows(first, Term.list(List.of(Term.NULL))));
                case "EmptySource" -> marks.add(Marks.rows(first, Term.list(List.of(Code.text("")))));
                case "NullAndEmptySource" -> marks.add(Marks.rows(first, Term.list(List.of(Term.NULL, Code.text("")))));
                case "CsvSource" -> marks.add(Marks.rows(List.of(), csv(annotation, parameters)));
                case "MethodSource", "FieldSource" -> {
                    List<Term> names = value.is(Op.ARRAY)
                            ? value.parts()
                            : Values.isNothing(value) ? List.of(method.part(0)) : Values.positional(annotation);
                    names.forEach(name -> marks.add(Marks.rows(List.of(), provided(name, run))));
                }
                case "EnumSource" -> marks.add(constants(annotation, parameters));
                default -> {
                    Term provider = Values.entry(annotation, "dataProvider");
                    if (provider != null) {
                        marks.add(Marks.rows(List.of(), provided(provider, run)));
                    }
                }
            }
        }
        parameters.forEach(parameter -> generated(parameter, run, marks));
        return marks;
    }

    private static Term provided(Term name, Run run) {
        Term source = run.lookup(Values.plain(name).replaceFirst(".*#", ""));
        return run.isFunction(source) ? run.invoke(source, List.of()) : source;
    }

    private static Term constants(Term annotation, List<Term> parameters) {
        Term type = Term.name(
                parameters.isEmpty() ? "" : Values.plain(parameters.get(0).part(1)));
        Term names = Values.entry(annotation, "names");
        if (names == null) {
            return Marks.generated("", type);
        }
        List<Term> constants = names.parts().stream()
                .map(name -> Code.field(type, Values.plain(name)))
                .toList();
        if (!annotation.text().contains("EXCLUDE")) {
            return Marks.rows(List.of(), Term.list(constants));
        }
        return Marks.generated(
                "", Generators.where(type, Folding.not(Term.call("$in", Generators.VALUE, Term.list(constants)))));
    }

    private static Term csv(Term annotation, List<Term> parameters) {
        Term block = Values.entry(annotation, "textBlock");
        Term value = Annotations.value(annotation);
        List<String> lines = block != null
                ? Values.plain(block)
                        .lines()
                        .filter(line -> !line.isBlank() && !line.strip().startsWith("#"))
                        .toList()
                : (value.is(Op.ARRAY) ? value.parts() : Values.positional(annotation))
                        .stream().map(Values::plain).toList();
        Term delimiter = Objects.requireNonNullElse(
                Values.entry(annotation, "delimiter"),
                Objects.requireNonNullElse(Values.entry(annotation, "delimiterString"), Code.text(",")));
        Pattern cell =
                Pattern.compile("\\G\\s*(?:'([^']*)'|(.*?))\\s*(" + Pattern.quote(Values.plain(delimiter)) + "|$)");
        List<Term> rows = new ArrayList<>();
        for (String line : lines) {
            List<Term> cells = new ArrayList<>();
            Matcher found = cell.matcher(line);
            while (cells.size() < parameters.size() && found.find()) {
                String text =
                        found.group(1) != null ? found.group(1) : found.group(2).isEmpty() ? null : found.group(2);
                cells.add(
                        text == null
                                ? Term.NULL
                                : converted(
                                        text,
                                        Values.plain(
                                                parameters.get(cells.size()).part(1))));
            }
            rows.add(Term.list(cells));
        }
        return Term.list(rows);
    }

    private static Term converted(String text, String type) {
        if (Names.fits(type, "Int|Long|Short|Byte|Double|Float")) {
            return Code.number(text);
        }
        if (type.equals("Boolean") || (type.equals("Char") && text.length() == 1)) {
            return Literals.of(type.equals("Char") ? (Object) text.charAt(0) : (Object) Boolean.parseBoolean(text));
        }
        return !type.equals("String") && Names.isConstant(text) ? Code.field(Term.name(type), text) : Code.text(text);
    }

    /** jqwik: {@code @ForAll}, narrowed by the annotations beside it. */
    private static void generated(Term parameter, Run run, List<Term> marks) {
        List<Term> annotations = Annotations.flattened(parameter.last());
        Term generator = null;
        for (Term each : annotations) {
            if (each.name().equals("ForAll")) {
                generator = each.parts().isEmpty()
                        ? Term.name(Values.plain(parameter.part(1)))
                        : provided(Annotations.value(each), run);
            }
        }
        for (Term each : annotations) {
            if (generator != null && !each.name().equals("ForAll")) {
                Term least = Objects.requireNonNullElse(Values.entry(each, "min"), Term.NULL);
                Term most = Objects.requireNonNullElse(Values.entry(each, "max"), Term.NULL);
                generator = each.name().endsWith("Range")
                        ? Code.bounded(generator, least, most)
                        : Names.fits(each.name(), "Size|StringLength")
                                ? Generators.sized(generator, least, most)
                                : Generators.where(generator, Generators.VALUE.dot(each.name(), each.parts()));
            }
        }
        if (generator != null) {
            marks.add(Marks.generated(Values.plain(parameter.part(0)), generator));
        }
    }
}
