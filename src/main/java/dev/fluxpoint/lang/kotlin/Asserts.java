package dev.fluxpoint.lang.kotlin;

import dev.fluxpoint.lang.java.claim.Conditions;
import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The assertions and assumptions of JUnit, kotlin.test and Kotlin itself that are plain functions. */
final class Asserts {
    private static final Table CLAIMS = Table.of("""
            assertTrue assert check require = a
            assertFalse = !a
            assertNull = a == null
            assertNotNull checkNotNull requireNotNull = a != null
            assertEquals assertArrayEquals assertContentEquals assertIterableEquals = $equal(b, a)
            assertNotEquals = !$equal(b, a)
            assertSame = $same(b, a)
            assertNotSame = !$same(b, a)
            assertContains = $containsAll(a, {b})
            assertInstanceOf = $isA(b, a)
            """);
    private static final String THROWING = "assertThrows(Exactly)?|assertFails(With)?|shouldThrow\\w*";

    private Asserts() {}

    static Term type(Term literal) {
        return literal.is(Op.FIELD, "class") ? literal.part(0) : literal;
    }

    static void check(Term condition, Run run) {
        if (Conditions.of(condition).stream().anyMatch(each -> Mocks.isAnswer(each.about()))) {
            run.inert(JavaRules.MOCKED, () -> {
                run.check(condition);
                return Term.NOTHING;
            });
        } else {
            run.check(condition);
        }
    }

    static @Nullable Term apply(Term use, Run run) {
        if (!use.is(Op.CALL)) {
            return null;
        }
        String name = use.name();
        if (Names.fits(name, THROWING)) {
            return thrown(use, run);
        }
        List<Term> values = values(use, run);
        Term first = values.isEmpty() ? Term.NOTHING : values.get(0);
        Term type = Values.entry(use, Operands.TYPE);
        switch (name) {
            case "fail", "error", "TODO" -> run.fail();
            case "abort" -> run.mark(Marks.off("abort()"));
            case "assumeTrue", "assumeFalse", "assumeNotNull" -> {
                Term holds = name.equals("assumeNotNull") ? Folding.binary(first, "!=", Term.NULL) : result(first, run);
                run.mark(Marks.skippedIf(name.equals("assumeFalse") ? holds : Folding.not(holds)));
            }
            case "assume", "that" -> run.assume(result(first, run));
            case "assumingThat" -> {
                run.mark(Marks.skippedIf(Folding.not(first)));
                run.invoke(use.last(), List.of());
            }
            default -> {
                if (type != null && Names.fits(name, "assertIs|assertIsNot|assertInstanceOf")) {
                    Term is = Term.call("$isA", first, type);
                    check(name.endsWith("Not") ? Folding.not(is) : is, run);
                    return first;
                }
                return claim(name, values, run);
            }
        }
        return Term.NOTHING;
    }

    private static @Nullable Term claim(String name, List<Term> values, Run run) {
        if (values.isEmpty() || CLAIMS.apply(name, Term.NOTHING, List.of(Term.NOTHING, Term.NOTHING)) == null) {
            return null;
        }
        List<Term> given = new ArrayList<>(values);
        given.set(0, name.contains("Null") ? given.get(0) : result(given.get(0), run));
        boolean near = name.equals("assertEquals") && given.size() > 2 && Literals.number(given.get(2)) != null;
        Term claim = near
                ? Term.call("$near", given.get(1), given.get(0), given.get(2))
                : CLAIMS.apply(name, Term.NOTHING, given);
        if (claim == null) {
            return null;
        }
        check(claim, run);
        return name.endsWith("NotNull") ? given.get(0) : name.equals("assertInstanceOf") ? given.get(1) : Term.NOTHING;
    }

    private static Term result(Term value, Run run) {
        return run.isFunction(value) ? run.invoke(value, List.of()) : value;
    }

    /** The arguments in Jupiter's order, without a message that JUnit 4 puts first. */
    private static List<Term> values(Term use, Run run) {
        List<Term> values = new ArrayList<>(Values.positional(use));
        for (String keyword : List.of("expected", "illegal", "actual", "absoluteTolerance")) {
            Term value = Values.entry(use, keyword);
            if (value != null) {
                values.add(value);
            }
        }
        int needed = Names.fits(use.name(), "assert(True|False|Null|NotNull)|assume\\w+") ? 1 : 2;
        if (values.size() > needed && isMessage(values.get(0))) {
            Term last = values.get(values.size() - 1);
            boolean trailing = needed == 2 && (run.isFunction(last) || (isMessage(last) && !isMessage(values.get(1))));
            if (!trailing) {
                values.remove(0);
            }
        }
        return values;
    }

    private static boolean isMessage(Term value) {
        return Literals.string(value) != null
                || (value.is(Op.BINARY, "+") && value.parts().stream().anyMatch(Asserts::isMessage));
    }

    private static @Nullable Term thrown(Term use, Run run) {
        Term work = use.parts().stream().filter(run::isFunction).findFirst().orElse(null);
        if (work == null) {
            return null;
        }
        Term thrown = run.thrown(work);
        Term written = use.parts().stream()
                .filter(part -> part.is(Op.FIELD, "class"))
                .findFirst()
                .orElse(Term.name("Throwable"));
        Term type = Objects.requireNonNullElse(Values.entry(use, Operands.TYPE), type(written));
        run.check(Term.call(use.name().contains("Exactly") ? "$exactlyA" : "$isA", thrown, type));
        if (use.name().endsWith("Message")) {
            run.check(Term.call("$equal", thrown.dot("getMessage"), Values.argument(use, 0)));
        }
        return thrown;
    }
}
