package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.List;

/** Gathers the facts of one file. A language may add facts of other kinds to the result. */
public final class Outline {
    /** Ends the scope of a hatch that covers one line, and so nothing else in its declaration. */
    public static final String LINE = "(line)";

    public static final String DECLARES = "declares";
    static final String TAKES = "takes";
    static final String HATCH = "hatch";
    static final String WITHIN = "within";
    static final String ON = "on";
    static final String AS = "as";

    private final List<Fact> facts = new ArrayList<>();

    /** Production code declares this name. Its words let a rename be followed; its loss retires its tests. */
    public void declares(String name, Node declaration) {
        String rest = (" " + declaration.tokens() + " ").replace(" " + name + " ", " ");
        facts.add(new Fact(
                DECLARES,
                name + " #" + Digest.of(rest).substring(8),
                declaration.line(),
                List.of(Sketch.of(declaration))));
    }

    /** A function or constructor of production code takes these parameters, by position or by keyword. */
    public void takes(String name, List<String> parameters, int line) {
        if (!parameters.isEmpty()) {
            facts.add(new Fact(TAKES, name + " " + String.join(" ", parameters), line));
        }
    }

    /**
     * A suppression or another hatch outside the marks of tests.
     *
     * @param token as {@link Hatch#token()}: {@code tool:lint}, or {@code tool:*} for all of a tool's
     * @param scope the names of the declarations around it, outermost first; empty for the whole file
     * @param on the words of what it sits on, by which it is followed through a move; may be empty
     */
    public void hatch(Rule rule, String token, String shown, int line, List<String> scope, String on) {
        List<Fact> parts = new ArrayList<>();
        if (!shown.equals(token)) {
            parts.add(new Fact(AS, shown, line));
        }
        scope.forEach(name -> parts.add(new Fact(WITHIN, name, line)));
        if (!on.isEmpty()) {
            parts.add(new Fact(ON, Digest.of(on).substring(8), line));
        }
        facts.add(new Fact(HATCH, rule.id() + " " + token, line, parts));
    }

    /** The file's tests and all that they may use, as {@link Code}. Production code is left out. */
    public void code(List<Term> statements) {
        facts.addAll(Notation.write(statements));
    }

    /** Notes which tests of the file are copies of each other, so that one of them may go. */
    public void copies(Node root) {
        facts.addAll(Copies.in(root));
    }

    public List<Fact> facts() {
        return List.copyOf(facts);
    }
}
