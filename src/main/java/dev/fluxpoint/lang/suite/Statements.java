package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Claim;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Runs statements. Both arms of a branch run under their own premises, and what is never reached runs inert. */
final class Statements {
    private static final String FAILED = "throw";

    private final Machine machine;
    private final Trace trace;
    private final Map<Term, int[]> promises = new HashMap<>();
    private Frame frame = new Frame(0);
    private int loopDepth;

    /**
     * How a statement ended.
     *
     * @param exit the keyword by which it certainly left, or empty
     */
    record Flow(String exit, Term value) {
        static final Flow ON = new Flow("", Term.NOTHING);
    }

    /** One call: how many premises lay before it, and what it returns where. */
    private static final class Frame {
        final int depth;
        final List<Term> conditions = new ArrayList<>();
        final List<Term> results = new ArrayList<>();

        Frame(int depth) {
            this.depth = depth;
        }
    }

    Statements(Machine machine) {
        this.machine = machine;
        this.trace = machine.trace;
    }

    /** Runs the body of a function, and gives its value. */
    Term body(Term block) {
        Frame outer = frame;
        Frame own = new Frame(trace.premises.size());
        int exits = trace.exits.size();
        frame = own;
        Term value = run(block).value;
        frame = outer;
        leave(exits, "return|break|continue");
        for (int i = own.results.size() - 1; i >= 0; i--) {
            value = Expressions.choice(own.conditions.get(i), own.results.get(i), value);
        }
        return value;
    }

    /** Forgets the exits of some kinds that were taken since there were {@code first}. */
    void leave(int first, String keywords) {
        trace.exits.subList(first, trace.exits.size()).removeIf(exit -> Names.fits(exit.keyword(), keywords));
    }

    Term promised(Supplier<Term> work) {
        int first = trace.drafts.size();
        Term value = work.get();
        Term promise = value.with(value.parts());
        promises.put(promise, new int[] {first, trace.drafts.size()});
        return promise;
    }

    void rescue(Term promise, Term handler) {
        Term thrown = Term.call(Values.THROWN, machine.calls.settled(promise));
        if (!passesOn(() -> new Flow("", machine.invoke(handler, List.of(thrown))), thrown)) {
            abandon(promise);
        }
    }

    /** Whether the value was a promise, for whose checks nothing now waits. */
    boolean abandon(Term value) {
        int[] promise = promises.remove(value);
        if (promise != null) {
            trace.disarm(promise[0], promise[1], new Claim.Inert(JavaRules.SWALLOWED, false));
        }
        return promise != null;
    }

    void await(Term value) {
        promises.remove(value);
    }

    Flow run(Term block) {
        for (Term statement : block.parts()) {
            if (statement.is(Op.LET) && statement.part(0).name().equals("fun")) {
                define(statement);
            }
        }
        Flow flow = Flow.ON;
        Set<String> assigned = null;
        for (Term statement : block.parts()) {
            machine.statement = statement;
            if (!flow.exit.isEmpty()) {
                unreached(() -> statement(statement, false));
                continue;
            }
            if (assigned == null && statement.is(Op.LET) && statement.last().is(Op.LITERAL)) {
                assigned = assignedByFunctions(block);
            }
            flow = statement(statement, assigned != null && assigned.contains(statement.name()));
        }
        return flow;
    }

    private static Set<String> assignedByFunctions(Term block) {
        Set<String> names = new HashSet<>();
        gatherAssigned(block, false, names);
        return names;
    }

    private static void gatherAssigned(Term code, boolean inFunction, Set<String> names) {
        if (inFunction && code.is(Op.BINARY, "=") && code.part(0).is(Op.NAME)) {
            names.add(code.part(0).name());
        }
        for (Term part : code.parts()) {
            gatherAssigned(part, inFunction || code.is(Op.LAMBDA), names);
        }
    }

    private void define(Term statement) {
        Scope scope = machine.scope;
        Term earlier = scope.get(statement.name(), trace);
        Held.Closure overload =
                earlier != null && machine.program.held(earlier) instanceof Held.Closure closure ? closure : null;
        scope.put(
                statement.name(),
                statement.last().is(Op.LAMBDA)
                        ? machine.program.hold(new Held.Closure(statement.last(), scope, statement.name(), overload))
                        : machine.expressions.value(statement.last()),
                trace);
    }

    private Flow unreached(Supplier<Flow> code) {
        Claim.Inert outer = trace.inert;
        int failures = trace.failures;
        trace.inert = new Claim.Inert(JavaRules.UNREACHED, false);
        Flow flow = code.get();
        trace.inert = outer;
        trace.failures = failures;
        return flow;
    }

    private Flow statement(Term statement, boolean changesUnseen) {
        if (statement.is(Op.LET)) {
            if (!statement.part(0).name().equals("fun")) {
                Term value = machine.expressions.value(statement.last());
                value = changesUnseen && value.is(Op.LITERAL) ? Term.call("maybe", value) : value;
                machine.scope.put(statement.name(), machine.program.identified(value), trace);
            }
            return Flow.ON;
        }
        if (!statement.is(Op.FORM)) {
            return new Flow("", discarded(machine.expressions.value(statement)));
        }
        Term first = statement.parts().isEmpty() ? Term.NOTHING : statement.part(0);
        switch (statement.name()) {
            case "assert" -> machine.check(machine.expressions.value(first));
            case "if" -> {
                Term otherwise = statement.parts().size() > 2 ? statement.last() : Code.block(List.of());
                return branch(machine.expressions.value(first), () -> run(statement.part(1)), () -> run(otherwise));
            }
            case "for" -> loop(first.name(), machine.expressions.value(statement.part(1)), statement.last());
            case "while" -> repeat(machine.expressions.value(first), statement.last());
            case "try" -> {
                return attempt(statement);
            }
            case FAILED -> {
                if (trace.escaped == 0) {
                    machine.fail();
                }
                return new Flow(FAILED, Term.call("raise", machine.calls.settled(quietly(first))));
            }
            default -> {
                return exit(statement.name(), machine.expressions.value(first));
            }
        }
        return Flow.ON;
    }

    /** The making of an exception is no action of the test. */
    private Term quietly(Term code) {
        int moment = trace.events.size();
        int drafts = trace.drafts.size();
        Term value = machine.expressions.value(code);
        if (drafts == trace.drafts.size()) {
            trace.events.subList(moment, trace.events.size()).clear();
        }
        return value;
    }

    private Term discarded(Term value) {
        if (!abandon(value) && machine.program.dialect.isUnfinished(value)) {
            trace.idle(JavaRules.VACUOUS, !trace.isDead(), machine.step());
            return Term.NOTHING;
        }
        trace.discard(value);
        return value;
    }

    private Flow exit(String keyword, Term value) {
        if (trace.isDead()) {
            return new Flow(keyword, value);
        }
        boolean returns = keyword.equals("return");
        int depth = Math.min(returns ? frame.depth : Math.max(frame.depth, loopDepth), trace.premises.size());
        if (returns && machine.program.dialect.isUnfinished(value) && trace.trail.isEmpty()) {
            discarded(value);
        }
        if (trace.premises.size() > depth) {
            Term condition = Values.all(trace.premises.subList(depth, trace.premises.size()));
            trace.exits.add(new Trace.Exit(keyword, condition));
            if (returns) {
                frame.conditions.add(condition);
                frame.results.add(value);
            }
        } else if (returns) {
            frame.conditions.add(Term.TRUE);
            frame.results.add(value);
        }
        return new Flow(keyword, value);
    }

    Flow branch(Term test, Supplier<Flow> then, Supplier<Flow> otherwise) {
        Term condition = truth(machine.calls.settled(test));
        if (condition.is(Op.LITERAL)) {
            unreached(Folding.isTrue(condition) ? otherwise : then);
            return (Folding.isTrue(condition) ? then : otherwise).get();
        }
        Flow yes = machine.supposing(List.of(condition), then);
        Flow no = machine.supposing(List.of(Folding.not(condition)), otherwise);
        if (yes.exit.isEmpty() != no.exit.isEmpty()) {
            return yes.exit.isEmpty() ? yes : no;
        }
        return new Flow(
                yes.exit.equals(FAILED) ? no.exit : yes.exit, Expressions.choice(condition, yes.value, no.value));
    }

    /** True or false where that is certain. */
    static Term truth(Term value) {
        if (value.is(Op.UNARY, "!")) {
            return Folding.not(truth(value.part(0)));
        }
        if (value.is(Op.LITERAL) || Values.isNothing(value)) {
            return Literals.of(!Names.fits(value.name(), "false|null|0|\"\"|void"));
        }
        return value;
    }

    private void loop(String variable, Term values, Term body) {
        int exits = trace.exits.size();
        int outer = loopDepth;
        boolean[] left = {false};
        machine.loops.each(values, value -> {
            loopDepth = trace.premises.size();
            Scope turn = new Scope(machine.scope, machine.scope.path, trace);
            turn.put(variable, machine.program.identified(value), trace);
            if (left[0]) {
                unreached(() -> machine.within(turn, () -> run(body)));
            } else {
                left[0] = Names.fits(machine.within(turn, () -> run(body)).exit, "break|return");
            }
            leave(exits, "continue");
            return Term.NOTHING;
        });
        loopDepth = outer;
        leave(exits, "break");
    }

    private void repeat(Term condition, Term body) {
        int exits = trace.exits.size();
        // The variables of a condition that is false or true now may change as the loop turns.
        boolean never = machine.statement.is(Op.FORM) && Folding.isFalse(machine.statement.part(0));
        if (never) {
            unreached(() -> run(body));
        } else {
            machine.supposing(List.of(Term.call("repeating", machine.calls.settled(condition))), () -> run(body));
        }
        leave(exits, "break|continue");
    }

    private Flow attempt(Term statement) {
        int moment = trace.events.size();
        int first = trace.drafts.size();
        int failures = trace.failures;
        Flow flow = run(statement.part(0));
        List<Term> handlers = statement.parts().stream()
                .filter(part -> part.is(Op.FORM, "catch"))
                .toList();
        // A body that ends by failing expects one of its calls to throw.
        boolean expects = !handlers.isEmpty()
                && trace.failures > failures
                && trace.drafts.size() > first
                && trace.drafts.get(trace.drafts.size() - 1).premises.size()
                        <= Math.max(0, trace.circumstances().size() - 1);
        if (expects) {
            trace.drafts.remove(trace.drafts.size() - 1);
            flow = Flow.ON;
        }
        int end = trace.drafts.size();
        boolean effect = trace.events.size() > moment && trace.events.get(trace.events.size() - 1).effect;
        Term thrown = machine.thrownSince(moment, Term.NOTHING);
        if (effect && !expects) {
            trace.events.get(trace.events.size() - 1).effect = true;
        }
        for (Term handler : handlers) {
            String type = Values.plain(handler.part(0));
            machine.scope.put(handler.part(1).name(), thrown, trace);
            if (expects) {
                machine.statement = statement;
                machine.check(
                        type.equals(Code.ALL)
                                ? Folding.binary(thrown, "!=", Term.NULL)
                                : Term.call("$isA", thrown, Term.name(type)));
                run(handler.last());
            } else if (!passesOn(() -> run(handler.last()), thrown) && machine.program.dialect.catchesFailures(type)) {
                trace.disarm(
                        first,
                        end,
                        new Claim.Inert(
                                JavaRules.SWALLOWED, handler.last().parts().isEmpty()));
                flow = Flow.ON;
            }
        }
        if (statement.last().is(Op.FORM, "finally")) {
            Flow last = run(statement.last().last());
            if (last.exit.equals("return")) {
                trace.disarm(first, end, new Claim.Inert(JavaRules.SWALLOWED, true));
            }
        }
        return flow.exit.equals(FAILED) && !handlers.isEmpty() ? Flow.ON : flow;
    }

    /** Runs a handler, and says whether the failure goes on from it. */
    private boolean passesOn(Supplier<Flow> handler, Term thrown) {
        int failures = trace.failures;
        int first = trace.drafts.size();
        int exits = trace.exits.size();
        int moment = trace.events.size();
        Flow flow = machine.supposing(List.of(Folding.binary(thrown, "!=", Term.NULL)), handler);
        leave(exits, "return|break|continue");
        // That nothing is thrown goes without saying.
        trace.drafts
                .subList(first, trace.drafts.size())
                .removeIf(draft -> draft.condition.about().sameAs(thrown)
                        && draft.condition.operands().stream().anyMatch(Term.NULL::sameAs));
        return flow.exit.equals(FAILED)
                || trace.failures > failures
                || trace.events.subList(moment, trace.events.size()).stream()
                        .anyMatch(event -> event.term.arguments().stream().anyMatch(thrown::sameAs)
                                && Names.fits(event.term.name(), "(?i).*(done|reject|fail|callback|cb|next|invoke).*"));
    }
}
