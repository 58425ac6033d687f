package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code assert}, unittest's and mock's assertions, and the context managers that expect an exception. */
final class Assertions {
    /** What is expected of a block: the type, then a pattern for the message or nothing. */
    static final String RAISES = "raises";

    private static final String CAUGHT = "caught";
    private static final String APPROX = "pytest.approx";
    private static final String MISSPELT = "(called|awaited)_(once|with|once_with)|any_call|has_calls|not_called";
    private static final Table UNITTEST = Table.of("""
            assertEqual assertEquals assertListEqual assertTupleEqual assertDictEqual assertSetEqual = a == b
            assertSequenceEqual assertMultiLineEqual = a == b
            assertNotEqual assertNotEquals = a != b
            assertTrue assert_ = a
            assertFalse = !a
            assertIs = $same(a, b)
            assertIsNot = !$same(a, b)
            assertIsNone = a == null
            assertIsNotNone = a != null
            assertIn = b.contains(a)
            assertNotIn = !b.contains(a)
            assertIsInstance = $isA(a, b)
            assertNotIsInstance = !$isA(a, b)
            assertGreater = a > b
            assertGreaterEqual = a >= b
            assertLess = a < b
            assertLessEqual = a <= b
            assertRegex = search(b, a)
            assertNotRegex = !search(b, a)
            assertStartsWith = a.startsWith(b)
            assertEndsWith = a.endsWith(b)
            assertCountEqual = $members(a, b)
            """);

    /** The functions that each running test has replaced. */
    private final Map<Run, Set<String>> patched = new WeakHashMap<>();

    @Nullable
    Term apply(String name, Term use, Run run) {
        String last = name.substring(name.lastIndexOf('.') + 1);
        if (use.is(Op.FIELD)) {
            return use.part(0).is(Op.CALL, CAUGHT) && Names.fits(last, "value|exception")
                    ? use.part(0).part(0)
                    : last.equals("called") ? Folding.binary(calls(use.part(0)), ">=", Literals.of(1)) : null;
        }
        if (name.equals(Statements.WITH)) {
            return within(use.part(0), use.last(), run);
        }
        if (Names.fits(name, "pytest\\.(raises|warns|deprecated_call)")
                || Names.fits(last, "assert(Raises|Warns)(Regexp?)?")) {
            return expectation(last, use, run);
        }
        if (Names.fits(name, ".*\\b(patch(\\.object)?|monkeypatch\\.setattr)")) {
            patch(use, run);
            return null;
        }
        if (name.equals(Statements.ASSERT) && Folding.isFalse(use.part(0))) {
            run.fail();
            return Term.NOTHING;
        }
        Term condition = name.equals(Statements.ASSERT) ? use.part(0) : condition(last, use);
        if (condition == null) {
            boolean unknown = name.startsWith(Expressions.SELF + "assert") && use.is(Op.CALL);
            return name.equals(APPROX) ? use : unknown && !Names.fits(last, "assert(No)?Logs") ? check(use, run) : null;
        }
        return check(condition, run);
    }

    private Term check(Term condition, Run run) {
        Term meant = plain(condition);
        Set<String> replaced = patched.getOrDefault(run, Set.of());
        Term subject = meant.is(Op.CALL, "$equal") ? meant.part(0) : meant;
        String called = subject.is(Op.METHOD) ? subject.part(0).name() + "." + subject.name() : subject.name();
        Supplier<Term> claim = () -> {
            run.check(meant);
            return Term.NOTHING;
        };
        return subject.isCall() && replaced.contains(called) ? run.inert(JavaRules.MOCKED, claim) : claim.get();
    }

    private void patch(Term use, Run run) {
        Term first = Values.argument(use, 0);
        String target = Literals.string(first) != null
                ? Values.plain(first)
                : first.name() + "." + Values.plain(Values.argument(use, 1));
        String[] path = target.split("\\.", -1);
        String owner =
                path.length > 1 && Names.isCapitalized(path[path.length - 2] + " ") ? path[path.length - 2] + "." : "";
        if (Values.entry(use, "wraps") == null) {
            patched.computeIfAbsent(run, key -> new HashSet<>()).add(owner + path[path.length - 1]);
        }
    }

    private static @Nullable Term condition(String method, Term use) {
        if (use.is(Op.METHOD)
                && method.matches(
                        "assert_(not_called|not_awaited|any_(call|await)|(called|awaited)(_once)?(_with)?)")) {
            return verification(method, use);
        }
        if (use.is(Op.METHOD, "match") && use.part(0).is(Op.CALL, CAUGHT)) {
            return message(use.part(0).part(0), Values.argument(use, 0));
        }
        if (Names.fits(method, "assertAlmostEquals?")) {
            BigDecimal places = Literals.number(Decorators.argument(use, 2, "places"));
            Term delta = Values.entry(use, "delta");
            int digits = places == null ? 7 : Math.max(-99, Math.min(99, places.intValue()));
            return Term.call(
                    "$near",
                    Values.argument(use, 0),
                    Values.argument(use, 1),
                    delta != null ? delta : Literals.of(new BigDecimal("0.5").scaleByPowerOfTen(-digits)));
        }
        return method.startsWith("assert") ? UNITTEST.apply(method, Term.NOTHING, Values.positional(use)) : null;
    }

    /** How often a mock was called, and each argument of the last call. */
    private static Term verification(String method, Term use) {
        Term mock = use.part(0);
        Term count = method.contains("await") ? Code.field(mock, "await_count") : calls(mock);
        List<Term> conditions = new ArrayList<>();
        conditions.add(Folding.binary(
                count,
                Names.fits(method, ".*(not|once).*") ? "==" : ">=",
                Literals.of(method.contains("not") ? 0 : 1)));
        Term call = Code.field(mock, "call_args");
        if (method.contains("any")) {
            conditions.add(Code.field(mock, "call_args_list")
                    .dot("contains", Term.name("mock").dot("call", use.arguments())));
        } else if (method.endsWith("with")) {
            int position = 0;
            for (Term argument : use.arguments()) {
                conditions.add(
                        Values.isNamed(argument)
                                ? Code.binary(
                                        Code.field(
                                                Code.field(call, "kwargs"),
                                                argument.part(0).name()),
                                        "==",
                                        argument.last())
                                : Code.binary(
                                        Code.index(Code.field(call, "args"), Literals.of(position++)), "==", argument));
            }
            conditions.add(Code.binary(
                    call.dot("size"), "==", Literals.of(use.arguments().size())));
        }
        return Values.all(conditions);
    }

    private static Term calls(Term mock) {
        return Code.field(mock, "call_count");
    }

    /** A condition in the words of the linker: Python's {@code ==} compares values, and some of them agree with anything. */
    private static Term plain(Term condition) {
        if (condition.is(Op.UNARY, "!")) {
            return Folding.not(plain(condition.part(0)));
        }
        if (condition.is(Op.BINARY)) {
            return switch (condition.name()) {
                case "&&", "||" -> Folding.binary(plain(condition.part(0)), condition.name(), plain(condition.last()));
                case "==" -> equal(condition.part(0), condition.last());
                case "!=" -> Folding.not(equal(condition.part(0), condition.last()));
                default -> condition;
            };
        }
        if (condition.is(Op.METHOD, "contains")
                && condition.part(0).is(Op.ARRAY)
                && !condition.last().is(Op.LITERAL)
                && condition.part(0).identity() == 0) {
            return Term.call("$in", condition.last(), condition.part(0));
        }
        boolean certain = (condition.is(Op.ARRAY) && !condition.parts().isEmpty() && condition.identity() == 0)
                || (condition.is(Op.LITERAL) && !Names.fits(condition.name(), "false|null|0|\"\""))
                || ((condition.is(Op.METHOD) || condition.is(Op.FIELD))
                        && condition.name().matches(MISSPELT));
        return certain ? Term.TRUE : condition;
    }

    private static Term equal(Term left, Term right) {
        if (isAnything(left) || isAnything(right)) {
            return Term.TRUE;
        }
        if (Pytest.dotted(left).equals(APPROX) && !Pytest.dotted(right).equals(APPROX)) {
            return equal(right, left);
        }
        if (Pytest.dotted(right).equals(APPROX) && right.isCall()) {
            Term expected = Decorators.argument(right, 0, "expected");
            return Term.call("$near", left, expected, tolerance(right, expected));
        }
        if (left.is(Op.CALL, "sorted")
                && left.parts().size() == 1
                && (right.is(Op.ARRAY) || right.is(Op.CALL, "sorted"))) {
            return Term.call("$members", left.part(0), right.is(Op.ARRAY) ? right : right.part(0));
        }
        if (right.is(Op.CALL, "set")
                && right.parts().size() == 1
                && right.part(0).is(Op.ARRAY)) {
            return Term.call(
                    "$distinct",
                    left.is(Op.CALL, "set") && left.parts().size() == 1 ? left.part(0) : left,
                    right.part(0));
        }
        if (right.is(Op.CALL, "dict") && right.parts().isEmpty() && right.identity() == 0) {
            return Term.call("$equal", left, Term.list(List.of()));
        }
        return Term.call("$equal", left, right);
    }

    private static boolean isAnything(Term value) {
        return Pytest.dotted(value).matches("mock(er)?\\.ANY");
    }

    /** The larger of the absolute and the relative tolerance; an absolute one alone switches the other off. */
    private static Term tolerance(Term approx, Term expected) {
        Term absolute = Decorators.argument(approx, 2, "abs");
        Term relative = Decorators.argument(approx, 1, "rel");
        if (Values.isNothing(relative) && !Values.isNothing(absolute)) {
            return absolute;
        }
        BigDecimal share = Values.isNothing(relative) ? new BigDecimal("1e-6") : Literals.number(relative);
        BigDecimal least = Values.isNothing(absolute) ? new BigDecimal("1e-12") : Literals.number(absolute);
        BigDecimal size = Objects.requireNonNullElse(Literals.number(expected), BigDecimal.ONE)
                .abs();
        return share == null || least == null
                ? Term.call("max", relative, absolute)
                : Literals.of(share.multiply(size).max(least));
    }

    private Term expectation(String function, Term use, Run run) {
        boolean regex = function.contains("Regex");
        Term type = function.equals("deprecated_call") ? Term.name("DeprecationWarning") : Values.argument(use, 0);
        Term pattern = Decorators.argument(use, regex ? 1 : Integer.MAX_VALUE, "match");
        Term expected = Term.call(Names.fits(function, "(assertR|r)aises.*") ? RAISES : "warns", type, pattern);
        List<Term> rest = Values.positional(use).stream().skip(regex ? 2 : 1).toList();
        if (rest.isEmpty()) {
            return expected;
        }
        List<Term> arguments = new ArrayList<>(rest.subList(1, rest.size()));
        use.arguments().stream().filter(Values::isNamed).forEach(arguments::add);
        return expect(
                expected,
                run.thrown(
                        run.isFunction(rest.get(0)) && arguments.isEmpty()
                                ? rest.get(0)
                                : run.invoke(rest.get(0), arguments)),
                run);
    }

    private Term within(Term manager, Term block, Run run) {
        if (manager.is(Op.CALL, RAISES) && manager.parts().size() == 2) {
            return expect(manager, run.thrown(block), run);
        }
        if (run.isFunction(manager)) {
            return run.invoke(manager, List.of(block));
        }
        Term result = run.invoke(block, List.of());
        if (manager.is(Op.CALL, "warns") && manager.parts().size() == 2) {
            return expect(manager, Term.call("warned", result), run);
        }
        if (manager.isCall() && !Names.fits(manager.name(), "nullcontext|does_not_raise")) {
            run.check(Term.call("during", manager, result));
        }
        return manager;
    }

    private static Term expect(Term expected, Term thrown, Run run) {
        Term type = expected.part(0);
        List<Term> types = type.is(Op.ARRAY) ? type.parts() : List.of(type);
        run.check(types.stream()
                .map(each -> Term.call("$isA", thrown, each))
                .reduce((a, b) -> Code.binary(a, "||", b))
                .orElse(Term.TRUE));
        if (!Values.isNothing(expected.last()) && !expected.last().sameAs(Term.NULL)) {
            run.check(message(thrown, expected.last()));
        }
        return Term.call(CAUGHT, thrown);
    }

    private static Term message(Term thrown, Term pattern) {
        Term text = Term.call("str", thrown);
        String written = Literals.string(pattern);
        if (pattern.isCall() && pattern.name().equals("escape")) {
            return text.dot("contains", pattern.last());
        }
        boolean literal = written != null && written.replaceAll("\\\\\\W", "").matches("[^\\\\^$*+?()\\[\\]{}|]*");
        return literal
                ? text.dot("contains", Code.text(Values.plain(pattern).replaceAll("\\\\(\\W)", "$1")))
                : Term.call("$matches", text, pattern);
    }
}
