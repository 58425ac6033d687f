package dev.fluxpoint.lang.kotlin;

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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Kotlin's own library, spelt as Java would say the same. */
final class Library {
    private static final String LISTS =
            "(mutableL|l|arrayL)istOf|(\\w+A|a)rrayOf|sequenceOf|empty(List|Array|Sequence)|row|arguments";
    private static final String RUNNERS =
            "run|runTest|runBlocking\\w*|withContext|coroutineScope|withTimeout|lazy|withClue"
                    + "|assertAll|assertDoesNotThrow|shouldNotThrow\\w*|eventually|"
                    + "(coV|v)erify(All|Order|Sequence)?";
    private static final Table METHODS = Table.of("""
            first/0 single/0 = it.get(0)
            count/0 = it.size()
            isNotEmpty/0 = it.size() > 0
            not/0 = !it
            to/1 = {it, a}
            elementAt/1 getValue/1 = it.get(a)
            toMutableList/0 asSequence/0 asList/0 toTypedArray/0 toLong/0 getOrThrow/0 = it
            """);

    private Library() {}

    static String getter(String property) {
        return Names.fits(property, "is[A-Z].*|")
                ? property
                : "get" + Character.toUpperCase(property.charAt(0)) + property.substring(1);
    }

    static Term property(Term target, String name) {
        if (target.is(Op.ARRAY) && target.parts().size() == 2 && Names.fits(name, "first|second|key|value")) {
            return target.part(Names.fits(name, "first|key") ? 0 : 1);
        }
        return switch (name) {
            case "size", "length" -> target.dot("size");
            case "keys" -> target.dot("keySet");
            case "values", "ordinal" -> target.dot(name);
            default -> target.dot(getter(name));
        };
    }

    static @Nullable Term apply(Term use, Run run) {
        if (use.is(Op.FIELD)) {
            if (use.part(0).is(Op.NAME, Code.RECEIVER)) {
                return run.lookup(use.name());
            }
            boolean kept = Names.isCapitalized(use.name())
                    || use.name().equals("class")
                    || use.has(part -> part.is(Op.HANDLE));
            return kept ? null : property(use.part(0), use.name());
        }
        if (use.is(Op.NEW)) {
            return creation(use, run);
        }
        return use.is(Op.METHOD) ? method(use, run) : call(use, run);
    }

    private static @Nullable Term creation(Term use, Run run) {
        if (use.name().equals("Thread") && use.parts().stream().anyMatch(run::isFunction)) {
            return elsewhere(use, run);
        }
        if (Names.fits(use.name(), "Pair|Triple")) {
            return Term.list(use.parts());
        }
        return Names.fits(use.name(), "Executable|ThrowingCallable")
                        && use.parts().size() == 1
                ? use.last()
                : null;
    }

    /** A failure on another thread fails no test. */
    private static Term elsewhere(Term use, Run run) {
        use.arguments().stream()
                .filter(run::isFunction)
                .forEach(work -> run.inert(JavaRules.SWALLOWED, () -> run.invoke(work, List.of())));
        return Term.call("thread");
    }

    private static @Nullable Term call(Term use, Run run) {
        String name = use.name();
        Term first = Values.argument(use, 0);
        Term last = use.parts().isEmpty() ? Term.NOTHING : use.last();
        if (Names.fits(name, LISTS)) {
            return Term.list(use.parts());
        }
        if (Names.fits(name, "(mutableS|s|hashS)etOf|emptySet")) {
            return Term.of(Op.ARRAY, Folding.SET, use.parts());
        }
        if (Names.fits(name, "(mutableM|m|linkedM)apOf") && use.parts().stream().allMatch(part -> part.is(Op.ARRAY))) {
            return Term.call("mapOf", Term.list(use.parts()));
        }
        if (Names.fits(name, RUNNERS) && use.parts().stream().anyMatch(run::isFunction)) {
            Term result = Term.NOTHING;
            for (Term work : use.parts()) {
                result = run.isFunction(work) ? run.invoke(work, List.of()) : result;
            }
            return result;
        }
        if (run.isFunction(last)) {
            switch (name) {
                case "with" -> {
                    return run.invoke(last, List.of(first));
                }
                case "runCatching" -> {
                    return Term.call("caught", run.inert(JavaRules.SWALLOWED, () -> run.thrown(last)));
                }
                case "thread" -> {
                    return elsewhere(use, run);
                }
                case "repeat" -> {
                    run.forEach(Code.range(Literals.of(0), first), last, false);
                    return Term.NOTHING;
                }
                default -> {}
            }
        }
        Term receiver = run.lookup(Code.RECEIVER);
        boolean member = !receiver.is(Op.NAME, Code.RECEIVER)
                && !receiver.is(Op.HANDLE)
                && !Names.fits(name, "\\$.*|unset|assert.*|println");
        return member ? run.invoke(Code.field(receiver, name), use.parts()) : null;
    }

    private static @Nullable Term method(Term use, Run run) {
        Term receiver = use.part(0);
        Term first = Values.argument(use, 0);
        if (run.isFunction(first)) {
            return withFunction(use, receiver, first, run);
        }
        if (receiver.is(Op.NAME, "Arguments")
                || (use.name().equals("exceptionOrNull") && receiver.is(Op.CALL, "caught"))) {
            return receiver.is(Op.NAME) ? Term.list(use.arguments()) : receiver.last();
        }
        if (Names.fits(use.name(), "rangeTo|until") && use.parts().size() == 2) {
            return Code.range(
                    receiver, use.name().equals("until") ? first : Folding.binary(first, "+", Literals.of(1)));
        }
        if (use.name().equals("contains") && Values.isRange(receiver)) {
            return Values.within(first, receiver);
        }
        if (Names.fits(use.name(), "trimIndent|trimMargin") && Literals.string(receiver) != null) {
            return Code.text(trimmed(Values.plain(receiver), use.name().equals("trimMargin")));
        }
        Term known = METHODS.apply(use.name(), receiver, use.arguments());
        Term folded = known != null ? known : Folding.fold(use);
        return folded.equals(use) ? null : folded;
    }

    private static String trimmed(String text, boolean margin) {
        String inner = text.replaceFirst("^[ \\t]*\n", "").replaceFirst("\n[ \\t]*\\z", "");
        return margin ? inner.replaceAll("(?m)^[ \\t]*\\|", "") : inner.stripIndent();
    }

    private static @Nullable Term withFunction(Term use, Term receiver, Term function, Run run) {
        switch (use.name()) {
            case "let", "run", "use", "asClue" -> {
                return run.invoke(function, List.of(receiver));
            }
            case "also", "apply" -> {
                return run.invoke(
                        run.function(1, held -> {
                            run.invoke(function, held);
                            return held.get(0);
                        }),
                        List.of(receiver));
            }
            case "forAll" -> {
                run.forEach(receiver, function, run.arity(function) > 1);
                return Term.NOTHING;
            }
            default -> {
                boolean detached =
                        receiver.is(Op.NAME, "GlobalScope") && use.name().equals("launch");
                return detached ? elsewhere(use, run) : null;
            }
        }
    }
}
