package dev.fluxpoint.lang.kotlin;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.claim.Vocabulary;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The chains of AssertJ, Truth and assertk, and Hamcrest's matchers, in the words that Java's are read with. */
final class Fluent {
    /** The type of soft assertions that nobody collects. */
    static final String UNCOLLECTED = "UncollectedAssertions";

    /** A chain's value so far. Its parts: the subject, how the chain began, then what a comparison is to ignore. */
    private static final String OPEN = "$asserting";

    private static final String CHECKED = "$asserted";
    private static final Term PLAIN = Term.name("plain");
    private static final Term SOFT = Term.name("uncollected");
    private static final Term ASSUMED = Term.name("assumed");

    private Fluent() {}

    static boolean isUnfinished(Term value) {
        return value.is(Op.CALL, OPEN);
    }

    static @Nullable Term apply(Term use, Run run) {
        if (use.is(Op.METHOD) && (use.part(0).is(Op.CALL, OPEN) || use.part(0).is(Op.CALL, CHECKED))) {
            return step(use.part(0), use, run);
        }
        if (!use.isCall()) {
            return null;
        }
        List<Term> arguments = use.arguments();
        Term first = Values.argument(use, 0);
        Term mode = use.is(Op.METHOD) && use.part(0).is(Op.NEW, UNCOLLECTED) ? SOFT : PLAIN;
        switch (use.name()) {
            case "assertThat", "assumeThat" -> {
                if (arguments.size() < 2) {
                    return Term.call(OPEN, first, use.name().equals("assumeThat") ? ASSUMED : mode);
                }
                Asserts.check(Vocabulary.matcher(use.last(), arguments.get(arguments.size() - 2)), run);
                return Term.NOTHING;
            }
            case "assertThatThrownBy", "assertFailure" -> {
                Term thrown = run.thrown(first);
                run.check(Folding.binary(thrown, "!=", Term.NULL));
                return Term.call(CHECKED, thrown, mode);
            }
            case "catchThrowable" -> {
                return run.thrown(first);
            }
            case "assertThatCode" -> {
                return Term.call(OPEN, run.thrown(first), mode);
            }
            case "assertSoftly" -> {
                return arguments.isEmpty()
                        ? null
                        : run.invoke(use.last(), arguments.size() > 1 ? List.of(first) : List.of(Term.name("softly")));
            }
            case "isThrownBy" -> {
                Term start = use.part(0);
                Term thrown = run.thrown(first);
                Term type = start.parts().isEmpty() ? Term.name(start.name().replace("assertThat", "")) : start.last();
                run.check(Term.call("$isA", thrown, type));
                return Term.call(CHECKED, thrown, mode);
            }
            default -> {
                return use.is(Op.CALL) && Names.fits(use.name(), "assertThat(ExceptionOfType|\\w+Exception)")
                        ? use
                        : null;
            }
        }
    }

    private static Term step(Term chain, Term use, Run run) {
        String name = use.name();
        Term it = chain.part(0);
        List<Term> arguments = use.arguments().stream()
                .map(each -> Values.isNamed(each) ? each.last() : each)
                .toList();
        List<Term> parts = new ArrayList<>(chain.parts());
        if (Names.fits(
                name, "as|describedAs|withFailMessage|overridingErrorMessage|usingRecursiveComparison|inOrder")) {
            return chain;
        }
        if (name.startsWith("ignoring")) {
            parts.addAll(arguments.isEmpty() ? List.of(Term.name(name)) : arguments);
            return chain.with(parts);
        }
        if (Names.fits(name, "satisfies|allSatisfy") && arguments.size() == 1 && run.isFunction(arguments.get(0))) {
            run.forEach(name.equals("satisfies") ? Term.list(List.of(it)) : it, arguments.get(0), false);
            return Term.of(Op.CALL, CHECKED, parts);
        }
        Term next = name.equals("extracting") ? it.dot("map", arguments) : Vocabulary.navigation(name, it, arguments);
        if (next != null) {
            parts.set(0, next);
            return Term.of(Op.CALL, OPEN, parts);
        }
        Term claim = name.equals("doesNotThrowAnyException") && it.is(Op.CALL, Values.THROWN)
                ? Term.call("$completes", it.last())
                : Vocabulary.verb(name, it, arguments);
        if (parts.size() > 2 && name.equals("isEqualTo") && !arguments.isEmpty()) {
            List<Term> compared = new ArrayList<>(List.of(it, arguments.get(0)));
            compared.addAll(parts.subList(2, parts.size()));
            claim = Term.of(Op.CALL, "$equalExcept", compared);
        }
        state(claim, chain.part(1), run);
        return Term.of(Op.CALL, CHECKED, parts);
    }

    private static void state(Term claim, Term mode, Run run) {
        if (mode.sameAs(ASSUMED)) {
            run.mark(Marks.skippedIf(Folding.not(claim)));
        } else if (mode.sameAs(SOFT)) {
            run.inert(JavaRules.SWALLOWED, () -> {
                run.check(claim);
                return Term.NOTHING;
            });
        } else {
            Asserts.check(claim, run);
        }
    }
}
