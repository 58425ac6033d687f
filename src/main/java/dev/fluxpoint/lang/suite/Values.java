package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the values that {@link Code} builds. */
public final class Values {
    /** The call that stands for what its argument throws, as in Java. */
    public static final String THROWN = "thrownBy";

    static final String TRUTHY = "truthy";

    private Values() {}

    /** That a value of any type counts as true, which says less than that it is true, or equal to something. */
    public static Term truthy(Term value) {
        Term truth = Statements.truth(value);
        boolean plain = truth.is(Op.LITERAL)
                || truth.is(Op.UNARY, "!")
                || (truth.is(Op.BINARY) && Names.fits(truth.name(), "[=!<>]=?|&&|\\|\\||instanceof"))
                || (truth.isCall() && Names.fits(truth.name(), "\\$.*|contains|startsWith|endsWith|every|some"));
        return plain ? truth : Term.call(TRUTHY, value);
    }

    public static boolean isObject(Term value) {
        return value.is(Op.CALL, Code.OBJECT);
    }

    static boolean takesArguments(Term value) {
        return value.isCall() || value.is(Op.NEW);
    }

    public static boolean isNamed(Term value) {
        return value.is(Op.BINARY, Code.NAMED);
    }

    /** The arguments of a call that have no keyword. */
    public static List<Term> positional(Term call) {
        return call.arguments().stream().filter(value -> !isNamed(value)).toList();
    }

    /** One of {@link #positional}, or {@link Term#NOTHING}. */
    public static Term argument(Term call, int position) {
        List<Term> all = positional(call);
        return position < all.size() ? all.get(position) : Term.NOTHING;
    }

    /** The keyword argument of a call, or the entry of an object. */
    public static @Nullable Term entry(Term holder, String name) {
        Term found = null;
        for (Term part : holder.arguments()) {
            if (isNamed(part) && part.part(0).name().equals(name)) {
                found = part.last();
            }
        }
        return found;
    }

    public static boolean isNothing(Term value) {
        return value.is(Op.NAME, Term.NOTHING.name());
    }

    /** The links of a chain of fields and methods, from its root to itself. */
    public static List<Term> chain(Term value) {
        List<Term> links = new ArrayList<>(List.of(value));
        for (Term link = value; link.is(Op.FIELD) || link.is(Op.METHOD); link = link.part(0)) {
            links.add(link.part(0));
        }
        Collections.reverse(links);
        return links;
    }

    /** A string's content, or else the spelling of the value. */
    public static String plain(Term value) {
        return value.is(Op.LITERAL) ? Literals.plain(value) : value.text();
    }

    /** Whether it is a {@link Code#bounded} with both of its bounds. */
    public static boolean isRange(Term value) {
        return value.is(Op.CALL, "bounded") && value.parts().stream().noneMatch(Term.NULL::sameAs);
    }

    public static Term within(Term value, Term range) {
        return Folding.binary(Code.binary(value, ">=", range.part(1)), "&&", Code.binary(value, "<=", range.last()));
    }

    /** All of the conditions at once. */
    public static Term all(List<Term> conditions) {
        if (conditions.size() < 2) {
            return conditions.isEmpty() ? Term.TRUE : conditions.get(0);
        }
        int half = conditions.size() / 2;
        return Folding.binary(all(conditions.subList(0, half)), "&&", all(conditions.subList(half, conditions.size())));
    }
}
