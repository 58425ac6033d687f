package dev.fluxpoint.lang.java.run;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.java.model.Annotation;
import dev.fluxpoint.lang.java.model.Kinds;
import dev.fluxpoint.lang.java.model.Member;
import dev.fluxpoint.lang.java.run.Rows.Row;
import dev.fluxpoint.ratchet.Claim;
import dev.fluxpoint.ratchet.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Runs one test from its set-up to its tear-down, once for each row of its inputs. */
final class Rehearsal {
    /** Past this many combinations of a class's rows with a method's, the class's are not told apart. */
    private static final int MOST_RUNS = 5000;

    final List<Claim> claims = new ArrayList<>();
    final Map<String, Integer> actions = new HashMap<>();

    private final Run run;
    private final Discovery.Test test;
    private final Fixture fixture;
    private final Member method;

    Rehearsal(Run run, Discovery.Test test, Fixture fixture) {
        this.run = run;
        this.test = test;
        this.fixture = fixture;
        this.method = test.method();
        List<Row> own = methodRows();
        List<Row> outer = classRows();
        for (Row classRow : outer.size() * own.size() > MOST_RUNS ? List.of(unknownRow()) : outer) {
            for (Row row : own) {
                run.restart();
                within(classRow, () -> within(row, () -> once(classRow, row)));
                run.chains.close();
                run.mocks.close();
                claims.addAll(Claims.of(run));
                run.trace.events.stream()
                        .filter(Event::completes)
                        .forEach(event -> actions.merge(event.term().text(), 1, Integer::sum));
            }
        }
        Set<List<Step>> live =
                claims.stream().filter(Claim::live).map(Rehearsal::way).collect(Collectors.toSet());
        claims.replaceAll(claim -> !claim.live() && live.contains(way(claim)) ? claim.inertOnlyHere() : claim);
    }

    /** The way to a claim, whichever row it is made for. */
    private static List<Step> way(Claim claim) {
        return claim.trail().stream().filter(step -> !step.input()).toList();
    }

    private Row unknownRow() {
        return new Row(List.of(), List.of(), "", method.site());
    }

    private List<Row> methodRows() {
        Rows rows = new Rows(run, method.parameters());
        List<Row> found = test.annotations().stream()
                .flatMap(source -> rows.of(source).stream())
                .toList();
        boolean sourced = test.annotations().stream()
                .anyMatch(each -> Names.fits(each.name(), "(Value|Csv|CsvFile|Enum|Method|Field)Source|FromData")
                        || each.value("dataProvider") != null);
        if (!found.isEmpty() || sourced) {
            return found;
        }
        List<Term> values = new ArrayList<>();
        List<Term> premises = new ArrayList<>();
        for (Member.Parameter parameter : method.parameters()) {
            List<Annotation> annotations = run.world.program.expanded(method.annotations(parameter));
            if (annotations.stream().anyMatch(annotation -> annotation.is("ForAll"))) {
                values.add(run.trace.identify(
                        Term.name("forAll" + (values.size() + 1) + "<" + run.evaluation.type(parameter.type()) + ">")));
                premises.addAll(new Arbitraries(run).premises(values.get(values.size() - 1), annotations, rows));
            } else {
                boolean mock = annotations.stream().anyMatch(annotation -> annotation.is("Mock"));
                Term unknown = run.store.unknown(parameter.type());
                boolean supplied = !test.annotations().isEmpty()
                        && Names.fits(test.annotations().get(0).name(), "(Parameterized|Cartesian|Fuzz)Test|Theory");
                values.add(
                        mock
                                ? run.trace.identify(run.mocks.mockOf(parameter.type()))
                                : supplied ? Term.call("each", unknown) : unknown);
            }
        }
        return List.of(new Row(values, premises, "", method.site()));
    }

    private List<Row> classRows() {
        List<Member.Parameter> parameters = new ArrayList<>();
        test.type().members(Kinds.CONSTRUCTOR).stream()
                .limit(1)
                .forEach(constructor -> parameters.addAll(constructor.parameters()));
        fixture.fields.stream()
                .filter(field -> field.has("Parameter"))
                .forEach(field -> parameters.add(new Member.Parameter(field.type(), field.name())));
        Rows rows = new Rows(run, parameters);
        List<Row> found = new ArrayList<>();
        fixture.rowProviders.forEach(provider -> found.addAll(rows.from(provider)));
        if (fixture.annotations.stream().anyMatch(annotation -> annotation.is("ParameterizedClass"))) {
            fixture.annotations.forEach(source -> found.addAll(rows.of(source)));
        }
        return found.isEmpty() ? List.of(unknownRow()) : found;
    }

    private Term within(Row row, Supplier<Term> code) {
        Supplier<Term> bounded = () -> run.trace.given(row.premises(), code);
        return row.label().isEmpty()
                ? bounded.get()
                : run.trace.through(new Step(row.site(), row.label(), true), bounded);
    }

    private Term once(Row classRow, Row row) {
        inject(classRow.values());
        for (Member setUp : fixture.before) {
            run.trace.apart(
                    () -> perform(setUp, setUp.name().equals(Kinds.CONSTRUCTOR) ? classRow.values() : List.of()));
        }
        int moment = run.trace.events.size();
        int claimed = run.trace.drafts.size();
        body(row.values());
        if (run.trace.drafts.subList(claimed, run.trace.drafts.size()).stream()
                .allMatch(draft -> draft.inert != null)) {
            smokeTest(moment, run.trace.drafts.size() == claimed);
        }
        fixture.after.forEach(tearDown -> run.trace.apart(() -> perform(tearDown, List.of())));
        return Term.NOTHING;
    }

    private void inject(List<Term> values) {
        for (Member field : fixture.fields) {
            for (Annotation annotation : field.annotations()) {
                Term position = annotation.value("value");
                int index = position == null || !Names.fits(position.name(), "\\d{1,3}")
                        ? 0
                        : Integer.parseInt(position.name());
                if (annotation.is("Parameter") && index < values.size()) {
                    run.store.write(run.store.field(field, null), values.get(index));
                }
            }
        }
    }

    private Term perform(Member member, List<Term> arguments) {
        return run.calls.helpers.perform(member, run.calls.selfFor(member.owner()), null, arguments, Use.VALUE);
    }

    private void body(List<Term> arguments) {
        Annotation mark =
                test.annotations().isEmpty() ? null : test.annotations().get(0);
        List<Term> expected = mark == null
                ? List.of()
                : mark.values(mark.value("expected") == null ? "expectedExceptions" : "expected");
        if (mark != null && !expected.isEmpty() && !expected.get(0).text().endsWith("None.class")) {
            expecting(mark, expected, arguments);
            return;
        }
        int moment = run.trace.events.size();
        int claimed = run.trace.drafts.size();
        Term result = perform(method, arguments);
        if (!run.assertions.awaited.isEmpty()) {
            Term thrown = run.attempts.thrownSince(moment, claimed);
            run.assertions.awaited.forEach(expectation -> expectation.accept(thrown));
        } else if (mark != null && (method.isField() || method.type().equalsIgnoreCase("boolean"))) {
            run.trace.claim(
                    result,
                    new Step(
                            method.site(),
                            method.body().isEmpty()
                                    ? ""
                                    : method.body()
                                            .get(method.body().size() - 1)
                                            .text()));
        }
    }

    private void expecting(Annotation mark, List<Term> types, List<Term> arguments) {
        Step step = new Step(mark.site(), mark.text());
        String failure = types.stream()
                .map(type -> type.text().replace(".class", ""))
                .filter(Attempts::catchesFailures)
                .findFirst()
                .orElse("");
        Runnable body = () -> perform(method, arguments);
        Term thrown = failure.isEmpty()
                ? run.attempts.thrownBy(body)
                : run.trace.through(step, () -> run.attempts.thrownBy(failure, body));
        run.trace.claim(
                types.stream()
                        .map(type -> Term.call("$isA", thrown, run.evaluate(type, mark)))
                        .reduce(Term.FALSE, (a, b) -> Folding.binary(a, "||", b)),
                step);
        Term pattern = run.attribute(mark, "expectedExceptionsMessageRegExp");
        if (pattern != null) {
            boolean plain = Names.fits(Literals.plain(pattern), "[\\w ,:;'!-]*");
            run.trace.claim(Term.call(plain ? "$equal" : "$matches", thrown.dot("getMessage"), pattern), step);
        }
    }

    /** A test without assertions claims that its calls complete. One without calls claims nothing. */
    private void smokeTest(int since, boolean silent) {
        List<Event> calls = run.trace.events.subList(since, run.trace.events.size()).stream()
                .filter(event -> event.completes()
                        && !Event.isOutput(event.term())
                        && !event.term().is(Op.BINARY))
                .toList();
        if (!calls.isEmpty()) {
            Event last = calls.get(calls.size() - 1);
            run.trace.claim(Term.call("$completes", last.term()), last.step());
            run.trace.lastDraft().restsOnAll = true;
        } else if (silent) {
            // An empty test may be there to start a framework's context, or to override an inherited one.
            boolean bare = fixture.annotations.isEmpty()
                    && fixture.before.isEmpty()
                    && method.body().isEmpty()
                    && (test.type().supertypes().isEmpty() || test.engine() == Discovery.Engine.JUNIT_3);
            run.trace.idle(Term.NOTHING, JavaRules.VACUOUS, bare, new Step(method.site(), method.name() + "() {}"));
        }
    }
}
