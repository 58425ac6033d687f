package dev.fluxpoint.lang.kotlin;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Values;
import dev.fluxpoint.ratchet.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** MockK and Mockito: what is verified, and which values are only a mock's own answers. */
final class Mocks {
    /** Its parts: a call, then the counts of the block around it. */
    static final String VERIFIED = "$verified";

    private static final String VERIFYING = "$verifying";
    private static final Term ANY = Term.name(Relation.ANYTHING);
    private static final Term ONE = Literals.of(1);
    private static final Term NONE = Literals.of(0);

    private Mocks() {}

    static boolean isUnfinished(Term value) {
        return value.is(Op.CALL, VERIFYING);
    }

    static boolean isAnswer(Term value) {
        return value.is(Op.METHOD) && value.part(0).is(Op.CALL, "mock");
    }

    static @Nullable Term apply(Term use, Run run) {
        Term first = use.isCall() ? Values.argument(use, 0) : Term.NOTHING;
        if (use.is(Op.METHOD) && use.part(0).is(Op.CALL, VERIFYING)) {
            Term pending = use.part(0);
            return called(pending.part(0).dot(use.name(), use.arguments()), pending.part(1), pending.part(2), run);
        }
        if (!use.is(Op.CALL)) {
            return null;
        }
        switch (use.name()) {
            case "mockk" -> {
                if (Folding.isTrue(Objects.requireNonNullElse(Values.entry(use, "relaxed"), Term.FALSE))) {
                    run.mark(Marks.caveat(JavaRules.LENIENT, "relaxed = true"));
                }
                use.parts().stream().filter(run::isFunction).forEach(stubs -> run.invoke(stubs, List.of()));
                Term type = Values.entry(use, Operands.TYPE);
                return type == null ? Term.call("mock") : Term.call("mock", Code.field(type, "class"));
            }
            case "lenient" -> {
                run.mark(Marks.hatch(JavaRules.LENIENT, "lenient"));
                return use;
            }
            case VERIFIED -> {
                Term exactly = Values.entry(use, "exactly");
                boolean never = Folding.isTrue(Objects.requireNonNullElse(Values.entry(use, "inverse"), Term.FALSE));
                Term least = Objects.requireNonNullElse(Values.entry(use, "atLeast"), ONE);
                Term most = Objects.requireNonNullElse(Values.entry(use, "atMost"), ANY);
                return never
                        ? called(first, NONE, NONE, run)
                        : called(first, exactly != null ? exactly : least, exactly != null ? exactly : most, run);
            }
            case "verify" -> {
                return use.parts().isEmpty() || run.isFunction(use.last())
                        ? null
                        : verifying(first, Values.argument(use, 1));
            }
            case "confirmVerified", "verifyNoMoreInteractions", "verifyNoInteractions" -> {
                use.parts()
                        .forEach(mock -> run.check(
                                Term.call(use.name().equals("verifyNoInteractions") ? "unused" : "exhausted", mock)));
                return Term.NOTHING;
            }
            default -> {
                return null;
            }
        }
    }

    private static Term verifying(Term mock, Term mode) {
        Term count = mode.is(Op.CALL) && !mode.parts().isEmpty() ? mode.last() : ONE;
        return switch (mode.name()) {
            case "never" -> Term.call(VERIFYING, mock, NONE, NONE);
            case "atLeast", "atLeastOnce" -> Term.call(VERIFYING, mock, count, ANY);
            case "atMost", "atMostOnce" -> Term.call(VERIFYING, mock, NONE, count);
            case "times" -> Term.call(VERIFYING, mock, count, count);
            default -> Term.call(VERIFYING, mock, ONE, ONE);
        };
    }

    private static Term called(Term call, Term least, Term most, Run run) {
        if (!call.is(Op.METHOD)) {
            return Term.NOTHING;
        }
        List<Term> parts = new ArrayList<>(List.of(Code.field(call.part(0), call.name()), least, most));
        for (Term each : call.arguments()) {
            Term argument = Values.isNamed(each) ? each.last() : each;
            boolean free = argument.is(Op.CALL) && Names.fits(argument.name(), "any\\w*|capture|allAny");
            parts.add(
                    free
                            ? ANY
                            : argument.is(Op.CALL, "eq") && !argument.parts().isEmpty() ? argument.part(0) : argument);
        }
        run.check(least.sameAs(NONE) && most.sameAs(ANY) ? Term.TRUE : Term.of(Op.CALL, "$called", parts));
        return Term.NOTHING;
    }
}
