package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.Condition;
import dev.fluxpoint.lang.java.code.Term;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one language's libraries, modules and runners mean. One is made for each revision, and used by one thread. */
public interface Dialect {
    /**
     * Gives meaning to a call, a method call or a field that test code does not define itself. Its parts are values
     * already: variables and import aliases are dissolved, and functions are handles for {@link Run#invoke}.
     *
     * @return its value (the term itself for the start of a chain, such as {@code expect(x)}), or null for ordinary
     *     code, whose function arguments are then run once
     */
    @Nullable
    Term apply(Term use, Run run);

    /** The value of a name that nothing binds. */
    default Term unbound(String name, Run run) {
        return Term.name(name);
    }

    /** The files that a module may be, as the file at {@code from} names it. Those that do not exist are ignored. */
    List<String> resolve(String from, String module);

    /** The value of an import that is not test code; {@code member} may be {@link Code#ALL}. */
    default Term imported(String local, String module, String member) {
        return member.equals(Code.ALL) ? Code.TRANSPARENT : Term.name(member);
    }

    /** Whether the names that a file imports can be imported from it in turn. */
    default boolean passesImportsOn() {
        return true;
    }

    /** Words of which a file must hold one, in its text and its facts, to use the test code of this one. */
    Set<String> handles(Unit unit);

    /** Whether a statement with this value starts an assertion and does not finish it. */
    default boolean isUnfinished(Term value) {
        return false;
    }

    /** What follows from a check by this language's own laws. */
    default List<Condition> consequences(Condition condition) {
        return List.of();
    }

    /** Whether a handler of this type, or of {@link Code#ALL}, catches a failed assertion. */
    boolean catchesFailures(String type);

    /** The value of a test's parameter that no row, generator or fixture fills. */
    default Term parameter(String name, int position) {
        return Term.name(name);
    }

    /** A type of exception, then those of its supertypes that are known. */
    default List<String> supertypes(String type) {
        return List.of(type, "Exception", "Error", "BaseException");
    }

    /** Why the runner does not find or select a test, by its file, titles and tags; null if it does. */
    default @Nullable String obstacle(String path, List<String> titles, Set<String> tags) {
        return null;
    }

    /** Why the runner may well not find the tests of a file, which still count as running; null if there is no reason. */
    default @Nullable String doubt(String path) {
        return null;
    }

    /** Further files whose tests a change to this one may reach, as a runner's settings do. */
    default Set<String> affectedBy(String path) {
        return Set.of();
    }
}
