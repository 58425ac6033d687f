package dev.fluxpoint.evidence.cex.pin;

import dev.fluxpoint.evidence.cex.read.Sample;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.java.model.Program;
import dev.fluxpoint.lang.java.model.Type;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes jqwik's samples as Java expressions. Whatever does not look as its type prints has none. */
final class JavaValues {
    private static final String INTEGER = "-?\\d+";
    private static final Map<String, String> INTEGERS =
            Map.of("int", "%s", "integer", "%s", "long", "%sL", "short", "(short) %s", "byte", "(byte) %s");
    private static final Set<String> TIMES = Tokens.words(
            "LocalDate LocalTime LocalDateTime Instant Duration Period OffsetDateTime OffsetTime ZonedDateTime YearMonth MonthDay");

    private final Workspace files;
    private final Program program;
    private final Type scope;
    private final Type home;
    private final UnaryOperator<String> simple;

    /** {@code simple} gives the name by which the file of {@code home} knows a qualified type. */
    JavaValues(Workspace files, Type home, UnaryOperator<String> simple) {
        this(files, new Program(files), home, home, simple);
    }

    private JavaValues(Workspace files, Program program, Type scope, Type home, UnaryOperator<String> simple) {
        this.files = files;
        this.program = program;
        this.scope = scope;
        this.home = home;
        this.simple = simple;
    }

    Optional<String> arguments(List<JavaType> types, List<Sample> samples) {
        return types.size() == samples.size()
                ? joined(IntStream.range(0, types.size()).mapToObj(i -> of(types.get(i), samples.get(i))))
                : Optional.empty();
    }

    private Optional<String> of(JavaType type, Sample sample) {
        String text = sample.content();
        String name = type.simpleName();
        if (!sample.open().isEmpty()) {
            return compound(type, sample);
        }
        if (text.equals("null") && !sample.isString()) {
            return Optional.of("null");
        }
        String integer = INTEGERS.get(name.toLowerCase(Locale.ROOT));
        if (integer != null) {
            return when(text.matches(INTEGER), integer.replace("%s", text));
        }
        return switch (name) {
            case "String", "CharSequence" -> Optional.of(quoted(text, '"'));
            case "char", "Character" -> when(text.length() == 1, quoted(text, '\''));
            case "boolean", "Boolean" -> when(text.matches("true|false"), text);
            case "double", "Double" -> fraction(text, "Double", "");
            case "float", "Float" -> fraction(text, "Float", "f");
            case "BigInteger", "BigDecimal" ->
                when(text.matches(Phrase.DECIMAL), "new " + simple.apply("java.math." + name) + "(\"" + text + "\")");
            case "UUID" -> Optional.of(simple.apply("java.util.UUID") + ".fromString(" + quoted(text, '"') + ")");
            case "Optional" -> when(text.equals("Optional.empty"), simple.apply("java.util.Optional") + ".empty()");
            case "Object" ->
                when(sample.isString() || text.matches("true|false"), sample.isString() ? quoted(text, '"') : text);
            default ->
                TIMES.contains(name)
                        ? Optional.of(simple.apply("java.time." + name) + ".parse(" + quoted(text, '"') + ")")
                        : constant(type, text);
        };
    }

    private Optional<String> compound(JavaType type, Sample sample) {
        List<Sample> items = sample.items();
        Supplier<Optional<String>> elements = () -> joined(items.stream().map(item -> of(type.argument(0), item)));
        // A property may change what it is given, so each collection is one that can be changed.
        return switch (type.simpleName()) {
            case JavaType.ARRAY -> elements.get().map(inner -> "new " + type.erased() + " {" + inner + "}");
            case "List", "Collection", "Iterable" -> elements.get().map(inner -> collection("ArrayList", items, inner));
            case "Set" -> elements.get().map(inner -> collection("LinkedHashSet", items, inner));
            case "Optional" ->
                elements.get()
                        .map(inner -> simple.apply("java.util.Optional")
                                + (inner.equals("null") ? ".empty()" : ".of(" + inner + ")"));
            case "Map" ->
                joined(items.stream().map(item -> entry(type, item)))
                        .map(inner -> "new " + simple.apply("java.util.HashMap") + "<>(" + simple.apply("java.util.Map")
                                + ".ofEntries(" + inner + "))");
            default ->
                type.simpleName().matches("Tuple\\d")
                        ? arguments(type.arguments(), items)
                                .map(inner -> simple.apply("net.jqwik.api.Tuple") + ".of(" + inner + ")")
                        : record(type, sample);
        };
    }

    private String collection(String type, List<Sample> items, String inner) {
        boolean nulls = items.stream().anyMatch(item -> item.toString().equals("null"));
        String list = nulls
                ? items.size() == 1
                        ? simple.apply("java.util.Collections") + ".singletonList"
                        : simple.apply("java.util.Arrays") + ".asList"
                : simple.apply("java.util.List") + ".of";
        return "new " + simple.apply("java.util." + type) + "<>(" + (items.isEmpty() ? "" : list + "(" + inner + ")")
                + ")";
    }

    private Optional<String> entry(JavaType map, Sample item) {
        Sample key = item.field();
        return key == null || item.text().equals("null")
                ? Optional.empty()
                : arguments(map.arguments(), List.of(key, item))
                        .map(inner -> simple.apply("java.util.Map") + ".entry(" + inner + ")");
    }

    private Optional<String> constant(JavaType type, String text) {
        Type declared = program.type(type.name(), scope);
        if (declared == null) {
            return when(text.matches("[A-Z][A-Z_]+") && scope.equals(home), type.name() + "." + text);
        }
        return when(
                declared.is("enum")
                        && text.matches("\\w+")
                        && !declared.members(text).isEmpty(),
                named(type, declared) + "." + text);
    }

    /** Only one whose {@code toString} is the compiler's, which names every component. */
    private Optional<String> record(JavaType type, Sample sample) {
        Type declared = program.type(type.name(), scope);
        if (declared == null
                || !declared.is("record")
                || !declared.members("toString").isEmpty()
                || !sample.text().equals(declared.name())) {
            return Optional.empty();
        }
        Source file = files.source(declared.unit().path());
        List<Token> tokens = JavaType.SYNTAX.lex(file.path(), file.text());
        JavaValues inside = new JavaValues(files, program, declared, home, simple);
        return IntStream.range(2, tokens.size())
                .filter(i -> tokens.get(i).is("(")
                        && tokens.get(i - 1).is(declared.name())
                        && tokens.get(i - 2).is("record"))
                .boxed()
                .findFirst()
                .flatMap(open -> inside.arguments(
                        JavaType.ofParameters(tokens.subList(open + 1, Tokens.closing(tokens, open))), sample.items()))
                .map(inner -> "new " + named(type, declared) + "(" + inner + ")");
    }

    private String named(JavaType written, Type declared) {
        return declared.equals(program.type(written.name(), home)) ? written.name() : declared.qualifiedName();
    }

    private static Optional<String> fraction(String text, String box, String suffix) {
        return switch (text) {
            case "NaN" -> Optional.of(box + ".NaN");
            case "Infinity" -> Optional.of(box + ".POSITIVE_INFINITY");
            case "-Infinity" -> Optional.of(box + ".NEGATIVE_INFINITY");
            default -> when(text.matches(Phrase.DECIMAL), text + suffix);
        };
    }

    /** In ASCII. The compiler would read a Unicode escape of a line end as one, so control characters are octal. */
    private static String quoted(String text, char quote) {
        StringBuilder literal = new StringBuilder().append(quote);
        text.chars().forEach(c -> {
            if (c < ' ') {
                literal.append(c == '\t' ? "\\t" : String.format(Locale.ROOT, "\\%03o", c));
            } else if (c > '~') {
                literal.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                literal.append(c == quote || c == '\\' ? "\\" : "").append((char) c);
            }
        });
        return literal.append(quote).toString();
    }

    private static Optional<String> when(boolean fits, String source) {
        return fits ? Optional.of(source) : Optional.empty();
    }

    private static Optional<String> joined(Stream<Optional<String>> parts) {
        List<Optional<String>> all = parts.toList();
        return when(
                all.stream().allMatch(Optional::isPresent),
                all.stream().flatMap(Optional::stream).collect(Collectors.joining(", ")));
    }
}
