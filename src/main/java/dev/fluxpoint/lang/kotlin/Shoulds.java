package dev.fluxpoint.lang.kotlin;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Values;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Kotest's matchers. */
final class Shoulds {
    /** By what follows {@code should} or {@code shouldNot}. */
    private static final Table MATCHERS = Table.of("""
            Be Equal BeEqual BeExactly BeEqualTo = $equal(it, a)
            BeSameInstanceAs BeTheSameInstanceAs = $same(it, a)
            BeNull = it == null
            BeTrue = it
            BeFalse = !it
            BeZero = it == 0
            BePositive = it > 0
            BeNegative = it < 0
            BeGreaterThan = it > a
            BeGreaterThanOrEqual BeGreaterThanOrEqualTo BeAtLeast = it >= a
            BeLessThan = it < a
            BeLessThanOrEqual BeLessThanOrEqualTo BeAtMost = it <= a
            BeBetween = (it >= a) && (it <= b)
            BeEmpty = it.size() == 0
            HaveSize HaveLength = it.size() == a
            HaveAtLeastSize HaveMinLength = it.size() >= a
            HaveAtMostSize HaveMaxLength = it.size() <= a
            Contain/1 Include = $containsAll(it, {a})
            Contain/2 = $equal(it.get(a), b)
            ContainKey HaveKey = $containsAll(it.keySet(), {a})
            ContainAll = $containsAll(it, a)
            ContainAnyOf = $containsAny(it, a)
            ContainExactly = $equal(it, a)
            ContainExactlyInAnyOrder = $members(it, a)
            BeIn BeOneOf = $in(it, a)
            StartWith = $startsWith(it, a)
            EndWith = $endsWith(it, a)
            Match = $matches(it, a)
            BeEqualIgnoringCase = $equalExcept(it, a, "case")
            BeEqualToIgnoringFields = $equalExcept(it, a, all)
            BeInstanceOf = $isA(it, a)
            BeTypeOf = $exactlyA(it, a)
            HaveMessage = $equal(it.getMessage(), a)
            """);

    private Shoulds() {}

    static @Nullable Term apply(Term use, Run run) {
        // Production code has methods such as shouldRetry, too.
        if (!use.is(Op.METHOD)
                || !Names.fits(
                        use.name(),
                        "should(Not)?((Be|Have|Contain|Equal|Match|Include|StartWith|EndWith|Exist)([A-Z].*)?)?")) {
            return null;
        }
        Term it = use.part(0);
        boolean denied = use.name().startsWith("shouldNot");
        String name = use.name().substring((denied ? "shouldNot" : "should").length());
        List<Term> arguments = use.arguments().stream()
                .map(each -> Values.isNamed(each) ? each.last() : each)
                .toList();
        Term first = arguments.isEmpty() ? Term.NOTHING : arguments.get(0);
        if (run.isFunction(first) && (name.isEmpty() || name.equals("BeNull"))) {
            run.invoke(first, List.of(it));
            return it;
        }
        if (name.isEmpty() && first.is(Op.CALL)) {
            name = Library.getter(first.name()).substring("get".length());
            arguments = first.parts().stream()
                    .map(each -> Values.isNamed(each) ? each.last() : each)
                    .toList();
        }
        if (Names.fits(name, "Contain(All|AnyOf|Exactly.*)|BeIn|BeOneOf")
                && (arguments.size() != 1
                        || arguments.get(0).is(Op.LITERAL)
                        || arguments.get(0).is(Op.NEW))) {
            arguments = List.of(Term.list(arguments));
        }
        Term claim = name.equals("Be") && first.is(Op.METHOD, "plusOrMinus")
                ? Term.call("$near", it, first.part(0), first.last())
                : Objects.requireNonNullElse(MATCHERS.apply(name, it, arguments), it.dot("should" + name, arguments));
        Asserts.check(denied ? Folding.not(claim) : claim, run);
        return Names.fits(name, "BeNull|BeInstanceOf|BeTypeOf") ? it : Term.NOTHING;
    }
}
