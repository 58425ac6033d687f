package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.ratchet.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Many values at once. A list that is written out is taken row by row; any other source gives one symbol. */
final class Loops {
    private static final String EACH = "each";
    private static final int MOST_TURNS = 20_000;

    private final Machine machine;
    private final Trace trace;
    private int turns;
    private int depth;

    Loops(Machine machine) {
        this.machine = machine;
        this.trace = machine.trace;
    }

    static Term parameter(int position) {
        return Term.name("$" + position);
    }

    static boolean standsForMany(Term value) {
        return value.is(Op.CALL, EACH);
    }

    /** A row's cells. */
    static List<Term> columns(Term row, int count) {
        if (row.is(Op.ARRAY) || count < 2 || !row.has(Loops::standsForMany)) {
            return row.is(Op.ARRAY) ? row.parts() : List.of(row);
        }
        return IntStream.range(0, count)
                .mapToObj(i -> Code.index(row, Literals.of(i)))
                .toList();
    }

    /** Gives the list of the results, or the one result for a source whose values are unknown. */
    Term each(Term source, UnaryOperator<Term> body) {
        if (isWritten(source) && turns + source.parts().size() <= MOST_TURNS) {
            turns += source.parts().size();
            if (source.parts().isEmpty()) {
                machine.inert(JavaRules.UNREACHED, () -> body.apply(Term.call(EACH, source)));
            }
            List<Term> results = new ArrayList<>();
            for (Term row : source.parts()) {
                trace.trail.add(row(row, machine.site()));
                results.add(body.apply(row));
                trace.trail.remove(trace.trail.size() - 1);
            }
            return Term.list(results);
        }
        List<Term> premises = new ArrayList<>();
        Term value = element(machine.calls.settled(source), depth++, premises);
        Term result = machine.supposing(premises, () -> body.apply(value));
        depth--;
        return Term.call("mapped", result);
    }

    static Step row(Term row, Site site) {
        Term spelt = row.rewrite(part -> part.is(Op.HANDLE) ? Term.name("function") : part);
        return new Step(site, Machine.brief(spelt.text()), true);
    }

    Term forAll(List<Term> generators, Term function) {
        trace.generated = true;
        int exits = trace.exits.size();
        List<Term> premises = new ArrayList<>();
        List<Term> values = new ArrayList<>();
        for (Term generator : generators) {
            values.add(element(machine.calls.settled(generator), depth + values.size(), premises));
        }
        depth += values.size();
        Term result = machine.supposing(premises, () -> machine.invoke(function, values));
        depth -= values.size();
        machine.statements.leave(exits, "assume");
        return result;
    }

    /** Any one value of a source. What narrows the source is added to the premises. */
    static Term element(Term source, int position, List<Term> premises) {
        if (source.is(Op.CALL, "bounded") && source.parts().size() == 3) {
            Term value = element(source.part(0), position, premises);
            for (int side = 1; side <= 2; side++) {
                if (!source.part(side).sameAs(Term.NULL)) {
                    premises.add(Code.binary(value, side == 1 ? ">=" : "<=", source.part(side)));
                }
            }
            return value;
        }
        if (source.is(Op.METHOD) && source.parts().size() == 2) {
            if (source.name().equals("filter") && source.last().is(Op.LAMBDA)) {
                Term value = element(source.part(0), position, premises);
                premises.add(source.last().last().rewrite(part -> part.sameAs(parameter(0)) ? value : part));
                return value;
            }
        }
        if (source.is(Op.METHOD) && Names.fits(source.name(), "slice|take|drop|skip|takeLast|dropLast|step_by")) {
            Term value = element(source.part(0), position, premises);
            premises.add(Term.call("among", value, source));
            return value;
        }
        return position == 0 ? Term.call(EACH, source) : Term.call(EACH, source, Literals.of(position));
    }

    private boolean isWritten(Term value) {
        return value.is(Op.ARRAY) && trace.isAsWritten(value);
    }

    /** The result of a method that every language's lists have, where it can be told. */
    @Nullable
    Term ofList(Term use) {
        Term list = use.part(0);
        List<Term> arguments = use.arguments();
        Term first = arguments.isEmpty() ? Term.NOTHING : arguments.get(0);
        if (machine.isFunction(first) && Names.fits(use.name(), "forEach|for_each|onEach")) {
            each(list, counting(first, list)).parts().forEach(machine.statements::abandon);
            return Term.NOTHING;
        }
        if (!isWritten(list)) {
            return list.is(Op.CALL, Code.OBJECT) && use.name().equals("get") && Literals.string(first) != null
                    ? machine.expressions.member(list, Values.plain(first))
                    : null;
        }
        if (machine.isFunction(first) && use.name().equals("map")) {
            return Expressions.bounded(each(list, counting(first, list)));
        }
        if (machine.isFunction(first) && use.name().equals("filter")) {
            return filtered(list, first);
        }
        int size = list.parts().size();
        List<Integer> numbers = arguments.stream()
                .map(Literals::number)
                .map(n -> n == null || n.scale() > 0 || n.abs().doubleValue() > size ? null : (Integer) n.intValue())
                .toList();
        if (numbers.isEmpty() || numbers.stream().anyMatch(Objects::isNull)) {
            return null;
        }
        int at = Math.floorMod(numbers.get(0), size + 1) - (numbers.get(0) < 0 ? 1 : 0);
        int end = numbers.size() < 2 ? size : numbers.get(1) + (numbers.get(1) < 0 ? size : 0);
        return switch (use.name()) {
            case "get" -> !trace.isIntact(list) ? null : at < size ? list.part(at) : Term.NOTHING;
            case "slice", "drop", "skip", "subList" -> Term.list(list.parts().subList(at, Math.max(at, end)));
            case "take" -> Term.list(list.parts().subList(0, at));
            default -> null;
        };
    }

    private UnaryOperator<Term> counting(Term function, Term list) {
        int[] index = {0};
        return value -> machine.invoke(
                function,
                machine.arity(function) < 2
                        ? List.of(value)
                        : List.of(value, isWritten(list) ? Literals.of(index[0]++) : Term.call("position", value)));
    }

    private @Nullable Term filtered(Term list, Term test) {
        List<Term> kept = new ArrayList<>();
        for (Term row : list.parts()) {
            Term verdict = Statements.truth(machine.invoke(test, List.of(row)));
            if (!verdict.is(Op.LITERAL)) {
                return null;
            }
            if (Folding.isTrue(verdict)) {
                kept.add(row);
            }
        }
        return Term.list(kept);
    }
}
