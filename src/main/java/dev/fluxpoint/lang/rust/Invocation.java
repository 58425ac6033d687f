package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Node;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** One use of a macro. tree-sitter leaves its input as tokens, which are parsed again as what the macro takes. */
final class Invocation {
    /** Starts the name of the module that is whichever file defines a macro. */
    static final String ANYWHERE = "^";

    private static final Set<String> STANDARD = Table.words(
            "assert assert_eq assert_ne debug_assert debug_assert_eq debug_assert_ne"
                    + " prop_assert prop_assert_eq prop_assert_ne prop_assume format concat stringify write writeln include_str include_bytes env");

    private final String name;
    private final List<Token> input;
    private final int line;
    private final Expressions expressions;
    private final Context context;

    Invocation(Node node, Expressions expressions) {
        this.expressions = expressions;
        this.context = expressions.context;
        String written = node.field("macro").text().replaceFirst("(?s).*::\\s*", "");
        this.name = context.shared().aliases.getOrDefault(written, written).replaceFirst(".*::", "");
        this.input = Token.inside(node.child("token_tree"), context.offset());
        this.line = context.line(node);
    }

    Term value() {
        Optional<List<Token>> expansion = context.expand(name, input, line);
        if (expansion.isPresent()) {
            return body(expansion.get(), context).dot("invoke");
        }
        return switch (name) {
            case "panic", "unreachable", "todo", "unimplemented", "bail" -> Code.form("throw", Term.name("panic"));
            case "println", "eprintln", "print", "eprint" -> Term.call("println");
            case "dbg" -> expressions.expression(input);
            case "cfg" -> Attribute.cfg(input, true);
            case "vec" -> expressions.expression(List.of(new Token("[", input, "]", line)));
            case "matches" -> matches();
            case "assert_matches", "debug_assert_matches" -> Term.call("assert!", matches());
            case "proptest" -> Properties.closure(input, expressions);
            default -> call();
        };
    }

    /** Some statements as a function without parameters. */
    static Term body(List<Token> tokens, Context context) {
        Context.Parsed parsed = context.parse("fn f() {", tokens, "}");
        Node function = parsed.node().child(0);
        return Code.lambda(
                List.of(),
                function.is("function_item") && parsed.node().children().size() == 1
                        ? new Statements(new Expressions(parsed.context())).block(function.field("body"))
                        : List.of(Code.unread(parsed.node())
                                .at(Token.at(tokens, 0).line())));
    }

    private Term call() {
        List<Term> arguments = expressions.arguments(input);
        if (!STANDARD.contains(name)) {
            context.shared().imports.put(name + "!", Code.imports(name + "!", ANYWHERE + name, name + "!"));
        } else if (name.contains("assert")) {
            arguments = arguments.subList(0, Math.min(arguments.size(), name.matches(".*_(eq|ne)") ? 2 : 1));
            List<List<Token>> runs = Token.split(input);
            if (arguments.size() == 2
                    && runs.size() > 1
                    && arguments.get(0).sameAs(arguments.get(1))
                    && !Token.spelling(runs.get(0))
                            .replace("& ", "")
                            .equals(Token.spelling(runs.get(1)).replace("& ", ""))) {
                arguments = List.of(arguments.get(0).dot("converted"), arguments.get(1));
            }
        } else if (name.equals("format")) {
            return format(arguments);
        }
        return Term.of(Op.CALL, name + "!", arguments);
    }

    /** With the variables that the string names taken out of it, as if they were arguments. */
    private static Term format(List<Term> arguments) {
        String template = arguments.isEmpty() ? null : Literals.string(arguments.get(0));
        if (template == null || arguments.stream().anyMatch(each -> each.is(Op.BINARY, "="))) {
            return Term.of(
                    Op.CALL,
                    "format!",
                    arguments.stream()
                            .map(each -> each.is(Op.BINARY, "=")
                                    ? Code.named(each.part(0).name(), each.last())
                                    : each)
                            .toList());
        }
        Iterator<Term> given = arguments.listIterator(1);
        List<Term> values = new ArrayList<>();
        String plain = Pattern.compile("\\{\\{|\\{([a-zA-Z_]\\w*)?(?=[:}])")
                .matcher(template)
                .replaceAll(found -> {
                    if (found.group().equals("{{")) {
                        return "{{";
                    }
                    values.add(
                            found.group(1) != null
                                    ? Term.name(found.group(1))
                                    : given.hasNext() ? given.next() : Term.NOTHING);
                    return "{";
                });
        given.forEachRemaining(values::add);
        if (plain.equals("{}")) {
            return values.get(0).dot("to_string");
        }
        values.add(0, Code.text(plain));
        return Term.of(Op.CALL, "format!", values);
    }

    private Term matches() {
        List<List<Token>> runs = Token.split(input);
        List<Token> pattern = runs.size() < 2 ? List.of() : runs.get(1);
        Context.Parsed parsed = context.parse("match x {", pattern, " => 0 }");
        if (parsed.node().isDamaged()) {
            return call();
        }
        Expressions inner = new Expressions(parsed.context());
        Node arm = parsed.node().child(0).child(0).field("body").child(0).field("pattern");
        Patterns patterns = new Patterns(inner);
        Term value = expressions.expression(runs.get(0));
        Term fits = patterns.fits(arm, value);
        if (!arm.field("condition").exists()) {
            return fits;
        }
        Term guard =
                Code.lambda(List.of(), Statements.join(patterns.bindings, List.of(inner.of(arm.field("condition")))));
        return Code.binary(fits, "&&", guard.dot("invoke"));
    }

    /** The tests and other items that it declares, where an item may stand. */
    List<Term> items(Items around, List<Attribute> attributes) {
        Optional<List<Token>> expansion = context.expand(name, input, line);
        if (expansion.isPresent()) {
            return around.parsed(expansion.get(), attributes);
        }
        if (name.equals("proptest") || name.equals("quickcheck")) {
            return around.parsed(Properties.functions(input, name), attributes);
        }
        if (Token.spelling(input).matches("(?s).*# \\[ (\\w+ :: )*(rs)?test[ \\]].*")) {
            return around.parsed(input, attributes);
        }
        String title = Token.at(input, 0).text();
        boolean named = title.matches("[a-z_][a-z_\\d]*")
                && Token.at(input, 1).text().matches(",|:|=>")
                && !title.matches("[iuf]\\d+|[iu]size|bool|char|str");
        if (!around.isTestCode() || !(named || name.matches(".*(test|check|assert).*")) || name.startsWith("impl")) {
            return List.of();
        }
        List<Term> marks = Attribute.requirements(attributes).stream()
                .map(Attribute::unless)
                .toList();
        Term call = call();
        List<Term> arguments = new ArrayList<>(call.parts());
        if (named && !arguments.isEmpty() && arguments.get(0).is(Op.NAME, title)) {
            arguments.set(0, Term.name("test"));
        }
        return List.of(Code.test(
                        named ? title : name + "!",
                        marks,
                        Code.lambda(List.of(), List.of(call.with(arguments).at(line))))
                .at(line));
    }
}
