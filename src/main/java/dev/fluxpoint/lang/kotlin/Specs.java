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
import org.jspecify.annotations.Nullable;

/** Kotest's styles of declaring tests, and JUnit's dynamic tests. */
final class Specs {
    private static final String TESTS = "[xf]?(test|it|should|[tT]hen|expect|scenario)|dynamicTest";
    private static final String GROUPS = "[xf]?(context|describe|[gG]iven|[wW]hen|[aA]nd|feature)";

    private Specs() {}

    static @Nullable Term apply(Term use, Run run) {
        Term body = use.isCall() && !use.parts().isEmpty() ? use.last() : Term.NOTHING;
        if (use.is(Op.CALL, "table")) {
            return Term.list(
                    use.parts().stream().filter(row -> row.is(Op.ARRAY)).toList());
        }
        if (!run.isFunction(body)) {
            boolean opens = use.is(Op.CALL)
                    && use.parts().size() == 1
                    && Names.fits(use.name(), TESTS + "|" + GROUPS)
                    && Literals.string(body) != null;
            return opens ? use : Generators.apply(use, run);
        }
        if (use.is(Op.CALL) && Names.fits(use.name(), "(before|after)(Test|Each|Any|Spec|Container|Invocation)")) {
            run.hook(use.name().startsWith("before"), body);
            return Term.NOTHING;
        }
        if (use.is(Op.CALL) && Names.fits(use.name(), "with(Data|Tests|Its|Shoulds|Contexts)")) {
            List<Term> rows = new ArrayList<>(Values.positional(use));
            rows.removeIf(run::isFunction);
            Term all = rows.size() == 1 ? rows.get(0) : Term.list(rows);
            run.forEach(
                    all,
                    run.function(1, row -> {
                        run.test(
                                Code.text(use.name()),
                                List.of(Marks.rows(List.of(), Term.list(List.of(Term.list(row))))),
                                body);
                        return Term.NOTHING;
                    }),
                    false);
            return Term.NOTHING;
        }
        boolean configured = use.is(Op.METHOD, "config");
        Term head = configured ? use.part(0) : use;
        List<Term> marks = new ArrayList<>();
        if (configured) {
            use.parts().stream()
                    .filter(Values::isNamed)
                    .forEach(each -> Annotations.attribute(each.part(0).name(), result(each.last(), run), marks));
        }
        if (configured && isText(head)) {
            return declare("", head, marks, body, run);
        }
        if (head.is(Op.METHOD) && Names.fits(head.name(), "invoke|should|When|when") && isText(head.part(0))) {
            return declare(head.name().equals("invoke") ? "" : "context", head.part(0), marks, body, run);
        }
        boolean declares = (head.is(Op.CALL) || head.name().equals("dynamicTest"))
                && Names.fits(head.name(), TESTS + "|" + GROUPS)
                && head.arguments().size() == (configured ? 1 : 2);
        return declares ? declare(head.name(), head.arguments().get(0), marks, body, run) : Generators.apply(use, run);
    }

    private static Term result(Term value, Run run) {
        return run.isFunction(value) ? run.invoke(value, List.of()) : value;
    }

    private static boolean isText(Term value) {
        return Literals.string(value) != null
                || (value.is(Op.BINARY, "+") && value.parts().stream().anyMatch(Specs::isText));
    }

    private static Term declare(String keyword, Term title, List<Term> marks, Term body, Run run) {
        String text = Values.plain(title);
        if (keyword.startsWith("x") || text.startsWith("!")) {
            marks.add(Marks.off(keyword.startsWith("x") ? keyword : "!"));
        }
        if (text.startsWith("f:") || (keyword.startsWith("f") && !keyword.equals("feature"))) {
            marks.add(Marks.only("f:"));
        }
        if (Names.fits(keyword, GROUPS)) {
            run.group(title, marks, body);
        } else {
            run.test(title, marks, body);
        }
        return Term.NOTHING;
    }
}
