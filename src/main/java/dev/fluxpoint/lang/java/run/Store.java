package dev.fluxpoint.lang.java.run;

import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.java.model.Member;
import dev.fluxpoint.lang.java.model.Type;
import dev.fluxpoint.lang.java.run.Frame.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The values of variables, and how they join after code that may or may not have run. */
final class Store {
    private record Slot(Member field, int object) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Slot slot && field.equals(slot.field) && object == slot.object;
        }

        @Override
        public int hashCode() {
            return 31 * field.hashCode() + object;
        }
    }

    private record Write(Variable variable, Term earlier) {}

    private final Run run;
    private final Map<Slot, Variable> fields = new HashMap<>();
    private final List<Write> journal = new ArrayList<>();

    Store(Run run) {
        this.run = run;
    }

    @Nullable
    Variable variable(String name, Frame frame) {
        Variable local = frame.local(name);
        return local == null ? field(name, frame) : local;
    }

    /** A field of the frame's own object, of a type around it, or one that is imported. */
    @Nullable
    Variable field(String name, Frame frame) {
        for (Type type = frame.scope; type != null; type = type.outer()) {
            Variable found = field(type, name, type.equals(frame.scope) ? frame.receiver : null);
            if (found != null) {
                return found;
            }
        }
        for (String imported : List.of(name, "*")) {
            for (String owner : frame.scope.unit().staticOwners(imported)) {
                Type type = run.world.program.testType(owner, frame.scope);
                Variable found = type == null ? null : field(type, name, null);
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    @Nullable
    Variable field(Type type, String name, @Nullable Term object) {
        for (Member member : run.world.program.members(type, name)) {
            if (member.isField() && member.owner().unit().isTestCode()) {
                return field(member, member.is("static") ? null : object);
            }
        }
        return null;
    }

    Variable field(Member field, @Nullable Term object) {
        Slot slot = new Slot(field, object == null ? 0 : object.identity());
        Variable variable = fields.get(slot);
        if (variable == null) {
            // Entered first, so that an initializer that reads its own field ends.
            variable = new Variable(unknown(field.type()));
            fields.put(slot, variable);
            int mark = journal.size();
            variable.value = run.trace.apart(() -> initial(field, object));
            variable.shared = run.world.mayBeReassigned(field);
            journal.subList(mark, journal.size()).clear();
        }
        return variable;
    }

    /** A value of which only the type is known: injected, or not yet assigned. */
    Term unknown(String type) {
        return run.trace.identify(Term.name("<" + run.world.renames.type(Names.simple(type)) + ">"));
    }

    private Term initial(Member field, @Nullable Term object) {
        Type owner = field.owner();
        if (owner.is("enum") && field.is("static") && field.type().equals(owner.name())) {
            return Term.of(
                    Op.FIELD, run.world.renames.member(field.name()), Term.name(run.world.renames.type(owner.name())));
        }
        if (field.body().isEmpty()) {
            Term mock = run.mocks.injected(field);
            return mock == null ? unknown(field.type()) : run.trace.identify(mock);
        }
        return run.execution.body(
                field.body(), Frame.of(field, object == null ? run.calls.selfFor(owner) : owner, object));
    }

    Term read(Variable variable) {
        return variable.shared && variable.value.is(Op.LITERAL) ? varying(variable.value) : variable.value;
    }

    /** A value that started so, and that code out of sight may have changed. */
    Term varying(Term start) {
        return start.is(Op.CALL, "varying") ? start : run.trace.identify(Term.call("varying", start));
    }

    void write(Variable variable, Term value) {
        journal.add(new Write(variable, variable.value));
        variable.value = value;
    }

    /** Runs one of several possible paths, then undoes and returns what it wrote. */
    Map<Variable, Term> tentatively(Runnable path) {
        int mark = journal.size();
        path.run();
        Map<Variable, Term> written = new LinkedHashMap<>();
        journal.subList(mark, journal.size()).forEach(write -> written.put(write.variable, write.variable.value));
        while (journal.size() > mark) {
            Write write = journal.remove(journal.size() - 1);
            write.variable.value = write.earlier;
        }
        return written;
    }

    /** After one of the paths was taken, each variable holds one of the values that they left in it. */
    void join(List<Map<Variable, Term>> paths) {
        Map<Variable, Term> joined = new LinkedHashMap<>();
        for (Map<Variable, Term> path : paths) {
            for (Variable variable : path.keySet()) {
                joined.put(
                        variable,
                        either(paths.stream()
                                .map(other -> other.getOrDefault(variable, variable.value))
                                .toList()));
            }
        }
        joined.forEach(this::write);
    }

    Term either(List<Term> values) {
        Map<String, Term> distinct = new TreeMap<>();
        values.forEach(value -> distinct.putIfAbsent(value.text(), value));
        // A variable that is declared without a value is assigned on every path that reads it.
        if (distinct.size() > 1) {
            distinct.remove(Term.NOTHING.text());
        }
        List<Term> choices = List.copyOf(distinct.values());
        return choices.isEmpty()
                ? Term.NOTHING
                : choices.size() == 1 ? choices.get(0) : run.value(Op.CALL, "either", choices);
    }
}
