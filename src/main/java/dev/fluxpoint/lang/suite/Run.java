package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.Conditions;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** What a {@link Dialect} can do while test code runs on symbols. Every term here is a value, never code. */
public interface Run {
    /** Claims a boolean value, in the words of {@link Conditions}, such as {@code $equal(actual, expected)}. */
    void check(Term condition);

    /** Fails the test here, which claims that the conditions around this place do not hold. */
    void fail();

    /** Goes on only where the condition holds, as a property discards a case. */
    void assume(Term condition);

    /** Adds one of {@link Marks} to the running test, or else to the group. */
    void mark(Term mark);

    boolean isFunction(Term value);

    /** The number of parameters of a function. */
    int arity(Term function);

    /** A function of the dialect's own making, such as a property whose result is checked. */
    Term function(int arity, Function<List<Term>, Term> body);

    /** Calls a function, or any other value. */
    Term invoke(Term function, List<Term> arguments);

    /** What a function, or the computing of a value, throws. To claim that it does, check it against null. */
    Term thrown(Term functionOrValue);

    /** Does something whose checks cannot fail the test, for the reason that the rule gives. */
    Term inert(Rule why, Supplier<Term> work);

    /** Does something whose checks count only if its value is awaited, returned or otherwise used. */
    Term promised(Supplier<Term> work);

    /** Calls a handler of a promise's failure. Unless it passes the failure on, the promise's checks cannot fail. */
    void rescue(Term promise, Term handler);

    /** The runner counts this test's checks, so those in a handler are certain to be made. */
    void counted();

    /** Calls a function with each element, as a loop does. With {@code spread}, a list fills several parameters. */
    void forEach(Term values, Term function, boolean spread);

    /** Calls a function with a value of each generator. Bounds and filters become premises. */
    Term forAll(List<Term> generators, Term function);

    /** Declares a test; inside a running test, runs it as a part of that one. */
    void test(Term title, List<Term> marks, Term function);

    /** Declares a group; with rows among its marks, one for each. */
    void group(Term title, List<Term> marks, Term function);

    void hook(boolean before, Term function);

    /** The value of a name at this place, or the name itself. */
    Term lookup(String name);

    /** The titles of the groups around the running test, then its own. */
    List<String> titles();

    /** The file that declares the running test. */
    String path();

    /** The facts of any file of this language, in the revision that is running. */
    List<Fact> facts(String path);
}
