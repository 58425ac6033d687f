package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Unit;
import dev.fluxpoint.lang.suite.Values;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One spelling for what JavaScript's own library can spell in several ways, and what is mere housekeeping. */
final class Idioms {
    /** Those of Testing Library, which search the whole page whether they come from the screen or from a render. */
    private static final String QUERIES = "(get|query|find)(All)?By[A-Z]\\w+";

    private Idioms() {}

    static @Nullable Term apply(Term use, Run run) {
        Term first = Values.argument(use, 0);
        if (use.is(Op.FIELD, "calls") && use.part(0).is(Op.FIELD, "mock")) {
            return Term.call("calls", use.part(0).part(0));
        }
        if (use.is(Op.FIELD)) {
            return Names.fits(use.name(), "length|size") ? size(use.part(0)) : null;
        }
        if (use.is(Op.CALL, "positions")) {
            return positions(first, use.last());
        }
        if (use.is(Op.CALL, "keys")) {
            return entries("keys", first);
        }
        if (!use.is(Op.METHOD)) {
            return use.is(Op.CALL) && Names.fits(use.name(), "regex|typeof|rest|entry") && !run.isFunction(first)
                    ? use
                    : null;
        }
        Term receiver = use.part(0);
        if (receiver.is(Op.NAME) && Names.fits(receiver.name(), "jest|vi")) {
            return mocking(use, run);
        }
        if (receiver.is(Op.NAME, "process")
                && use.name().equals("exit")
                && (Values.isNothing(first) || first.is(Op.LITERAL, "0"))) {
            run.mark(Marks.off("process.exit(0)"));
            return Term.NOTHING;
        }
        if (receiver.is(Op.NAME, "Object") && Names.fits(use.name(), "keys|values|entries")) {
            return entries(use.name(), first);
        }
        if (Names.fits(use.name(), QUERIES) && (receiver.is(Op.NAME, "screen") || receiver.is(Op.CALL, "render"))) {
            return run.invoke(Term.name(use.name()), use.arguments());
        }
        if (Names.fits(use.name(), "mock(Return|Resolved|Rejected)Value(Once)?")) {
            return answered(use, run);
        }
        if (use.arguments().size() != 1 || run.isFunction(first)) {
            return null;
        }
        return switch (use.name()) {
            case "includes", "has" -> receiver.dot("contains", first);
            case "test" -> receiver.is(Op.CALL, "regex") ? Matchers.matches(first, receiver) : null;
            case "get" -> first.is(Op.CALL, "position") ? first.last() : null;
            case "from" -> receiver.is(Op.NAME, "Array") && !Values.isObject(first) ? copy(first) : null;
            case "at" -> Code.index(receiver, first);
            default -> null;
        };
    }

    /** A mock's fixed answer is short for an implementation that gives it. */
    private static Term answered(Term use, Run run) {
        String name = use.name();
        Term value = Values.argument(use, 0);
        Term answer = name.contains("Return")
                ? value
                : Term.name("Promise").dot(name.contains("Resolved") ? "resolve" : "reject", value);
        return run.invoke(
                Code.field(use.part(0), name.replaceFirst("R\\w+Value", "Implementation")),
                List.of(Term.of(Op.LAMBDA, "", answer)));
    }

    private static Term copy(Term values) {
        return Term.list(values.is(Op.ARRAY) && values.identity() == 0 ? values.parts() : List.of(Code.spread(values)));
    }

    private static Term size(Term value) {
        return value.is(Op.ARRAY)
                        && value.identity() == 0
                        && value.parts().stream().noneMatch(part -> part.is(Op.CALL, Code.SPREAD))
                ? Literals.of(value.parts().size())
                : value.dot("size");
    }

    private static Term positions(Term list, Term from) {
        BigDecimal start = Literals.number(from);
        if (!list.is(Op.ARRAY) || list.parts().isEmpty() || start == null) {
            return Code.range(from, list.dot("size"));
        }
        return Term.list(IntStream.range(start.intValue(), list.parts().size())
                .mapToObj(Literals::of)
                .toList());
    }

    private static Term entries(String view, Term object) {
        if (!Values.isObject(object)
                || object.parts().isEmpty()
                || !object.parts().stream().allMatch(Values::isNamed)) {
            return Term.call(view, object);
        }
        return Term.list(object.parts().stream()
                .map(entry -> {
                    Term key = Code.text(entry.part(0).name());
                    return view.equals("keys")
                            ? key
                            : view.equals("values") ? entry.last() : Term.list(List.of(key, entry.last()));
                })
                .toList());
    }

    /** Jest and Vitest are spelt alike, so that moving from one to the other changes nothing. */
    private static @Nullable Term mocking(Term use, Run run) {
        Term first = Values.argument(use, 0);
        if (use.name().equals("mocked")) {
            return first;
        }
        if (use.name().equals("retryTimes") && !first.is(Op.LITERAL, "0")) {
            run.mark(Marks.tolerated("retries"));
        } else if (Names.fits(use.name(), "mock|doMock")) {
            String stem = new Unit(Values.plain(first), List.of()).stem();
            if (Values.plain(first).startsWith(".") && stem.equals(new Unit(run.path(), List.of()).stem())) {
                run.mark(Marks.hatch(JavaRules.MOCKED, "a mock of the module " + stem));
            }
        } else if (!Names.fits(use.name(), "(clear|reset|restore|unstub)All\\w+|setTimeout|setConfig|useRealTimers")) {
            return run.invoke(Code.field(Term.name("mocks"), use.name()), use.arguments());
        }
        return Term.NOTHING;
    }
}
