package dev.fluxpoint.lang.proof;

import dev.fluxpoint.ratchet.Digest;
import java.util.List;
import java.util.regex.Pattern;

/** What is held of code that serves as a specification, though its type does not say so. */
public final class Checkers {
    private static final String TESTS = "tests";
    private static final Pattern NAMED = Pattern.compile("(^|[._])spec($|[._A-Z])|(^|[._\\p{Ll}])Spec($|[._A-Z])");

    private Checkers() {}

    /** Whether a function is called a specification. */
    public static boolean isNamedSpecification(String name) {
        return name.contains("pec") && NAMED.matcher(name).find();
    }

    /** Notes the tests that a Boolean function makes: those of its body, where that is a conjunction. */
    public static Declaration noted(Declaration function, Logic logic, List<Binder> parameters, List<Token> body) {
        BoundNames names = new BoundNames(logic.binders());
        parameters.forEach(parameter -> names.bind(parameter.name()));
        return function.note(
                TESTS,
                logic.split(Tokens.bare(body), "&&", Tokens.words("|| |")).stream()
                        .map(test -> Digest.of(names.key(test)))
                        .sorted()
                        .toList());
    }

    /** Whether it makes some of its old tests, and no others. */
    static boolean testsLess(Stated old, Stated now) {
        List<String> tests = now.noted(TESTS);
        return !tests.isEmpty()
                && tests.size() < old.noted(TESTS).size()
                && old.noted(TESTS).containsAll(tests);
    }
}
