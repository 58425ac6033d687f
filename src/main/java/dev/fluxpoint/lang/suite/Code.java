package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Digest;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The neutral form of test code. A file is a program in the notation of recorded Java, whose running declares its
 * tests. A reader builds it from these and from {@link Term}'s own names, calls, fields, lists and operators, and gives
 * each statement its line. Names may hold any character, and a statement may stand where a value is wanted.
 */
public final class Code {
    /** Starts the name of a parameter that gathers the remaining arguments. */
    public static final String REST = "@";
    /** As the first parameter, it makes a function callable as a method of that argument. */
    public static final String RECEIVER = "this";
    /** In an import: the whole module, or all of its names. */
    public static final String ALL = "*";
    /** A module whose members are spelt as if they had been imported one by one. */
    public static final Term TRANSPARENT = Term.name("$module");

    static final String NAMED = ":=";
    static final String OBJECT = "object";
    public static final String SPREAD = "spread";
    static final String INVOKE = "invoke";

    private Code() {}

    public static Term text(String value) {
        return Literals.of(value);
    }

    /** A number in any base that {@code 0x}, {@code 0o} or {@code 0b} names, without a type's suffix. */
    public static Term number(String written) {
        String digits = written.replace("_", "").toLowerCase(Locale.ROOT);
        int radix = digits.startsWith("0x") ? 16 : digits.startsWith("0o") ? 8 : digits.startsWith("0b") ? 2 : 10;
        try {
            BigDecimal value = digits.length() > 300
                    ? null
                    : radix == 10 ? new BigDecimal(digits) : new BigDecimal(new BigInteger(digits.substring(2), radix));
            return value == null || Math.abs(value.scale()) > 600 ? Term.name(digits) : Literals.of(value);
        } catch (NumberFormatException e) {
            return Term.name(digits);
        }
    }

    public static Term field(Term target, String name) {
        return Term.of(Op.FIELD, name, target);
    }

    public static Term index(Term target, Term index) {
        return target.dot("get", index);
    }

    /** Calls a name, a member or any other value. */
    public static Term call(Term callee, List<Term> arguments) {
        return switch (callee.op()) {
            case NAME -> Term.of(Op.CALL, callee.name(), arguments);
            case FIELD -> callee.part(0).dot(callee.name(), arguments);
            default -> callee.dot(INVOKE, arguments);
        };
    }

    /** Use {@code && || == != < <= > >= instanceof} and {@code !} for those meanings, and {@code =} to assign. */
    public static Term binary(Term left, String operator, Term right) {
        return Term.of(Op.BINARY, operator, left, right);
    }

    public static Term not(Term condition) {
        return Term.of(Op.UNARY, "!", condition);
    }

    /** A keyword argument, or an entry of an {@link #object}. */
    public static Term named(String name, Term value) {
        return binary(Term.name(name), NAMED, value);
    }

    /** A record or a dictionary, of {@link #named} entries and {@link #spread}s. Their order does not count. */
    public static Term object(List<Term> entries) {
        return Term.of(Op.CALL, OBJECT, entries);
    }

    public static Term spread(Term many) {
        return Term.call(SPREAD, many);
    }

    /** The whole numbers from one to below the other. A loop over fewer of them is a narrower check. */
    public static Term range(Term from, Term below) {
        return bounded(Term.name("integers"), from, Folding.binary(below, "-", Literals.of(1)));
    }

    /** Those values of a generator that lie between two bounds, both included; {@link Term#NULL} is no bound. */
    public static Term bounded(Term generator, Term least, Term most) {
        return Term.call("bounded", generator, least, most);
    }

    /** A function. It gives what it returns, or else the value of its last statement. */
    public static Term lambda(List<String> parameters, List<Term> body) {
        List<Term> parts = new ArrayList<>(parameters.stream().map(Term::name).toList());
        parts.add(block(body));
        return Term.of(Op.LAMBDA, "", parts);
    }

    /** As the first statement of a function, gives a parameter its default. */
    public static Term orElse(String parameter, Term value) {
        return let(parameter, Term.call("$default", Term.name(parameter), value));
    }

    /** Declares a variable in the function, or the turn of a loop, around it. */
    public static Term let(String name, Term value) {
        return Term.of(Op.LET, name, Term.name("let"), value);
    }

    /** Declares a function that may be called before this statement, and may share its name with one of other arity. */
    public static Term function(String name, Term lambda) {
        return Term.of(Op.LET, name, Term.name("fun"), lambda);
    }

    /** Several statements as one; it opens no scope. */
    public static Term block(List<Term> statements) {
        return Term.of(Op.BLOCK, "", statements);
    }

    public static Term when(Term condition, List<Term> then, List<Term> otherwise) {
        return otherwise.isEmpty()
                ? form("if", condition, block(then))
                : form("if", condition, block(then), block(otherwise));
    }

    public static Term forEach(String variable, Term values, List<Term> body) {
        return form("for", Term.name(variable), values, block(body));
    }

    /** {@code assert c}, {@code return [v]}, {@code throw v}, {@code break}, {@code continue}, {@code while c block}. */
    public static Term form(String keyword, Term... parts) {
        return Term.of(Op.FORM, keyword, parts);
    }

    public static Term attempt(List<Term> body, List<Term> handlers, List<Term> always) {
        List<Term> parts = new ArrayList<>(List.of(block(body)));
        parts.addAll(handlers);
        if (!always.isEmpty()) {
            parts.add(form("finally", block(always)));
        }
        return Term.of(Op.FORM, "try", parts);
    }

    /** One handler of an {@link #attempt}; the type is {@link #ALL} where none is written. */
    public static Term handler(String type, String variable, List<Term> body) {
        return form("catch", text(type), Term.name(variable), block(body));
    }

    /** Binds {@code local} to a member of a module. Either may be {@link #ALL}. */
    public static Term imports(String local, String module, String member) {
        return Term.call("$import", text(local), text(module), text(member));
    }

    /** Declares a test. Its {@link Marks} are evaluated, so a {@link Dialect} may turn annotations into them. */
    public static Term test(String title, List<Term> marks, Term lambda) {
        return Term.call("$test", text(title), Term.list(marks), lambda);
    }

    /** A class or module of tests, whose marks, variables and hooks reach all that it declares. */
    public static Term group(String title, List<Term> marks, List<Term> body) {
        return Term.call("$group", text(title), Term.list(marks), lambda(List.of(), body));
    }

    /** Marks the running test, or else the group or file around the statement. */
    public static Term mark(Term mark) {
        return Term.call("$mark", mark);
    }

    /** Runs a function before, or after, each test of the group around it. */
    public static Term hook(boolean before, Term function) {
        return Term.call(before ? "$before" : "$after", function);
    }

    /** The value of a variable that a test or another fixture gets, by calling it, for a parameter of that name. */
    public static Term fixture(Term lambda) {
        return Term.call("$fixture", lambda);
    }

    /** A class as a value: its members can be named through it, and it can be {@link #inherit}ed. */
    public static Term members(List<Term> body) {
        return Term.call("$members", lambda(List.of(), body));
    }

    /** Takes the tests, hooks and names of some {@link #members} into the group around it. */
    public static Term inherit(Term members) {
        return Term.call("$inherit", members);
    }

    /** The group around it no longer has the test of this title that it inherited. */
    public static Term overrides(String title) {
        return Term.call("$overrides", text(title));
    }

    /** Test code that the grammar could not read. It counts as a check, so it cannot change or go unseen. */
    public static Term unread(Node node) {
        String words = node.tokens();
        String shown = words.length() > 80 ? words.substring(0, 60) + "... #" + Digest.of(words) : words;
        return Term.call("$unread", text(shown)).at(node.line());
    }
}
