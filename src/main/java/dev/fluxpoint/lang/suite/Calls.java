package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.ratchet.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Calls: helpers run in place, a dialect reads its libraries, and all else stays a symbol. */
final class Calls {
    private static final int DEEPEST = 40;
    /** Helpers that call helpers can multiply without end. Past this many calls they stay symbols. */
    private static final int MOST_CALLS = 50_000;

    private final Machine machine;
    private final Trace trace;
    private final List<Term> active = new ArrayList<>();
    private final Map<String, Term> spelt = new HashMap<>();
    private int count;

    Calls(Machine machine) {
        this.machine = machine;
        this.trace = machine.trace;
    }

    Term call(Term code) {
        if (code.is(Op.CALL, Notation.VALUE_OF)) {
            Term running = machine.statement;
            Statements.Flow flow = machine.statements.run(code.last().last());
            machine.statement = running;
            return flow.value();
        }
        List<Term> parts = machine.expressions.values(code.parts());
        if (code.is(Op.METHOD)) {
            return method(code.name(), parts.get(0), parts.subList(1, parts.size()));
        }
        Term use = Term.of(code.op(), code.name(), parts);
        if (code.is(Op.CALL, Code.OBJECT)) {
            return machine.expressions.object(parts);
        }
        if (code.is(Op.CALL, "await") && parts.size() == 1) {
            machine.statements.await(parts.get(0));
            return parts.get(0);
        }
        if (code.is(Op.CALL) && Names.fits(code.name(), "spread|bounded")) {
            return use;
        }
        Term own = code.name().startsWith("$") ? machine.declarations.primitive(use) : null;
        if (own != null) {
            return own;
        }
        Term callee = machine.find(machine.scope, code.name());
        if (callee == null || machine.program.held(callee) instanceof Held.Members) {
            return foreign(use);
        }
        if (code.is(Op.NEW)) {
            return foreign(Term.of(
                    Op.NEW,
                    callee.is(Op.NAME) || callee.is(Op.FIELD) ? settled(callee).text() : code.name(),
                    parts));
        }
        return invoke(callee, parts);
    }

    private Term method(String name, Term receiver, List<Term> arguments) {
        if (name.equals(Code.INVOKE)) {
            return invoke(receiver, arguments);
        }
        Term type = receiver.is(Op.NEW) || receiver.is(Op.CALL) ? machine.find(machine.scope, receiver.name()) : null;
        boolean instance = type != null && machine.program.held(type) instanceof Held.Members;
        Term member = machine.expressions.member(type != null && instance ? type : receiver, name);
        if (member != null) {
            return invoke(member, arguments);
        }
        Term use = receiver.dot(name, arguments);
        Term extension = machine.find(machine.scope, name);
        if (extension != null
                && machine.program.held(extension) instanceof Held.Closure closure
                && closure.parameters().indexOf(Code.RECEIVER) == 0
                && !active.contains(closure.taking(use.parts().size()).lambda())) {
            return invoke(extension, use.parts());
        }
        Term known = machine.loops.ofList(use);
        return known != null ? known : foreign(use);
    }

    Term invoke(Term callee, List<Term> arguments) {
        if (machine.program.held(callee) instanceof Held.Closure closure) {
            return enter(closure.taking(arguments.size()), arguments);
        }
        if (machine.program.held(callee) instanceof Held.Module) {
            return method("default", callee, arguments);
        }
        if (machine.program.held(callee) instanceof Held.Native own) {
            return own.body()
                    .apply(arguments.stream().map(machine.program::identified).toList());
        }
        if (callee.is(Op.TERNARY)) {
            return machine.statements
                    .branch(
                            callee.part(0),
                            () -> new Statements.Flow("", invoke(callee.part(1), arguments)),
                            () -> new Statements.Flow("", invoke(callee.part(2), arguments)))
                    .value();
        }
        return foreign(Code.call(callee, arguments));
    }

    private Term enter(Held.Closure closure, List<Term> arguments) {
        if (active.contains(closure.lambda()) || active.size() > DEEPEST || ++count > MOST_CALLS) {
            return Expressions.bounded(Term.of(Op.CALL, "helper", withoutFunctions(arguments)));
        }
        Scope inner = new Scope(closure.scope(), closure.scope().path, trace);
        bind(closure.parameters(), arguments, inner);
        boolean helper = !closure.name().isEmpty();
        String subject = machine.subject;
        if (helper) {
            Step step = machine.step();
            trace.trail.add(step);
            trace.reaches.put(step.text(), step.site());
            machine.subject = inner.path + "#" + closure.name();
        }
        active.add(closure.lambda());
        Term body = closure.lambda().last();
        Term result = machine.within(inner, () -> machine.statements.body(body));
        active.remove(active.size() - 1);
        if (helper) {
            int line = body.parts().isEmpty() ? 0 : body.part(0).line();
            trace.reaches.put(machine.subject, new Site(inner.path, line, machine.subject));
            trace.trail.remove(trace.trail.size() - 1);
            machine.subject = subject;
        }
        return result;
    }

    private void bind(List<String> parameters, List<Term> arguments, Scope inner) {
        Term call = Term.of(Op.CALL, "", arguments);
        List<Term> positional = Values.positional(call);
        int next = 0;
        for (int i = 0; i < parameters.size(); i++) {
            String name = parameters.get(i);
            Term value = Values.entry(call, name);
            if (name.startsWith(Code.REST)) {
                name = name.substring(1);
                value = Term.list(positional.subList(Math.min(next, positional.size()), positional.size()));
                next = positional.size();
            } else if (value == null) {
                value = next < positional.size() ? positional.get(next++) : Term.NOTHING;
            }
            // A lambda that was given no argument sees the implicit parameter of the one around it.
            if (!name.equals("it") || !Values.isNothing(value)) {
                inner.put(name, machine.program.identified(value), trace);
            }
        }
    }

    private Term foreign(Term use) {
        Term meaning = machine.program.dialect.apply(use, machine);
        if (meaning != null) {
            return meaning;
        }
        Term value = Expressions.bounded(machine.program.keywords.placed(settled(use)));
        // What a library's assertion says is unknown, but not that it says it.
        if (!use.is(Op.NEW) && !use.arguments().isEmpty() && Names.fits(use.name(), "assert([A-Z_].*)?")) {
            trace.claim(value, machine.step());
        }
        trace.perform(value, machine.step());
        return value;
    }

    /** The value with each function in it spelt by what it gives. Code that is not seen may call it, so it runs once. */
    Term settled(Term value) {
        return value.has(part -> part.is(Op.HANDLE)) ? settled(value, value) : value;
    }

    private Term settled(Term value, Term use) {
        if (!value.is(Op.HANDLE)) {
            return value.has(part -> part.is(Op.HANDLE))
                    ? value.with(value.parts().stream()
                            .map(part -> settled(part, value.isCall() && !Values.isObject(value) ? value : use))
                            .toList())
                    : value;
        }
        if (!(machine.program.held(value) instanceof Held.Closure closure)) {
            return Term.name("members");
        }
        Term known = spelt.get(value.name());
        if (known != null) {
            return known;
        }
        spelt.put(value.name(), Term.name("function"));
        Term bare = Expressions.bounded(use.with(withoutFunctions(use.parts())));
        List<Term> given = IntStream.range(0, closure.parameters().size())
                .mapToObj(i -> Term.call("given", bare.is(Op.HANDLE) ? Term.NOTHING : bare, Literals.of(i)))
                .toList();
        trace.escaped++;
        Term result = machine.supposing(List.of(), () -> settled(enter(closure, given)));
        trace.escaped--;
        // The last step of a builder's block is an action like the others, and no result.
        Term body = closure.lambda().last();
        boolean builds = use.is(Op.CALL) && body.parts().size() > 1 && trace.endsInEffect(result);
        Term function = Term.of(Op.LAMBDA, "", builds ? Term.NOTHING : abstracted(result, given));
        spelt.put(value.name(), function);
        return function;
    }

    private static Term abstracted(Term value, List<Term> given) {
        for (int i = 0; i < given.size(); i++) {
            if (value.sameAs(given.get(i))) {
                return Loops.parameter(i);
            }
        }
        return value.parts().isEmpty() || given.isEmpty()
                ? value
                : value.with(value.parts().stream()
                        .map(part -> abstracted(part, given))
                        .toList());
    }

    private static List<Term> withoutFunctions(List<Term> values) {
        return values.stream()
                .map(value -> value.has(part -> part.is(Op.HANDLE))
                        ? value.rewrite(part -> part.is(Op.HANDLE) ? Term.name("function") : part)
                        : value)
                .toList();
    }
}
