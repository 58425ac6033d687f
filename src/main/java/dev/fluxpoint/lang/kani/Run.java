package dev.fluxpoint.lang.kani;

import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.crate.Attribute;
import dev.fluxpoint.lang.crate.Calls;
import dev.fluxpoint.lang.crate.Configuration;
import dev.fluxpoint.lang.crate.Formulas;
import dev.fluxpoint.lang.crate.Item;
import dev.fluxpoint.lang.crate.Lexicon;
import dev.fluxpoint.lang.crate.Notation;
import dev.fluxpoint.lang.crate.Signature;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Runs a harness on symbols: variables and the helpers of its file dissolve into the values that they give. */
final class Run {
    /** Beyond this many calls of helpers, they are left as names, which still reach their definitions. */
    private static final int INLINED = 100;

    private static final Set<String> ASSERTS =
            Tokens.words("assert assert_eq assert_ne debug_assert debug_assert_eq debug_assert_ne kani::assert");
    private static final Set<String> FAILS = Tokens.words("panic unreachable");
    private static final Set<String> SILENT = Tokens.words("print println eprint eprintln");
    private static final Set<String> EXITS = Tokens.words("return break continue exit");

    private final Ledger ledger = new Ledger();
    private final Map<String, Item> helpers;
    private final Set<String> active = new HashSet<>();
    private Variables variables = new Variables();

    /** The conditions around the statement at hand. */
    private List<Token> guard = List.of();

    private String statement = "";
    private boolean assuming;
    private int inlined;

    private Run(Map<String, Item> helpers) {
        this.helpers = helpers;
    }

    static Ledger of(Item function, Map<String, Item> helpers) {
        Run run = new Run(helpers);
        List<String> parameters = new Signature(function).parameters();
        for (int i = 0; i < parameters.size(); i++) {
            run.variables.bind(parameters.get(i), List.of(Words.name("$p" + i)));
        }
        run.active.add(function.simpleName());
        List<Token> result = run.block(function.body(), List.of());
        if (Tokens.find(function.head(), 0, "->") < function.head().size()) {
            run.ledger.check("gives", List.of(), result, run.statement);
        }
        return run.ledger;
    }

    static boolean asserts(List<Token> body) {
        return !Calls.in(body, ASSERTS).isEmpty();
    }

    /** Runs statements under one more condition, and gives the value of the last. */
    private List<Token> block(List<Token> code, List<Token> condition) {
        List<Token> outside = guard;
        List<Token> inside = ledger.shortened(Words.concat(guard, condition));
        variables.enter();
        List<Token> value = List.of();
        int at = 0;
        while (at < code.size()) {
            List<Attribute> attributes = new ArrayList<>();
            for (; Attribute.after(code, at) > at; at = Attribute.after(code, at)) {
                attributes.addAll(Attribute.at(code, at));
            }
            int end = Shapes.endOfStatement(code, at);
            Set<String> conditions = Configuration.KANI.conditions(attributes);
            guard = Words.concat(inside, conditions.stream().map(Words::name).toList());
            boolean closed = Tokens.at(code, end - 1).equals(";");
            List<Token> one = code.subList(at, closed ? Math.max(at, end - 1) : end);
            value = one.isEmpty() || conditions.contains(Configuration.NEVER) ? List.of() : statement(one);
            value = closed ? List.of() : value;
            at = end;
        }
        variables.leave();
        guard = outside;
        return value;
    }

    private List<Token> statement(List<Token> code) {
        statement = Tokens.text(code.subList(0, Math.max(1, Tokens.find(code, 0, "{"))));
        int sign = Tokens.find(code, 0, token -> token.text().matches("[-+*/%&|^]?="));
        if (code.get(0).is("use")) {
            return List.of();
        }
        if (code.get(0).is("let") || code.get(0).is("const")) {
            String text = statement;
            int colon = Tokens.find(code.subList(0, sign), 0, ":");
            List<Token> value = ledger.shortened(value(Tokens.from(code, sign + 1)));
            mutate(Tokens.from(code, sign + 1), value, Tokens.at(code, 1).equals("_"));
            declare(code.subList(1, colon), code.subList(Math.min(colon + 1, sign), sign), value, text);
            if (code.get(0).is("const")) {
                variables.bind(Tokens.at(code, 1), value);
            }
            return List.of();
        }
        if (Tokens.at(code, 1).equals("=") && guard.isEmpty()) {
            variables.assign(code.get(0).text(), ledger.shortened(value(Tokens.from(code, 2))));
            return List.of();
        }
        boolean braced = Shapes.BLOCKS.contains(code.get(0).text());
        variables.enter();
        List<Token> value = value(code);
        variables.leave();
        if (!braced && !value.isEmpty()) {
            mutate(code, value, true);
        }
        return value;
    }

    /** A tuple is taken apart, and so is an input that is one. */
    private void declare(List<Token> pattern, List<Token> type, List<Token> value, String text) {
        List<List<Token>> patterns = Shapes.components(pattern);
        List<List<Token>> types = Shapes.components(type);
        ledger.declare(value, type, text);
        List<List<Token>> values = patterns.isEmpty() ? List.of() : ledger.components(value);
        if (patterns.isEmpty() || values.size() != patterns.size()) {
            variables.match(pattern, value);
            return;
        }
        for (int i = 0; i < patterns.size(); i++) {
            declare(patterns.get(i), i < types.size() ? types.get(i) : List.of(), values.get(i), text);
        }
    }

    /** A variable that a statement may write to stands for that statement from then on. */
    private void mutate(List<Token> code, List<Token> value, boolean forEffect) {
        for (int i = 0; i < code.size(); i++) {
            String name = code.get(i).text();
            boolean target = forEffect && (i == 0 || (i == 1 && code.get(0).is("*")));
            if ((target && variables.isMutable(name)) || Tokens.at(code, i - 1).equals("mut")) {
                variables.assign(name, Words.bracketed(ledger.shortened(Words.concat(guard, value))));
            }
        }
    }

    private List<Token> value(List<Token> code) {
        return value(code, List.of());
    }

    /** @param lead what stands before the call that this is an argument of, which is a condition on a closure's body */
    private List<Token> value(List<Token> written, List<Token> lead) {
        List<Token> code = Shapes.withBraces(Shapes.withoutMessages(written));
        List<Token> out = new ArrayList<>();
        int operand = 0;
        int at = 0;
        while (at < code.size()) {
            Token token = code.get(at);
            int next = special(code, at, out);
            if (next > at) {
                at = next;
                continue;
            }
            if (token.is("{") && !Shapes.isStruct(code, at)) {
                braces(code, at, lead, out);
            } else if (token.nesting() > 0) {
                boolean call = token.is("(") && Shapes.isCallee(code, at - 1);
                List<Token> given = token.is("{") ? Shapes.fields(Words.inside(code, at)) : Words.inside(code, at);
                List<Token> inner = value(given, out.subList(operand, out.size()));
                out.add(token);
                out.addAll(inner);
                out.addAll(code.subList(Tokens.closing(code, at), Words.after(code, at)));
                if (call && !assuming) {
                    ledger.call(guard, ledger.shortened(List.copyOf(out.subList(operand, out.size()))), statement);
                }
            } else {
                if (token.isName() && EXITS.contains(Lexicon.last(token.text()))) {
                    ledger.assume(token.text(), guard, List.of());
                }
                boolean label = Tokens.at(code, at - 1).equals(".")
                        || Tokens.at(code, at + 1).equals(":");
                out.addAll(label ? List.of(token) : variables.get(token.text()).orElse(List.of(token)));
                operand = Variables.separates(token) ? out.size() : operand;
            }
            at = Words.after(code, at);
        }
        return out;
    }

    private void braces(List<Token> code, int open, List<Token> lead, List<Token> out) {
        List<Token> inner = Words.inside(code, open);
        List<Token> head = out.stream().filter(token -> !token.is("unsafe")).toList();
        List<Token> condition = Tokens.at(code, 0).matches("\\|+|move") ? Words.concat(lead, head) : head;
        String outside = statement;
        if (Shapes.neverEnds(code, open)) {
            ledger.assume("stops", Words.concat(guard, condition), List.of());
        }
        List<Token> value =
                Tokens.find(inner, 0, "=>") < inner.size() ? arms(inner, condition) : block(inner, condition);
        statement = outside;
        out.add(code.get(open));
        out.addAll(ledger.shortened(value));
        out.add(Words.symbol("}"));
    }

    private List<Token> arms(List<Token> code, List<Token> condition) {
        List<Token> out = new ArrayList<>();
        int at = 0;
        for (int arrow = Tokens.find(code, at, "=>"); arrow < code.size(); arrow = Tokens.find(code, at, "=>")) {
            boolean braced = Tokens.at(code, arrow + 1).equals("{");
            int end = braced ? Words.after(code, arrow + 1) : Tokens.find(code, arrow, ",");
            int test = Tokens.find(code.subList(0, arrow), at, "if");
            variables.enter();
            List<Token> pattern = variables.open(code.subList(at, test));
            pattern.addAll(value(code.subList(test, arrow + 1)));
            out.addAll(pattern);
            out.addAll(block(
                    braced ? Words.inside(code, arrow + 1) : code.subList(arrow + 1, end),
                    Words.concat(condition, pattern)));
            variables.leave();
            at = Tokens.at(code, end).equals(",") ? end + 1 : end;
        }
        return out;
    }

    /** Reads a binder, an input, a check or a call of a helper, and gives the index after it; else the same index. */
    private int special(List<Token> code, int at, List<Token> out) {
        Token token = code.get(at);
        String ender = token.is("for") ? "in" : token.is("let") ? "=" : Notation.opensClosure(code, at) ? "|" : "";
        if (!ender.isEmpty()) {
            int end = Tokens.find(code, at + 1, ender);
            out.add(token);
            out.addAll(variables.open(code.subList(at + 1, end)));
            out.addAll(code.subList(end, Words.after(code, end)));
            return end + 1;
        }
        if (token.isName() && token.text().matches("kani::(\\w+::)*(bounded_)?any\\w*|[A-Z]\\w*::any")) {
            return input(code, at, out);
        }
        Optional<Calls.Call> call = Calls.at(code, at);
        boolean known = call.isPresent() && (checked(call.get()) || inlined(call.get(), out));
        return known ? Words.after(code, Tokens.find(code, at, open -> open.nesting() > 0)) : at;
    }

    private int input(List<Token> code, int at, List<Token> out) {
        Token name = code.get(at);
        int open = Notation.opensTypes(code, at + 1) ? Words.closingAngle(code, at + 2) + 1 : at + 1;
        List<Token> types = open > at + 1 ? code.subList(at + 3, open - 1) : List.of();
        List<Token> arguments = Words.inside(code, open);
        boolean narrowed = name.is("kani::any_where");
        List<Token> type = name.is("kani::any") || narrowed
                ? Words.typeList(types).stream().findFirst().orElse(List.of())
                : name.text().endsWith("::any")
                        ? List.of(Words.name(name.text().replace("::any", "")))
                        : Words.concat(Words.concat(List.of(name), types), value(arguments));
        Token input = ledger.input(type, statement);
        if (narrowed) {
            int bar = Notation.opensClosure(arguments, 0) ? Tokens.find(arguments, 1, "|") : -1;
            List<Token> head = arguments.subList(0, Math.max(bar, 0));
            String variable = head.stream()
                    .filter(Formulas::isVariable)
                    .map(Token::text)
                    .findFirst()
                    .orElse("");
            variables.enter();
            variables.bind(variable, List.of(input));
            assume(Shapes.withoutDereference(Tokens.from(arguments, bar + 1), variable));
            variables.leave();
        }
        out.add(input);
        return Tokens.at(code, open).equals("(") ? Words.after(code, open) : open;
    }

    private void assume(List<Token> condition) {
        boolean was = assuming;
        assuming = true;
        ledger.assume("", guard, value(condition));
        assuming = was;
    }

    private boolean checked(Calls.Call call) {
        String name = call.name().text().replaceFirst("^(std|core)::", "");
        if (name.equals("kani::assume")) {
            assume(call.condition());
        } else if (ASSERTS.contains(name) || name.equals("kani::cover")) {
            statement = call.text();
            ledger.check(name.equals("kani::cover") ? "cover" : "", guard, value(call.condition()), call.text());
        } else if (FAILS.contains(name)) {
            ledger.check("unreachable", guard, List.of(), call.text());
        } else {
            return SILENT.contains(name);
        }
        return true;
    }

    private boolean inlined(Calls.Call call, List<Token> out) {
        Item helper = helpers.get(call.name().text());
        if (helper == null || ++inlined > INLINED || !active.add(helper.simpleName())) {
            return false;
        }
        Variables inner = new Variables();
        List<String> parameters = new Signature(helper).parameters();
        List<List<Token>> arguments = Notation.list(call.arguments());
        for (int i = 0; i < Math.min(parameters.size(), arguments.size()); i++) {
            inner.bind(parameters.get(i), ledger.shortened(value(arguments.get(i))));
        }
        Variables outer = variables;
        String text = statement;
        variables = inner;
        out.addAll(Variables.operand(ledger.shortened(block(helper.body(), List.of()))));
        variables = outer;
        statement = text;
        active.remove(helper.simpleName());
        return true;
    }
}
