package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Digest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Computes symbolic values, in which variables and helpers are dissolved. */
final class Expressions {
    private static final int LARGEST = 400;
    private static final int LARGEST_TABLE = 50_000;

    private final Machine machine;

    Expressions(Machine machine) {
        this.machine = machine;
    }

    Term value(Term code) {
        return switch (code.op()) {
            case LITERAL, HANDLE -> Folding.fold(code);
            case NAME -> named(code.name());
            case LAMBDA -> machine.program.hold(new Held.Closure(code, machine.scope, "", null));
            case CALL, METHOD, NEW -> machine.calls.call(code);
            case FIELD -> field(value(code.part(0)), code.name());
            case ARRAY -> bounded(Term.list(values(code.parts())));
            case TERNARY -> either(value(code.part(0)), code.part(1), code.part(2));
            case BINARY -> binary(code);
            default -> bounded(Folding.fold(code.with(values(code.parts()))));
        };
    }

    private Term named(String name) {
        Term value = machine.find(machine.scope, name);
        return value != null ? value : machine.program.dialect.unbound(name, machine);
    }

    /** With spread lists taken apart. */
    List<Term> values(List<Term> code) {
        List<Term> values = new ArrayList<>(code.size());
        for (Term part : code) {
            Term value = value(part);
            Term many = value.is(Op.CALL, Code.SPREAD) && value.parts().size() == 1 ? value.part(0) : Term.NOTHING;
            if (many.is(Op.ARRAY) && machine.trace.isAsWritten(many) && values.size() < LARGEST_TABLE) {
                values.addAll(many.parts());
            } else {
                values.add(value);
            }
        }
        return values;
    }

    private Term either(Term condition, Term yes, Term no) {
        return machine.statements
                .branch(condition, () -> new Statements.Flow("", value(yes)), () -> new Statements.Flow("", value(no)))
                .value();
    }

    static Term choice(Term condition, Term yes, Term no) {
        return yes.sameAs(no) ? yes : bounded(Folding.fold(Term.of(Op.TERNARY, "", condition, yes, no)));
    }

    private Term binary(Term code) {
        String operator = code.name();
        if (operator.equals(Code.NAMED)) {
            return code.with(List.of(code.part(0), value(code.last())));
        }
        if (operator.equals("=")) {
            return assignment(code.part(0), value(code.last()));
        }
        Term left = value(code.part(0));
        if (operator.equals("&&") || operator.equals("||")) {
            Term[] right = {Term.NOTHING};
            machine.statements.branch(
                    operator.equals("&&") ? left : Folding.not(left),
                    () -> {
                        right[0] = value(code.last());
                        return Statements.Flow.ON;
                    },
                    () -> Statements.Flow.ON);
            boolean fallback = right[0].is(Op.LITERAL) && !Names.fits(right[0].name(), "true|false");
            Term whole = Code.binary(left, operator, right[0]);
            return bounded(fallback ? whole : Folding.fold(whole));
        }
        Term right = value(code.last());
        if (operator.equals("??") && (left.is(Op.LITERAL) || Values.isNothing(left))) {
            return Names.fits(left.name(), "null|void") ? right : left;
        }
        return bounded(Folding.binary(machine.calls.settled(left), operator, machine.calls.settled(right)));
    }

    private Term assignment(Term target, Term value) {
        if (target.is(Op.NAME)) {
            machine.assign(target.name(), value);
            return Term.NOTHING;
        }
        Term place = target.parts().isEmpty() ? target : target.with(values(target.parts()));
        Term action = machine.calls.settled(Code.binary(place, "=", value));
        machine.trace.perform(action, machine.step());
        machine.trace.touch(action);
        return action;
    }

    /** A member that test code itself defines. */
    @Nullable
    Term member(Term target, String name) {
        Held held = machine.program.held(target);
        if (held instanceof Held.Module module) {
            Term found = machine.program.member(module.paths(), name);
            return found == null ? Term.name(name) : found;
        }
        if (held instanceof Held.Members members) {
            Scope holder = machine.declarations.instance(members).holding(name, machine.trace);
            return holder == null ? null : holder.get(name, machine.trace);
        }
        if (target.sameAs(Code.TRANSPARENT)) {
            return Term.name(name);
        }
        Term entry = Values.isObject(target) && machine.trace.isAsWritten(target) ? Values.entry(target, name) : null;
        return entry != null && (machine.trace.isIntact(target) || !entry.is(Op.LITERAL)) ? entry : null;
    }

    private Term field(Term target, String name) {
        Term known = member(target, name);
        if (known != null) {
            return known;
        }
        if (Values.isObject(target)
                && machine.trace.isIntact(target)
                && target.parts().stream().allMatch(Values::isNamed)) {
            return Term.NOTHING;
        }
        Term use = Code.field(target, name);
        Term meaning = machine.program.dialect.apply(use, machine);
        return meaning != null ? meaning : bounded(machine.calls.settled(use));
    }

    /** An object's entries in one order, with those of the objects that it spreads. */
    Term object(List<Term> entries) {
        Map<String, Term> named = new TreeMap<>();
        List<Term> others = new ArrayList<>();
        for (Term entry : entries) {
            Term inner = entry.is(Op.CALL, Code.SPREAD) ? entry.last() : Term.NOTHING;
            boolean known = Values.isObject(inner) && machine.trace.isAsWritten(inner);
            for (Term each : known ? inner.parts() : List.of(entry)) {
                if (Values.isNamed(each)) {
                    named.put(each.part(0).name(), each);
                } else {
                    others.add(each);
                }
            }
        }
        others.addAll(named.values());
        return bounded(Code.object(others));
    }

    /** A value that grew too large to spell is known by its digest. */
    static Term bounded(Term value) {
        boolean table = value.is(Op.ARRAY) || Values.isObject(value);
        if (value.size() <= (table ? LARGEST_TABLE : LARGEST) || (!table && holdsTable(value))) {
            return value;
        }
        Term spelt = value.rewrite(part -> part.is(Op.HANDLE) ? Term.name("function") : part);
        return value.abbreviated(value.name() + "#" + Digest.of(spelt.text()));
    }

    private static boolean holdsTable(Term value) {
        return value.size() <= LARGEST_TABLE
                && value.parts().stream()
                        .anyMatch(part ->
                                (part.is(Op.ARRAY) || Values.isObject(part)) && value.size() - part.size() <= LARGEST);
    }
}
