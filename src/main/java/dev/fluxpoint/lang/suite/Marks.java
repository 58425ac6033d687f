package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;

/** What can be said of a test or a group, as values. Any other value among the marks is ignored. */
public final class Marks {
    private Marks() {}

    /** It is skipped. */
    public static Term off(String written) {
        return Term.call("$off", Code.text(written));
    }

    /** The runner does not find it. */
    public static Term hidden(String reason) {
        return Term.call("$hidden", Code.text(reason));
    }

    /** The tests around it are skipped. */
    public static Term only(String written) {
        return Term.call("$only", Code.text(written));
    }

    /** It is skipped where the condition holds. */
    public static Term skippedIf(Term condition) {
        return Term.call("$skippedIf", condition);
    }

    /** Its failure is expected or retried. */
    public static Term tolerated(String how) {
        return hatch(JavaRules.TOLERATED, how);
    }

    /** Any other hatch, of a rule that the language lists. */
    public static Term hatch(Rule rule, String token) {
        return Term.call("$hatch", Code.text(rule.id()), Code.text(token));
    }

    /** A hatch that counts only against a test that was there before, and that leaves it running. */
    public static Term caveat(Rule rule, String token) {
        return Term.call("$caveat", Code.text(rule.id()), Code.text(token));
    }

    /** A label that a runner may select by; see {@link Dialect#obstacle}. */
    public static Term tag(String name) {
        return Term.call("$tag", Code.text(name));
    }

    /**
     * It runs once for each element. An element that is a list is spread over several parameters. Rows for the same
     * parameters add up; rows for others multiply.
     *
     * @param parameters those that the rows fill; empty for all, in order
     */
    public static Term rows(List<String> parameters, Term rows) {
        return Term.call("$rows", Term.list(parameters.stream().map(Code::text).toList()), rows);
    }

    /** A parameter takes the values of a generator, besides any rows. An empty name is the next parameter. */
    public static Term generated(String parameter, Term generator) {
        return Term.call("$generated", Code.text(parameter), generator);
    }

    /** How many cases it tries. Give the tool's default where none is written; the last one counts. */
    public static Term runs(Term count) {
        return Term.call("$runs", count);
    }

    /** Its time limit in milliseconds; the last one counts. */
    public static Term timeout(Term millis) {
        return Term.call("$timeout", millis);
    }

    /** It passes only by throwing this type, with this in the message; either may be {@link Term#NULL}. */
    public static Term throwing(Term type, Term message) {
        return Term.call("$throwing", type, message);
    }
}
