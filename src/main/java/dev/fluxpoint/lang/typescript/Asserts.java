package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Values;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions of node:assert and of Chai's assert, read as the matchers that say the same. */
final class Asserts {
    static final String STRICT = "strictAssert";
    static final String LOOSE = "assert";

    private static final Map<String, String> MATCHERS = pairs("""
            strictEqual:toBe equal:toBe deepStrictEqual:toEqual deepEqual:toEqual partialDeepStrictEqual:toMatchObject
            match:toMatch true:true false:false null:null undefined:undefined defined:toBeDefined exists:exist
            above:above atLeast:least below:below atMost:most include:include deepInclude:include lengthOf:lengthOf
            instanceOf:instanceOf typeOf:a closeTo:closeTo approximately:closeTo empty:empty sameMembers:members
            oneOf:oneOf naN:NaN""");

    private Asserts() {}

    private static Map<String, String> pairs(String table) {
        return Stream.of(table.split("\\s+", -1))
                .collect(Collectors.toMap(pair -> pair.split(":", 2)[0], pair -> pair.split(":", 2)[1]));
    }

    static @Nullable Term apply(List<Term> chain, Run run) {
        Term root = chain.get(0);
        Term use = chain.get(chain.size() - 1);
        if (use.is(Op.CALL, "fail")) {
            run.fail();
            return Term.NOTHING;
        }
        if (!Names.fits(root.name(), STRICT + "|" + LOOSE)
                || !(root.is(Op.NAME) || chain.size() == 1)
                || !use.isCall()) {
            return null;
        }
        Term it = Values.argument(use, 0);
        String written = chain.size() == 1 || use.name().equals("strict") ? "ok" : use.name();
        String name = written.replaceFirst("^(is|doesNot|not)(Not)?(?=[A-Z])", "");
        name = name.isEmpty() ? name : Character.toLowerCase(name.charAt(0)) + name.substring(1);
        boolean denied = Names.fits(written, "(isNot|doesNot|not)[A-Z].*");
        switch (name) {
            case "fail" -> run.fail();
            case "ok" -> {
                Term truth = Names.fits(it.name(), "(is|has|can)[A-Z].*") ? it : Values.truthy(it);
                run.check(denied ? Folding.not(truth) : truth);
            }
            case "ifError" -> run.check(Folding.not(it));
            case "throws", "throw" -> failure(use, denied, run);
            case "rejects", "reject" -> {
                return run.promised(() -> failure(use, denied, run));
            }
            default -> {
                boolean strict = root.name().equals(STRICT)
                        || chain.get(chain.size() - 2).name().equals("strict");
                run.check(claim(use, name, denied, strict));
            }
        }
        return Term.NOTHING;
    }

    private static Term claim(Term use, String name, boolean denied, boolean strict) {
        Term it = Values.argument(use, 0);
        Term value = Values.argument(use, 1);
        String matcher = MATCHERS.get(name);
        if (matcher == null) {
            return it.dot(use.name(), use.arguments().stream().skip(1).toList());
        }
        boolean coerces =
                value.is(Op.LITERAL) && !Names.fits(value.name(), "true|false|null|\"\"") && !it.is(Op.LITERAL);
        if (name.equals("equal") && !strict && !denied && coerces && !it.is(Op.METHOD, "size")) {
            return Term.call("$equalExcept", it, value, Code.text("type"));
        }
        return Matchers.claim(it, matcher, List.of(value, Values.argument(use, 2)), denied);
    }

    private static Term failure(Term use, boolean denied, Run run) {
        Term subject = Values.argument(use, 0);
        if (denied) {
            run.check(Term.call("$completes", run.isFunction(subject) ? run.invoke(subject, List.of()) : subject));
            return Term.NOTHING;
        }
        Term thrown = run.thrown(subject);
        Term expected = Values.argument(use, 1);
        // A string here is the message of the assertion itself.
        boolean open = expected.is(Op.LITERAL) || run.isFunction(expected);
        run.check(Matchers.failure(thrown, open ? Term.NOTHING : expected));
        if (run.isFunction(expected)) {
            Term verdict = run.invoke(expected, List.of(thrown));
            if (!Folding.isTrue(verdict)) {
                run.check(verdict);
            }
        }
        return Term.NOTHING;
    }
}
