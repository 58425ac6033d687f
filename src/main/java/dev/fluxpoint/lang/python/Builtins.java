package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Values;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Python's built-in functions and Hypothesis's strategies, in the linker's spelling. */
final class Builtins {
    private static final Table WORDS = Table.of("""
            len/1 = a.size()
            bool/1 = a
            abs/1 = Math.abs(a)
            isinstance/2 = $isA(a, b)
            """);
    private static final Table METHODS = Table.of("""
            startswith/1 = it.startsWith(a)
            endswith/1 = it.endsWith(a)
            """);

    private Builtins() {}

    static @Nullable Term apply(String name, Term use, Run run) {
        if (!use.isCall()) {
            return null;
        }
        if (name.startsWith("st.")) {
            return strategy(use);
        }
        List<Term> arguments = use.arguments();
        if (use.is(Op.METHOD)) {
            return method(use);
        }
        Term first = arguments.isEmpty() ? Term.NOTHING : arguments.get(0);
        boolean lists = !arguments.isEmpty() && arguments.stream().allMatch(each -> each.is(Op.ARRAY));
        return switch (name) {
            case "range" ->
                arguments.size() == 1
                        ? Code.range(Literals.of(0), first)
                        : arguments.size() == 2 ? Code.range(first, use.last()) : null;
            case "list", "tuple" ->
                arguments.isEmpty()
                        ? Term.list(List.of())
                        : lists || first.is(Op.CALL, "bounded") || isComprehension(first) ? first : null;
            case "map", "filter" ->
                arguments.size() == 2 && run.isFunction(first)
                        ? run.invoke(Code.field(use.last(), name), List.of(first))
                        : null;
            case "dict" ->
                !arguments.isEmpty() && arguments.stream().allMatch(Values::isNamed) ? Code.object(arguments) : null;
            case "cast" -> arguments.size() == 2 ? use.last() : null;
            case "zip" -> lists ? zipped(arguments) : null;
            case "enumerate" ->
                lists
                        ? zipped(List.of(
                                Term.list(IntStream.range(0, first.parts().size())
                                        .mapToObj(Literals::of)
                                        .toList()),
                                first))
                        : null;
            case "isinstance" ->
                arguments.size() == 2 && use.last().is(Op.ARRAY)
                        ? use.last().parts().stream()
                                .map(type -> Term.call("$isA", first, type))
                                .reduce((a, b) -> Code.binary(a, "||", b))
                                .orElse(Term.FALSE)
                        : WORDS.apply(name, Term.NOTHING, arguments);
            case "Thread" -> thread(use, run);
            default -> WORDS.apply(name, Term.NOTHING, arguments);
        };
    }

    private static boolean isComprehension(Term value) {
        return value.is(Op.METHOD, "map") || value.is(Op.METHOD, "filter");
    }

    private static @Nullable Term method(Term use) {
        Term holder = use.part(0);
        if (Values.isObject(holder)
                && use.name().equals("items")
                && holder.parts().stream().allMatch(entry -> entry.parts().size() == 2)) {
            return Term.list(holder.parts().stream()
                    .map(entry -> Term.list(List.of(
                            Values.isNamed(entry) ? Code.text(entry.part(0).name()) : entry.part(0), entry.last())))
                    .toList());
        }
        if (use.name().equals("contains") && holder.is(Op.METHOD, "keys")) {
            return holder.part(0).dot("contains", use.arguments());
        }
        return METHODS.apply(use.name(), holder, use.arguments());
    }

    private static Term zipped(List<Term> lists) {
        int size = lists.stream().mapToInt(list -> list.parts().size()).min().orElse(0);
        return Term.list(IntStream.range(0, size)
                .mapToObj(
                        i -> Term.list(lists.stream().map(list -> list.part(i)).toList()))
                .toList());
    }

    /** A failure on another thread is printed, and fails nothing. */
    private static @Nullable Term thread(Term use, Run run) {
        Term target = Values.entry(use, "target");
        Term arguments = Values.entry(use, "args");
        if (target == null || !run.isFunction(target)) {
            return null;
        }
        return Term.call(
                "Thread",
                run.inert(
                        JavaRules.SWALLOWED,
                        () -> run.invoke(target, arguments == null ? List.of() : arguments.parts())));
    }

    /** Bounds become premises, so that wider ones are free and narrower ones are not. */
    private static @Nullable Term strategy(Term use) {
        boolean numeric = use.name().matches("integers|floats|decimals|fractions");
        Term least = numeric
                ? Decorators.argument(use, 0, "min_value")
                : Decorators.argument(use, Integer.MAX_VALUE, "min_size");
        Term most = numeric
                ? Decorators.argument(use, 1, "max_value")
                : Decorators.argument(use, Integer.MAX_VALUE, "max_size");
        if (!numeric && !use.name().matches("text|lists|binary|sets|dictionaries")) {
            return null;
        }
        List<Term> rest = use.arguments().stream()
                .filter(each ->
                        Values.isNamed(each) ? !each.part(0).name().matches("(min|max)_(value|size)") : !numeric)
                .toList();
        boolean unbounded = Values.isNothing(least) || (!numeric && least.is(Op.LITERAL, "0"));
        return Code.bounded(
                Term.of(Op.CALL, use.name(), rest),
                unbounded ? Term.NULL : least,
                Values.isNothing(most) ? Term.NULL : most);
    }
}
