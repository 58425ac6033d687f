package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Claim;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.ratchet.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs one test, once for each row of its inputs, and gathers what it claims. */
final class Rehearsal {
    private static final int MOST_ROWS = 2000;

    final List<Claim> claims = new ArrayList<>();
    final List<Group.Marked> marks = new ArrayList<>();
    final Map<String, Integer> actions = new HashMap<>();
    final Map<String, Site> reaches = new HashMap<>();
    /** The literals that reach its calls and live checks, in order. */
    final List<String> literals = new ArrayList<>();

    boolean generated;

    private final Program program;

    /** Values for some parameters, by position. */
    private record Row(Map<Integer, Term> values, List<Step> steps) {}

    Rehearsal(Program program) {
        this.program = program;
    }

    void run(Group.Test test) {
        List<Group.Marked> declared = new ArrayList<>();
        test.group().lineage().forEach(group -> declared.addAll(group.marks));
        declared.addAll(test.marks());
        marks.addAll(declared);
        List<String> parameters =
                program.held(test.function()) instanceof Held.Closure closure ? closure.parameters() : List.of();
        Map<Integer, Term> generators = new TreeMap<>();
        for (Term mark : named(declared, "$generated")) {
            String name = Values.plain(mark.part(0));
            generators.put(name.isEmpty() ? generators.size() : parameters.indexOf(name), mark.last());
        }
        for (Row row : rows(test, named(declared, "$rows"), parameters, generators)) {
            program.apart(() -> once(test, parameters, row, generators, named(declared, "$throwing")));
        }
    }

    private static List<Term> named(List<Group.Marked> marks, String name) {
        return marks.stream()
                .map(Group.Marked::mark)
                .filter(mark -> mark.is(Op.CALL, name))
                .toList();
    }

    private static List<Row> rows(
            Group.Test test, List<Term> tables, List<String> parameters, Map<Integer, Term> generators) {
        Map<Set<Integer>, List<Row>> dimensions = new LinkedHashMap<>();
        for (Term table : tables) {
            List<Integer> columns = table.part(0).parts().isEmpty()
                    ? IntStream.range(0, parameters.size()).boxed().toList()
                    : table.part(0).parts().stream()
                            .map(name -> parameters.indexOf(Values.plain(name)))
                            .toList();
            List<Row> rows = dimensions.computeIfAbsent(Set.copyOf(columns), key -> new ArrayList<>());
            boolean written = table.last().is(Op.ARRAY);
            for (Term row : written ? table.last().parts() : List.of(Term.call("each", table.last()))) {
                List<Term> cells =
                        table.part(0).parts().size() == 1 ? List.of(row) : Loops.columns(row, columns.size());
                Map<Integer, Term> values = new HashMap<>();
                for (int i = 0; i < columns.size(); i++) {
                    values.put(columns.get(i), i < cells.size() ? cells.get(i) : Term.NOTHING);
                }
                rows.add(new Row(values, written ? List.of(Loops.row(row, test.site())) : List.of()));
            }
        }
        List<Row> product = List.of(new Row(Map.of(), test.rows()));
        for (Map.Entry<Set<Integer>, List<Row>> dimension : dimensions.entrySet()) {
            if (!Collections.disjoint(dimension.getKey(), generators.keySet())) {
                dimension.getValue().add(new Row(Map.of(), List.of()));
            }
            product = product(product, dimension.getValue());
        }
        return product;
    }

    /** Past a limit, each row still appears once. */
    private static List<Row> product(List<Row> some, List<Row> others) {
        boolean whole = (long) some.size() * others.size() <= MOST_ROWS;
        List<Row> all = new ArrayList<>();
        for (int i = 0; i < some.size(); i++) {
            for (Row other : whole || i == 0 ? others : others.subList(0, 1)) {
                Map<Integer, Term> values = new HashMap<>(some.get(i).values);
                values.putAll(other.values);
                all.add(new Row(
                        values,
                        Stream.concat(some.get(i).steps.stream(), other.steps.stream())
                                .toList()));
            }
        }
        return all;
    }

    private Trace once(
            Group.Test test, List<String> parameters, Row row, Map<Integer, Term> generators, List<Term> throwing) {
        Machine machine = new Machine(program, test);
        Trace trace = machine.trace;
        machine.statement = Term.name(test.title()).at(test.site().line());
        List<Group> groups = test.group().lineage();
        Map<String, Term> fixtures = new HashMap<>();
        trace.preparing = true;
        for (Group group : groups) {
            for (Trace.Event event : group.events) {
                if (event.effect && !event.term.objects().isEmpty()) {
                    trace.events.add(event);
                    trace.touch(event.term);
                }
            }
        }
        groups.forEach(group -> group.before.forEach(hook -> call(machine, hook, fixtures)));
        trace.trail.addAll(row.steps);
        List<Term> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            Term value = row.values.get(i);
            Term generator = generators.get(i);
            if (value == null && generator != null) {
                trace.generated = true;
                value = Loops.element(machine.calls.settled(generator), i, trace.premises);
            }
            arguments.add(value != null ? value : argument(machine, parameters.get(i), i, fixtures));
        }
        trace.preparing = false;
        int moment = trace.events.size();
        int drafts = trace.drafts.size();
        body(machine, test, arguments, throwing);
        if (trace.drafts.size() == drafts) {
            smoke(machine, test, moment);
        }
        trace.premises.clear();
        trace.exits.clear();
        trace.trail.clear();
        trace.preparing = true;
        Collections.reverse(groups);
        groups.forEach(group -> group.after.forEach(hook -> call(machine, hook, fixtures)));
        gather(trace);
        return trace;
    }

    void gather(Trace trace) {
        claims.addAll(new Claims(program, trace).all());
        marks.addAll(trace.marks);
        reaches.putAll(trace.reaches);
        trace.events.forEach(event -> actions.merge(event.term.text(), 1, Integer::sum));
        generated |= trace.generated;
        literals.addAll(Claims.literals(trace));
    }

    private void body(Machine machine, Group.Test test, List<Term> arguments, List<Term> throwing) {
        if (Values.isNothing(test.function())) {
            return;
        }
        int moment = machine.trace.events.size();
        Term result = machine.invoke(test.function(), arguments);
        if (!machine.isFunction(test.function())) {
            machine.check(Term.call("passes", result));
        }
        for (Term mark : throwing) {
            Term thrown = machine.thrownSince(moment, Term.NOTHING);
            machine.check(
                    mark.part(0).sameAs(Term.NULL)
                            ? Folding.binary(thrown, "!=", Term.NULL)
                            : Term.call("$isA", thrown, mark.part(0)));
            if (!mark.last().sameAs(Term.NULL)) {
                machine.check(Term.call("$containsAll", thrown.dot("getMessage"), Term.list(List.of(mark.last()))));
            }
        }
    }

    /** A test without checks claims that its last call completes. One without statements cannot fail. */
    private void smoke(Machine machine, Group.Test test, int moment) {
        List<Trace.Event> events = machine.trace.events;
        for (int i = events.size() - 1; i >= moment; i--) {
            if (!events.get(i).isIdle()) {
                machine.trace.claim(Term.call("$completes", events.get(i).term), events.get(i).step);
                return;
            }
        }
        if (program.held(test.function()) instanceof Held.Closure closure
                && closure.lambda().last().parts().isEmpty()) {
            machine.trace.idle(JavaRules.VACUOUS, false, new Step(test.site(), "an empty test"));
        }
    }

    private Term call(Machine machine, Term function, Map<String, Term> fixtures) {
        List<Term> arguments = new ArrayList<>();
        if (program.held(function) instanceof Held.Closure closure) {
            closure.parameters().forEach(name -> arguments.add(argument(machine, name, arguments.size(), fixtures)));
        }
        return machine.invoke(function, arguments);
    }

    private Term argument(Machine machine, String name, int position, Map<String, Term> fixtures) {
        if (!fixtures.containsKey(name) && program.held(machine.lookup(name)) instanceof Held.Fixture fixture) {
            fixtures.put(name, Term.name(name));
            fixtures.put(name, program.identified(call(machine, fixture.function(), fixtures)));
        }
        return fixtures.getOrDefault(name, program.dialect.parameter(name, position));
    }
}
