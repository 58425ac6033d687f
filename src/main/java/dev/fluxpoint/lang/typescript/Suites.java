package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.java.claim.Folding;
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

/** The calls that declare tests, groups and hooks, with their modifiers. */
final class Suites {
    private static final String TESTS = "[xf]?it|x?test|x?specify";
    private static final String GROUPS = "[xf]?describe|x?context|suite";
    private static final String HOOKS = "(before|after)(Each|All)?|setup|teardown|suiteSetup|suiteTeardown";
    private static final String PARAMETERISED = "each|for|skipIf|runIf|if|todoIf|extend|prop";

    private Suites() {}

    static @Nullable Term apply(List<Term> chain, Run run) {
        Term root = chain.get(0);
        Term use = chain.get(chain.size() - 1);
        if (root.is(Op.NAME, "this") || root.is(Op.NAME, Frameworks.CONTEXT.name())) {
            return chain.size() == 2 && use.is(Op.METHOD) ? inside(use, run) : null;
        }
        if (!root.is(Op.NAME) && !root.is(Op.CALL)) {
            return null;
        }
        if (use.is(Op.CALL, "pending")
                && use.parts().size() < 2
                && !run.titles().isEmpty()
                && isReason(use)) {
            run.mark(Marks.off("pending()"));
            return Term.NOTHING;
        }
        boolean declares = Names.fits(root.name(), TESTS + "|" + GROUPS);
        Term function =
                use.arguments().stream().filter(run::isFunction).findFirst().orElse(Term.NOTHING);
        if ((declares || chain.size() == 1) && Names.fits(use.name(), HOOKS) && run.isFunction(function)) {
            run.hook(Names.fits(use.name(), "before.*|.*etup"), function);
            return Term.NOTHING;
        }
        if (!declares || (root.is(Op.CALL) && chain.size() > 1)) {
            return null;
        }
        if (use.is(Op.FIELD) || Names.fits(use.name(), PARAMETERISED)) {
            return use;
        }
        return declaration(chain, function, run);
    }

    private static boolean isReason(Term call) {
        return !call.parts().isEmpty()
                && Literals.string(call.last()) != null
                && call.last().name().contains(" ");
    }

    private static @Nullable Term declaration(List<Term> chain, Term written, Run run) {
        Term use = chain.get(chain.size() - 1);
        Term title = Values.argument(use, 0);
        boolean titled = Literals.string(title) != null || use.arguments().size() > 1;
        boolean group = chain.stream().anyMatch(link -> Names.fits(link.name(), GROUPS));
        if (use.name().equals("step")) {
            return run.invoke(written, List.of());
        }
        if (use.name().equals("configure")) {
            options(title).forEach(run::mark);
            return Term.NOTHING;
        }
        if (Names.fits(use.name(), "use|setTimeout|slow|info")) {
            return Term.NOTHING;
        }
        // Playwright says test.skip(condition, reason) of the test or the group around it.
        if (chain.size() == 2
                && Names.fits(use.name(), "skip|fixme|fail")
                && Literals.string(title) == null
                && !(run.isFunction(written) && !written.equals(title))) {
            return inside(use, run);
        }
        Term function = written;
        for (Term argument : use.arguments()
                .subList(Math.min(1, use.arguments().size()), use.arguments().size())) {
            boolean code = !argument.is(Op.LITERAL) && !Values.isObject(argument);
            function = Values.isNothing(function) && code ? argument : function;
        }
        if ((!titled && !run.isFunction(written)) || (group && chain.size() == 1 && !run.isFunction(function))) {
            return null;
        }
        List<Term> marks = new ArrayList<>();
        chain.forEach(link -> modifier(link, chain.get(0).name(), marks));
        use.arguments().forEach(argument -> marks.addAll(options(argument)));
        if (group) {
            run.group(title, marks, function);
            return Term.NOTHING;
        }
        if (Values.isNothing(function)) {
            marks.add(Marks.off("a test without a body"));
        }
        run.test(title, marks, function);
        return Term.NOTHING;
    }

    private static void modifier(Term link, String root, List<Term> marks) {
        String written = link.name().equals(root) ? root : root + "." + link.name();
        Term first = link.isCall() ? Values.argument(link, 0) : Term.NOTHING;
        switch (link.name()) {
            case "skip", "todo", "fixme", "xit", "xtest", "xspecify", "xdescribe", "xcontext" ->
                marks.add(Marks.off(written));
            case "only", "fit", "fdescribe" -> marks.add(Marks.only(written));
            case "failing", "fails", "fail" -> marks.add(Marks.tolerated("expected to fail"));
            case "skipIf", "todoIf" -> marks.add(Marks.skippedIf(first));
            case "runIf", "if" -> marks.add(Marks.skippedIf(Folding.not(first)));
            case "each" -> marks.add(Marks.rows(List.of(), first));
            case "for" -> marks.add(Marks.rows(List.of(), whole(first)));
            case "prop" -> marks.addAll(Properties.marks(first, Values.argument(link, 1)));
            default -> {}
        }
    }

    /** Rows that each fill one parameter, even if they are lists. */
    private static Term whole(Term rows) {
        return rows.is(Op.ARRAY)
                ? Term.list(rows.parts().stream()
                        .map(row -> Term.list(List.of(row, Frameworks.CONTEXT)))
                        .toList())
                : rows;
    }

    private static List<Term> options(Term options) {
        List<Term> marks = new ArrayList<>();
        for (Term entry : Values.isObject(options) ? options.parts() : List.<Term>of()) {
            if (!Values.isNamed(entry) || Names.fits(entry.last().text(), "false|0|void|null")) {
                continue;
            }
            String name = entry.part(0).name();
            switch (name) {
                case "skip", "todo" ->
                    marks.add(
                            entry.last().is(Op.LITERAL)
                                    ? Marks.off(name + ": " + entry.last())
                                    : Marks.skippedIf(entry.last()));
                case "only" -> marks.add(Marks.only("only: true"));
                case "fails", "expectFailure" -> marks.add(Marks.tolerated("expected to fail"));
                case "retry", "retries" -> marks.add(Marks.tolerated("retries"));
                default -> {}
            }
        }
        return marks;
    }

    /** What a test says of itself while it runs. */
    private static @Nullable Term inside(Term use, Run run) {
        Term first = Values.argument(use, 0);
        switch (use.name()) {
            case "skip", "todo", "fixme" ->
                run.mark(
                        Values.isNothing(first) || Literals.string(first) != null
                                ? Marks.off(use.name() + "()")
                                : Marks.skippedIf(
                                        run.isFunction(first)
                                                ? run.invoke(first, List.of(Frameworks.CONTEXT))
                                                : first));
            case "fail" -> {
                if (use.part(0).is(Op.NAME, Frameworks.CONTEXT.name())) {
                    run.fail();
                } else {
                    run.mark(Marks.tolerated("expected to fail"));
                }
            }
            case "retries" ->
                options(Code.object(List.of(Code.named("retries", first)))).forEach(run::mark);
            case "plan" -> run.counted();
            case "timeout", "slow", "diagnostic", "end" -> {}
            default -> {
                return null;
            }
        }
        return Term.NOTHING;
    }
}
