package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Claim;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.ratchet.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the statements of one file, or one test, on symbols. */
final class Machine implements Run {
    private static final int LONGEST_STEP = 300;

    final Program program;
    final Trace trace = new Trace();
    final Statements statements = new Statements(this);
    final Expressions expressions = new Expressions(this);
    final Calls calls = new Calls(this);
    final Loops loops = new Loops(this);
    final Declarations declarations;

    Scope scope;
    /** The statement that is running. */
    Term statement = Term.NOTHING;

    String subject;

    private final Scope file;
    private final Group.@Nullable Test test;
    private final Set<String> resolving = new HashSet<>();

    Machine(Program program, String path) {
        this.program = program;
        this.file = new Scope(null, path, trace);
        this.scope = file;
        this.subject = path;
        this.test = null;
        this.declarations = new Declarations(this, new Group(null, ""));
    }

    Machine(Program program, Group.Test test) {
        this.program = program;
        this.file = new Scope(test.scope(), test.scope().path, trace);
        this.scope = file;
        this.subject = test.site().subject();
        this.test = test;
        this.declarations = new Declarations(this, test.group());
    }

    void runFile(List<Term> code) {
        statements.run(Code.block(code));
        declarations.group.events.addAll(trace.events);
    }

    boolean inTest() {
        return test != null;
    }

    Site site() {
        return new Site(scope.path, statement.line(), subject);
    }

    Step step() {
        String text = statement.is(Op.FORM, "return") && !statement.parts().isEmpty()
                ? statement.part(0).text()
                : statement.text();
        return new Step(site(), brief(text));
    }

    static String brief(String text) {
        return text.length() <= LONGEST_STEP
                ? text
                : text.substring(0, LONGEST_STEP).replaceFirst("\\p{Cs}$", "") + "... #"
                        + Digest.of(text).substring(8);
    }

    /** Does something in another scope. */
    <T> T within(Scope inner, Supplier<T> work) {
        Scope outer = scope;
        Term running = statement;
        scope = inner;
        T result = work.get();
        scope = outer;
        statement = running;
        return result;
    }

    /** Does something that happens only where the premises hold, if at all. */
    <T> T supposing(List<Term> premises, Supplier<T> work) {
        int depth = trace.premises.size();
        trace.premises.addAll(premises);
        trace.doubt++;
        T result = work.get();
        trace.doubt--;
        trace.premises.subList(depth, trace.premises.size()).clear();
        return result;
    }

    @Nullable
    Term exported(String name) {
        return find(file, name);
    }

    @Nullable
    Term find(Scope start, String name) {
        for (Scope around = start; around != null; around = around.parent) {
            Scope holder = around.holding(name, trace);
            Term value = holder != null ? holder.get(name, trace) : imported(around, name);
            if (value != null) {
                return value;
            }
        }
        return isOfInstance(name) ? root(file).get(name, trace) : null;
    }

    /** A field of the test's own object, which a base class in another file shares. */
    private static boolean isOfInstance(String name) {
        return name.startsWith("self.");
    }

    private @Nullable Term imported(Scope around, String name) {
        // Two files may each take a name from the other.
        if (around.imports.isEmpty() || !resolving.add(name)) {
            return null;
        }
        Term found = null;
        for (Scope.Import line : around.imports) {
            if (line.local().equals(name)) {
                List<String> paths = program.resolve(around.path, line.module());
                found = !line.member().equals(Code.ALL)
                        ? program.member(paths, line.member())
                        : paths.isEmpty() ? null : program.hold(new Held.Module(paths));
                found = found != null ? found : program.dialect.imported(name, line.module(), line.member());
            } else if (found == null && line.local().equals(Code.ALL)) {
                found = program.member(program.resolve(around.path, line.module()), name);
            }
        }
        resolving.remove(name);
        return found;
    }

    void assign(String name, Term value) {
        Scope holder = null;
        for (Scope around = scope; around != null && holder == null; around = around.parent) {
            holder = around.holding(name, trace);
        }
        Scope target = holder != null ? holder : root(isOfInstance(name) ? file : scope);
        Term old = target.get(name, trace);
        boolean certain = old == null || trace.doubt <= target.doubt || isFunction(value);
        if (!trace.isDead()) {
            target.put(
                    name, program.identified(certain ? value : Expressions.bounded(Term.call("maybe", value))), trace);
        }
    }

    private static Scope root(Scope inner) {
        Scope root = inner;
        while (root.parent != null) {
            root = root.parent;
        }
        return root;
    }

    @Override
    public void check(Term condition) {
        trace.claim(calls.settled(condition), step());
    }

    @Override
    public void fail() {
        trace.failures++;
        if (trace.premises.isEmpty()) {
            trace.claim(Folding.not(Term.name("reached")), step());
        } else {
            Term last = trace.premises.remove(trace.premises.size() - 1);
            trace.claim(Folding.not(last), step());
            trace.premises.add(last);
        }
    }

    @Override
    public void assume(Term condition) {
        Term holds = calls.settled(condition);
        if (!Folding.isTrue(holds) && !trace.isDead()) {
            List<Term> where = new ArrayList<>(trace.premises);
            where.add(Folding.not(holds));
            trace.exits.add(new Trace.Exit("assume", Values.all(where)));
        }
    }

    @Override
    public void mark(Term mark) {
        declarations.mark(mark);
    }

    @Override
    public boolean isFunction(Term value) {
        return program.held(value) instanceof Held.Closure;
    }

    @Override
    public Term function(int arity, Function<List<Term>, Term> body) {
        return program.hold(new Held.Native(arity, body));
    }

    @Override
    public int arity(Term function) {
        if (program.held(function) instanceof Held.Native own) {
            return own.arity();
        }
        return program.held(function) instanceof Held.Closure closure
                ? closure.parameters().size()
                : 0;
    }

    @Override
    public Term invoke(Term function, List<Term> arguments) {
        return calls.invoke(function, arguments);
    }

    @Override
    public Term thrown(Term functionOrValue) {
        if (!isFunction(functionOrValue)) {
            return Term.call(Values.THROWN, calls.settled(functionOrValue));
        }
        int events = trace.events.size();
        int drafts = trace.drafts.size();
        trace.escaped++;
        Term value = invoke(functionOrValue, List.of());
        trace.escaped--;
        trace.disarm(drafts, trace.drafts.size(), new Claim.Inert(JavaRules.TOLERATED, false));
        return thrownSince(events, calls.settled(value));
    }

    /** What the last call since some moment throws. It was made for that, and not for its effect. */
    Term thrownSince(int moment, Term otherwise) {
        if (trace.events.size() == moment) {
            return Term.call(Values.THROWN, otherwise);
        }
        Trace.Event last = trace.events.get(trace.events.size() - 1);
        last.effect = false;
        return Term.call(Values.THROWN, last.term);
    }

    @Override
    public Term inert(Rule why, Supplier<Term> work) {
        Claim.Inert outer = trace.inert;
        trace.inert = outer != null ? outer : new Claim.Inert(why, false);
        Term result = work.get();
        trace.inert = outer;
        return result;
    }

    @Override
    public Term promised(Supplier<Term> work) {
        return statements.promised(work);
    }

    @Override
    public void rescue(Term promise, Term handler) {
        statements.rescue(promise, handler);
    }

    @Override
    public void counted() {
        trace.counted = true;
    }

    @Override
    public void forEach(Term values, Term function, boolean spread) {
        loops.each(values, value -> invoke(function, spread ? Loops.columns(value, arity(function)) : List.of(value)));
    }

    @Override
    public Term forAll(List<Term> generators, Term function) {
        return loops.forAll(generators, function);
    }

    @Override
    public void test(Term title, List<Term> marks, Term function) {
        declarations.test(title, marks, function);
    }

    @Override
    public void group(Term title, List<Term> marks, Term function) {
        declarations.group(title, marks, function);
    }

    @Override
    public void hook(boolean before, Term function) {
        declarations.hook(before, function);
    }

    @Override
    public Term lookup(String name) {
        Term value = find(scope, name);
        return value == null ? Term.name(name) : value;
    }

    @Override
    public List<String> titles() {
        return test == null ? declarations.group.titles : test.titles();
    }

    @Override
    public String path() {
        return test == null ? file.path : test.site().path();
    }

    @Override
    public List<Fact> facts(String path) {
        return program.unit(path).facts();
    }
}
