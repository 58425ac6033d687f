package dev.fluxpoint.lang.kotlin;

import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Kotest's properties, and the generators of Kotest and jqwik. */
final class Generators {
    /** What a filter calls the value that it tests. */
    static final Term VALUE = Term.name("$0");

    private Generators() {}

    static Term where(Term generator, Term condition) {
        return generator.dot("filter", Term.of(Op.LAMBDA, "", condition));
    }

    static Term sized(Term generator, Term least, Term most) {
        Term longer =
                least.sameAs(Term.NULL) ? generator : where(generator, Code.binary(VALUE.dot("size"), ">=", least));
        return most.sameAs(Term.NULL) ? longer : where(longer, Code.binary(VALUE.dot("size"), "<=", most));
    }

    static @Nullable Term apply(Term use, Run run) {
        if (Names.fits(use.name(), "checkAll|forAll") && !use.parts().isEmpty() && run.isFunction(use.last())) {
            return use.is(Op.CALL) || use.name().equals("checkAll") ? property(use, run) : null;
        }
        if (!use.is(Op.METHOD)) {
            return null;
        }
        Term root = Values.chain(use).get(0);
        List<Term> arguments = use.arguments().stream()
                .map(each -> Values.isNamed(each) ? each.last() : each)
                .toList();
        if (root.is(Op.NAME, "Arbitraries") && use.name().equals("between") && arguments.size() == 2) {
            return Code.bounded(use.part(0), arguments.get(0), arguments.get(1));
        }
        if (!use.part(0).is(Op.NAME, "Arb") || !Names.fits(use.name(), "int|long|double|float|short|byte|string")) {
            return null;
        }
        Term first = arguments.isEmpty() ? Term.NULL : arguments.get(0);
        boolean upper = use.text().contains("(max");
        Term least = first.is(Op.CALL, "bounded") ? first.part(1) : upper ? Term.NULL : first;
        Term most = first.is(Op.CALL, "bounded")
                ? first.last()
                : upper ? first : arguments.size() > 1 ? arguments.get(1) : Term.NULL;
        Term base = Term.name(Library.getter(use.name()).substring("get".length()));
        return use.name().equals("string") ? sized(base, least, most) : Code.bounded(base, least, most);
    }

    private static Term property(Term use, Run run) {
        List<Term> sources = new ArrayList<>();
        List<Term> marks = new ArrayList<>(List.of(Marks.runs(Literals.of(1000))));
        for (Term each : use.parts().subList(0, use.parts().size() - 1)) {
            Term value = Values.isNamed(each) ? each.last() : each;
            if (Values.isNamed(each) && each.part(0).name().equals(Operands.TYPE)) {
                Stream.of(value.name().split(",", -1)).forEach(type -> sources.add(Term.name(type)));
            } else if (Literals.number(value) != null) {
                marks.add(Marks.runs(value));
            } else if (value.is(Op.NEW, "PropTestConfig")) {
                value.parts().stream()
                        .filter(Values::isNamed)
                        .forEach(
                                setting -> Annotations.attribute(setting.part(0).name(), setting.last(), marks));
            } else {
                sources.add(value);
            }
        }
        if (!sources.isEmpty() && sources.stream().allMatch(source -> source.is(Op.ARRAY))) {
            boolean table =
                    sources.size() == 1 && sources.get(0).parts().stream().allMatch(row -> row.is(Op.ARRAY));
            run.forEach(table ? sources.get(0) : Term.list(sources), use.last(), true);
            return Term.NOTHING;
        }
        marks.forEach(run::mark);
        run.forAll(sources, run.function(sources.size(), values -> {
            Term verdict = run.invoke(use.last(), values);
            if (use.name().equals("forAll") && !Values.isNothing(verdict)) {
                run.check(verdict);
            }
            return Term.NOTHING;
        }));
        return Term.NOTHING;
    }
}
