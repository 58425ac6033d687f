package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.ratchet.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The tests, groups, hooks and marks that running a file declares. */
final class Declarations {
    final List<Group.Test> tests = new ArrayList<>();
    Group group;

    private final Machine machine;
    private final Trace trace;
    private final Map<Held.Members, Scope> instances = new HashMap<>();
    private final Set<Term> inheriting = new HashSet<>();
    /** Whether a class is being run only for its names. */
    private boolean quiet;

    Declarations(Machine machine, Group group) {
        this.machine = machine;
        this.trace = machine.trace;
        this.group = group;
    }

    /** Carries out one of the calls that {@link Code} and {@link Marks} write; null for any other. */
    @Nullable
    Term primitive(Term use) {
        Term first = use.parts().isEmpty() ? Term.NOTHING : use.part(0);
        Held held = machine.program.held(first);
        switch (use.name()) {
            case "$import" -> machine.scope.imports.add(Scope.Import.of(use));
            case "$test" -> test(first, use.part(1).parts(), use.last());
            case "$group" -> group(first, use.part(1).parts(), use.last());
            case "$overrides" ->
                tests.removeIf(test ->
                        !quiet && test.group().equals(group) && test.title().equals(title(first)));
            case "$mark" -> mark(first);
            case "$before", "$after" -> hook(use.name().equals("$before"), first);
            case "$unread" -> trace.claim(Term.call("unread", first), machine.step());
            case "$inherit" -> {
                if (held instanceof Held.Members members
                        && inheriting.add(members.body().lambda())) {
                    machine.scope.inherited.add(open(members));
                    inheriting.remove(members.body().lambda());
                }
            }
            case "$default" -> {
                return Values.isNothing(first) ? use.last() : first;
            }
            case "$fixture" -> {
                return machine.program.hold(new Held.Fixture(first));
            }
            case "$members" -> {
                return held instanceof Held.Closure body ? machine.program.hold(new Held.Members(body)) : first;
            }
            default -> {
                return Names.fits(
                                use.name(),
                                "\\$(off|hidden|only|skippedIf|hatch|caveat|tag|rows|generated|runs|timeout|throwing)")
                        ? use
                        : null;
            }
        }
        return Term.NOTHING;
    }

    /** The names of a class, without its tests. */
    Scope instance(Held.Members members) {
        Scope known = instances.get(members);
        if (known != null) {
            return known;
        }
        boolean outer = quiet;
        quiet = true;
        Scope scope = open(members);
        quiet = outer;
        return scope;
    }

    private Scope open(Held.Members members) {
        Scope scope = new Scope(members.body().scope(), members.body().scope().path, trace);
        instances.put(members, scope);
        machine.within(
                scope, () -> machine.statements.body(members.body().lambda().last()));
        return scope;
    }

    void mark(Term mark) {
        if (trace.isDead() || quiet) {
            return;
        }
        List<Term> premises = trace.circumstances();
        Term meant = mark.is(Op.CALL, "$off") && !premises.isEmpty() ? Marks.skippedIf(Values.all(premises)) : mark;
        (machine.inTest() ? trace.marks : group.marks).add(marked(meant));
    }

    void hook(boolean before, Term function) {
        if (machine.inTest()) {
            machine.calls.settled(function);
        } else if (!trace.isDead() && !quiet) {
            (before ? group.before : group.after).add(function);
        }
    }

    void test(Term title, List<Term> marks, Term function) {
        if (quiet) {
            return;
        }
        if (machine.inTest()) {
            part(marks, function);
            return;
        }
        String name = title(title);
        String subject = machine.path() + "#" + String.join(" > ", group.with(name));
        boolean here = machine.scope.path.equals(machine.path());
        Site site = new Site(machine.path(), here ? machine.statement.line() : callerLine(), subject);
        List<Group.Marked> all = new ArrayList<>();
        circumstances(marks).forEach(mark -> all.add(new Group.Marked(mark, site)));
        List<Step> rows = trace.trail.stream().filter(Step::input).toList();
        tests.add(new Group.Test(group, name, site, all, function, rows, machine.scope));
    }

    private int callerLine() {
        return trace.trail.isEmpty() ? 1 : trace.trail.get(0).site().line();
    }

    /** A test inside a test. */
    private void part(List<Term> marks, Term function) {
        marks.forEach(this::mark);
        for (Term mark : marks) {
            if (mark.is(Op.CALL, "$rows")) {
                machine.forEach(mark.last(), function, mark.part(0).parts().size() != 1);
                return;
            }
        }
        List<Term> given = IntStream.range(0, machine.arity(function))
                .mapToObj(i -> machine.program.dialect.parameter("", i))
                .toList();
        machine.invoke(function, given);
    }

    void group(Term title, List<Term> marks, Term function) {
        if (machine.inTest() && !quiet) {
            part(marks, function);
        } else if (!quiet) {
            Term rows = marks.stream()
                    .filter(mark ->
                            mark.is(Op.CALL, "$rows") && mark.part(0).parts().isEmpty())
                    .findFirst()
                    .orElse(null);
            List<Term> others =
                    marks.stream().filter(mark -> !mark.equals(rows)).toList();
            if (rows == null) {
                enter(title, others, function, List.of());
            } else {
                machine.loops.each(
                        rows.last(),
                        row -> enter(title, others, function, Loops.columns(row, machine.arity(function))));
            }
        }
    }

    private Term enter(Term title, List<Term> marks, Term function, List<Term> arguments) {
        Group outer = group;
        Group inner = new Group(outer, title(title));
        String subject = machine.subject;
        machine.subject = machine.path() + "#" + String.join(" > ", inner.titles);
        marks.forEach(mark -> inner.marks.add(marked(mark)));
        int moment = trace.events.size();
        group = inner;
        if (machine.isFunction(function)) {
            machine.invoke(function, arguments);
        }
        group = outer;
        machine.subject = subject;
        List<Trace.Event> own = trace.events.subList(moment, trace.events.size());
        inner.events.addAll(own);
        own.clear();
        return Term.NOTHING;
    }

    /** The marks, and those that follow from where the declaration stands. */
    private List<Term> circumstances(List<Term> marks) {
        List<Term> all = new ArrayList<>(marks);
        List<Term> premises = trace.circumstances();
        if (trace.isDead()) {
            all.add(Marks.hidden("the code that declares it is never reached"));
        } else if (!premises.isEmpty()) {
            all.add(Marks.skippedIf(Folding.not(Values.all(premises))));
        }
        return all;
    }

    private Group.Marked marked(Term mark) {
        return new Group.Marked(mark, machine.site());
    }

    private String title(Term title) {
        Term spelt = title.rewrite(part -> part.is(Op.HANDLE) ? Term.name("function") : part);
        return Machine.brief(Values.plain(spelt));
    }
}
