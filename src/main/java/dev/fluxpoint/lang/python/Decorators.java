package dev.fluxpoint.lang.python;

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
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns decorators and {@code pytestmark} into {@link Marks}. */
final class Decorators {
    /** Gives the marks of a test, from its decorators and the names of its parameters. */
    static final String MARKS = "$marks";

    static final String MARK_ALL = "$markAll";
    /** Runs a function that {@code given} decorates inside a test. */
    static final String PROPERTY = "$property";
    /** Starts the name of the variable that holds a fixture's {@code params} and its function. */
    static final String PARAMS = "$params_";

    private static final String DECLARING = "pytest\\.(mark\\.\\w+|param)|unittest\\.(skip\\w*|expectedFailure)"
            + "|hypothesis\\.(given|example|settings|seed)|(parameterized\\.)?expand|flaky";
    private static final int USUAL_EXAMPLES = 100;

    private final Run run;
    private final List<String> parameters;
    private final List<Term> marks = new ArrayList<>();
    /** The parameters that Hypothesis fills. */
    private final List<String> drawn = new ArrayList<>();

    private Decorators(Run run, List<String> parameters) {
        this.run = run;
        this.parameters = parameters;
    }

    static @Nullable Term apply(String name, Term use, Run run) {
        switch (name) {
            case MARKS -> {
                return Term.list(new Decorators(
                                run,
                                use.last().parts().stream().map(Values::plain).toList())
                        .of(use.part(0)));
            }
            case MARK_ALL -> new Decorators(run, List.of()).of(use.part(0)).forEach(run::mark);
            case PROPERTY -> {
                List<Term> marks = new Decorators(run, List.of()).of(use.part(0));
                marks.stream().filter(mark -> mark.is(Op.CALL, "$runs")).forEach(run::mark);
                run.forAll(
                        marks.stream()
                                .filter(mark -> mark.is(Op.CALL, "$generated"))
                                .map(Term::last)
                                .toList(),
                        use.last());
            }
            default -> {
                return name.matches(DECLARING) ? use : null;
            }
        }
        return Term.NOTHING;
    }

    private List<Term> of(Term given) {
        List<Term> decorators = given.is(Op.ARRAY) ? given.parts() : List.of(given);
        decorators.stream()
                .filter(each -> Pytest.dotted(each).equals("hypothesis.given"))
                .forEach(this::given);
        decorators.forEach(this::add);
        for (String parameter : parameters) {
            Term table = run.lookup(PARAMS + parameter);
            boolean overridden = marks.stream()
                    .anyMatch(mark -> mark.is(Op.CALL, "$rows") && mark.part(0).has(Code.text(parameter)::sameAs));
            if (table.is(Op.ARRAY) && table.part(0).is(Op.ARRAY) && !overridden) {
                List<Term> values = new ArrayList<>();
                for (Term row : rows(table.part(0), 1).parts()) {
                    Term request = Code.named("request", Code.object(List.of(Code.named("param", row))));
                    Term value = run.inert(JavaRules.UNREACHED, () -> run.invoke(table.last(), List.of(request)));
                    values.add(value.has(row::sameAs) ? value : Term.call(parameter, row));
                }
                marks.add(Marks.rows(List.of(parameter), Term.list(values)));
            }
        }
        return marks;
    }

    private void add(Term decorator) {
        String name = Pytest.dotted(decorator);
        Term use = decorator.isCall() ? decorator : Term.call(name);
        Term first = argument(use, 0, "condition");
        switch (name.replaceFirst("^pytest\\.", "")) {
            case "mark.skip", "unittest.skip" -> marks.add(Marks.off("@" + name));
            case "mark.skipif", "unittest.skipIf" ->
                marks.add(Marks.skippedIf(Values.isNothing(first) ? Term.TRUE : condition(first)));
            case "unittest.skipUnless" -> marks.add(Marks.skippedIf(Folding.not(first)));
            case "mark.xfail", "unittest.expectedFailure" -> expectedFailure(use, first, name.startsWith("unittest"));
            case "mark.flaky", "flaky", "retry" -> marks.add(Marks.tolerated("@flaky"));
            case "mark.timeout" ->
                marks.add(Marks.timeout(Folding.binary(argument(use, 0, "timeout"), "*", Literals.of(1000))));
            case "mark.repeat" -> marks.add(Marks.runs(first));
            case "mark.parametrize" -> parametrize(argument(use, 0, "argnames"), argument(use, 1, "argvalues"));
            case "parameterized.expand", "expand" -> marks.add(Marks.rows(List.of(), first));
            case "hypothesis.example" -> example(use);
            case "hypothesis.settings" -> settings(use);
            case "hypothesis.seed" -> marks.add(Marks.hatch(JavaRules.FEWER_RUNS, "a fixed seed"));
            default -> {
                if (name.startsWith("pytest.mark.")) {
                    marks.add(Marks.tag(Discovery.MARKER + decorator.name()));
                } else if (name.matches("(?i)(.*\\.)?(skip\\w*|requires?_\\w+|xfail\\w*)")) {
                    marks.add(Marks.skippedIf(decorator));
                }
            }
        }
    }

    /** A condition in a string is code that pytest evaluates. */
    private static Term condition(Term given) {
        String code = Literals.string(given);
        return code == null || code.equals("True") ? given : Term.call("eval", given);
    }

    private void expectedFailure(Term use, Term condition, boolean strict) {
        if (Folding.isFalse(condition)) {
            return;
        }
        boolean always = Values.isNothing(condition) || Folding.isTrue(condition);
        marks.add(Marks.tolerated("expected to fail" + (always ? "" : " if " + condition.text())));
        if (!strict && !Folding.isTrue(argument(use, Integer.MAX_VALUE, "strict"))) {
            marks.add(Marks.tolerated("free to pass or to fail"));
        }
        if (Folding.isFalse(argument(use, Integer.MAX_VALUE, "run"))) {
            marks.add(Marks.off("xfail(run=False)"));
        }
    }

    static Term argument(Term call, int position, String keyword) {
        Term named = Values.entry(call, keyword);
        return named != null ? named : Values.argument(call, position);
    }

    private void parametrize(Term names, Term table) {
        List<String> columns = names.is(Op.ARRAY)
                ? names.parts().stream().map(Values::plain).toList()
                : Stream.of(Values.plain(names).split(",")).map(String::strip).toList();
        Term rows = rows(table, columns.size());
        if (names.is(Op.ARRAY) && columns.size() == 1 && rows.is(Op.ARRAY)) {
            rows = Term.list(rows.parts().stream()
                    .map(row -> row.is(Op.ARRAY) && row.parts().size() == 1 ? row.part(0) : row)
                    .toList());
        }
        marks.add(Marks.rows(columns, rows));
    }

    /** The rows that count: without {@code pytest.param}, and without those that it may skip or expects to fail. */
    private Term rows(Term table, int width) {
        if (!table.is(Op.ARRAY)) {
            return table;
        }
        List<Term> rows = new ArrayList<>();
        for (Term row : table.parts()) {
            if (!Pytest.dotted(row).equals("pytest.param")) {
                rows.add(row);
                continue;
            }
            List<Term> own = new Decorators(run, List.of()).of(argument(row, Integer.MAX_VALUE, "marks"));
            if (own.stream().noneMatch(mark -> Names.fits(mark.name(), "\\$(off|skippedIf|hatch)"))) {
                rows.add(width == 1 ? Values.argument(row, 0) : Term.list(Values.positional(row)));
            }
        }
        return Term.list(rows);
    }

    /** Strategies without a keyword fill the last parameters. */
    private void given(Term use) {
        List<Term> positional = Values.positional(use);
        int first = parameters.size() - positional.size();
        for (int i = 0; i < positional.size(); i++) {
            drawn.add(first < 0 ? "" : parameters.get(first + i));
            marks.add(Marks.generated(drawn.get(i), positional.get(i)));
        }
        for (Term named : use.arguments().stream().filter(Values::isNamed).toList()) {
            drawn.add(named.part(0).name());
            marks.add(Marks.generated(named.part(0).name(), named.last()));
        }
        marks.add(Marks.runs(Literals.of(USUAL_EXAMPLES)));
    }

    private void example(Term use) {
        List<Term> cells = IntStream.range(0, drawn.size())
                .mapToObj(i -> argument(use, i, drawn.get(i)))
                .toList();
        marks.add(Marks.rows(drawn, Term.list(List.of(cells.size() == 1 ? cells.get(0) : Term.list(cells)))));
    }

    private void settings(Term use) {
        for (Term setting : use.arguments().stream().filter(Values::isNamed).toList()) {
            String key = setting.part(0).name();
            String value = setting.last().text();
            if (key.equals("max_examples")) {
                marks.add(Marks.runs(setting.last()));
            } else if ((key.equals("phases")
                            && setting.last().is(Op.ARRAY)
                            && !(value.contains("generate") && value.contains("explicit")))
                    || (key.equals("derandomize") && value.equals("true"))
                    || (key.equals("suppress_health_check")
                            && value.matches(".*filter_too_much.*|.*HealthCheck(\\.all\\(\\)|\\))?"))) {
                marks.add(Marks.hatch(JavaRules.FEWER_RUNS, key + "=" + value));
            }
        }
    }
}
