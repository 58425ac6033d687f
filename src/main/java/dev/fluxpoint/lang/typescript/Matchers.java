package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Values;
import dev.fluxpoint.ratchet.Relation;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What each matcher of Jest, Vitest, Playwright and Chai says of a value. */
final class Matchers {
    private static final Table PLAIN = Table.of("""
            toBeNull null = it == null
            toBeDefined exist exists anything = it != null
            true toBeTrue = it
            false toBeFalse = !it
            toBeNaN NaN = isNaN(it)
            toBeGreaterThan above gt greaterThan = it > a
            toBeGreaterThanOrEqual least gte greaterThanOrEqual = it >= a
            toBeLessThan below lt lessThan = it < a
            toBeLessThanOrEqual most lte lessThanOrEqual = it <= a
            within = (it >= a) && (it <= b)
            closeTo/2 closeTo/3 approximately = $near(it, a, b)
            toHaveLength toHaveSize toHaveCount length lengthOf = it.size() == a
            empty toBeEmpty = it.size() == 0
            toContain toContainEqual string = $containsAll(it, {a})
            toBeInstanceOf instanceof instanceOf = $isA(it, a)
            toBeTypeOf = typeof(it) == a
            toBeOneOf oneOf = $in(it, a)
            members = $members(it, a)
            toHaveBeenCalled toBeCalled called = calls(it).size() > 0
            toHaveBeenCalledTimes toBeCalledTimes callCount = calls(it).size() == a
            toHaveBeenCalledOnce calledOnce = calls(it).size() == 1
            calledTwice = calls(it).size() == 2
            toHaveText toHaveTextContent = $equal(it.text, a)
            toContainText = $containsAll(it.text, {a})
            toHaveValue toHaveURL toHaveTitle = $equal(it.value, a)
            toBeHidden = !it.isVisible()
            toBeVisible = it.isVisible() && it.isAttached()
            toBeAttached toBeInTheDocument = it.isAttached()
            toMatchSnapshot = it.matchesSnapshot()
            """);
    private static final String ASYMMETRIC = "any|anything|closeTo|(object|array|string)(Containing|Matching)";
    private static final int DEFAULT_DIGITS = 2;
    private static final int MOST_DIGITS = 30;

    private Matchers() {}

    /** The claim of a call or a property named by {@code use}, or of its denial. */
    static Term claim(Term it, String name, List<Term> arguments, boolean denied) {
        Term first = arguments.isEmpty() ? Term.NOTHING : arguments.get(0);
        if (denied && Names.fits(name, "(toHaveBeen|toBe|)[cC]alledWith")) {
            return called(it, Literals.of(0), Literals.of(0), arguments);
        }
        if (denied && Names.fits(name, "(toBeU|u)ndefined")) {
            return Folding.binary(it, "!=", Term.NULL);
        }
        if (denied && Names.fits(name, "toBeDefined")) {
            return equal(it, Term.NOTHING);
        }
        // A query gives null for what is not on the page.
        if (denied && name.equals("toBeInTheDocument") && it.name().startsWith("queryBy")) {
            return Folding.binary(it, "==", Term.NULL);
        }
        Term claim = switch (name) {
            case "toBe", "equal", "equals", "eq" -> same(it, first);
            case "toEqual", "eql", "eqls" -> equal(it, first);
            case "toStrictEqual" -> strictly(it, first, denied);
            case "toBeUndefined", "undefined" -> equal(it, Term.NOTHING);
            case "toBeTruthy", "ok" -> Values.truthy(it);
            case "toBeFalsy" -> Folding.not(Values.truthy(it));
            case "toMatchObject" -> resembles(it, first, true);
            case "include", "includes", "contain", "contains" ->
                Values.isObject(first) ? resembles(it, first, false) : contains(it, first);
            case "toMatch", "match", "matches" -> matches(it, first);
            case "toBeCloseTo" -> near(it, arguments);
            case "toHaveProperty", "property", "ownProperty" -> property(it, arguments);
            case "a", "an" -> Term.call("$equal", Term.call("typeof", it), first);
            case "toMatchInlineSnapshot" -> snapshot(it, arguments);
            case "toHaveBeenCalledWith", "toBeCalledWith", "calledWith" -> calledWith(it, arguments, false);
            case "toHaveBeenCalledExactlyOnceWith", "calledOnceWith" -> calledWith(it, arguments, true);
            case "toHaveBeenLastCalledWith", "lastCalledWith" ->
                Folding.binary(calledWith(it, arguments, false), "&&", it.dot("lastCalledWith", arguments));
            default -> Objects.requireNonNullElse(PLAIN.apply(name, it, arguments), it.dot(name, arguments));
        };
        return denied ? Folding.not(claim) : claim;
    }

    /** Identity matters only where the value is known to be an object. */
    static Term same(Term it, Term value) {
        return Term.call(value.is(Op.NEW) || Values.isObject(value) ? "$same" : "$equal", it, value);
    }

    static Term equal(Term it, Term value) {
        if (Values.isNothing(value) && Values.isNothing(it)) {
            return Term.TRUE;
        }
        return value.has(Matchers::isAsymmetric) ? resembles(it, value, false) : Term.call("$equal", it, value);
    }

    private static Term strictly(Term it, Term value, boolean denied) {
        return Values.isObject(value) && !denied
                ? Folding.binary(equal(it, value), "&&", it.dot("hasNoUndefinedEntries"))
                : equal(it, value);
    }

    static Term contains(Term it, Term element) {
        return Term.call("$containsAll", it, Term.list(List.of(element)));
    }

    /** A pattern without any special character is a piece of text. */
    static Term matches(Term it, Term pattern) {
        if (!pattern.is(Op.CALL, "regex")) {
            return pattern.is(Op.LITERAL) ? contains(it, pattern) : Term.call("$matches", it, pattern);
        }
        String source = Values.plain(pattern.last());
        if (Names.fits(source, "/\\^?(\\.[*+]?|\\[\\\\s\\\\S\\][*+]?|\\(\\?:\\))\\$?/\\w*")) {
            return Folding.binary(it, "!=", Term.NULL);
        }
        return Names.fits(source, "/[\\w ,:;'\"=<>@#%&!-]+/")
                ? contains(it, Code.text(source.substring(1, source.length() - 1)))
                : Term.call("$matches", it, pattern.last());
    }

    /** What an exception is expected to be: of a type, with a message, or like an object. */
    static Term failure(Term thrown, Term expected) {
        Term message = Code.field(thrown, "message");
        if (Values.isNothing(expected) || expected.is(Op.NAME, "Error")) {
            return Folding.binary(thrown, "!=", Term.NULL);
        }
        if (expected.is(Op.NEW)) {
            return Folding.binary(
                    failure(thrown, Term.name(expected.name())), "&&", equal(message, Values.argument(expected, 0)));
        }
        if (Values.isObject(expected) || isAsymmetric(expected)) {
            return resembles(thrown, expected, true);
        }
        boolean type = (expected.is(Op.NAME) || expected.is(Op.FIELD))
                && Names.isCapitalized(expected.name())
                && !Names.isConstant(expected.name());
        return type
                ? Term.call("$isA", thrown, Term.name(expected.name()))
                : expected.is(Op.CALL, "regex") ? matches(message, expected) : contains(message, expected);
    }

    private static boolean isAsymmetric(Term value) {
        return value.is(Op.METHOD) && value.part(0).is(Op.NAME, "expect") && Names.fits(value.name(), ASYMMETRIC);
    }

    /** Compares entry by entry. With {@code partly}, the objects inside may have more entries too. */
    private static Term resembles(Term it, Term value, boolean partly) {
        Term inner = Values.argument(value, 0);
        if (isAsymmetric(value)) {
            return switch (value.name()) {
                case "objectContaining" -> resembles(it, inner, false);
                case "arrayContaining" ->
                    inner.is(Op.ARRAY) && inner.parts().isEmpty()
                            ? Folding.binary(it, "!=", Term.NULL)
                            : Term.call("$containsAll", it, inner);
                case "stringContaining", "stringMatching" -> matches(it, inner);
                case "closeTo" -> near(it, value.arguments());
                case "any" ->
                    Names.fits(inner.name(), "Number|String|Boolean|Object|Array|Function")
                            ? Folding.binary(it, "!=", Term.NULL)
                            : Term.call("$isA", it, inner);
                default -> Folding.binary(it, "!=", Term.NULL);
            };
        }
        List<Term> claims = new ArrayList<>();
        if (value.is(Op.ARRAY)) {
            claims.add(Folding.binary(
                    it.dot("size"), "==", Literals.of(value.parts().size())));
        } else if (!Values.isObject(value) || !value.parts().stream().allMatch(Values::isNamed)) {
            return Term.call("$equalExcept", it, value, Code.text("other entries"));
        }
        for (int i = 0; i < value.parts().size(); i++) {
            Term entry = value.part(i);
            Term part = value.is(Op.ARRAY)
                    ? Code.index(it, Literals.of(i))
                    : field(it, entry.part(0).name());
            Term wanted = value.is(Op.ARRAY) ? entry : entry.last();
            boolean deeper = partly && wanted.has(Values::isObject) && (Values.isObject(wanted) || wanted.is(Op.ARRAY));
            claims.add(
                    deeper
                            ? resembles(part, wanted, true)
                            : wanted.is(Op.CALL, "regex") && partly ? matches(part, wanted) : equal(part, wanted));
        }
        return claims.isEmpty() ? Folding.binary(it, "!=", Term.NULL) : Values.all(claims);
    }

    static Term field(Term it, String path) {
        Term value = it;
        for (String name : path.split("\\.", -1)) {
            value = name.equals("length") ? value.dot("size") : Code.field(value, name);
        }
        return value;
    }

    private static Term property(Term it, List<Term> arguments) {
        Term name = arguments.isEmpty() ? Term.NOTHING : arguments.get(0);
        Term value = name.is(Op.LITERAL) ? field(it, Values.plain(name)) : Code.index(it, name);
        return arguments.size() > 1 ? equal(value, arguments.get(1)) : Folding.binary(value, "!=", Term.NULL);
    }

    private static Term near(Term it, List<Term> arguments) {
        BigDecimal digits =
                arguments.size() > 1 ? Literals.number(arguments.get(1)) : BigDecimal.valueOf(DEFAULT_DIGITS);
        if (arguments.isEmpty() || digits == null || digits.abs().doubleValue() > MOST_DIGITS) {
            return it.dot("toBeCloseTo", arguments);
        }
        return Term.call(
                "$near", it, arguments.get(0), Literals.of(new BigDecimal("0.5").movePointLeft(digits.intValue())));
    }

    /** A formatter indents a snapshot with the code around it. An empty one is filled in by the next run. */
    private static Term snapshot(Term it, List<Term> arguments) {
        if (arguments.isEmpty()) {
            return Term.call("$completes", it);
        }
        String text = Values.plain(arguments.get(arguments.size() - 1)).strip().replaceAll("\\s*\n\\s*", " ");
        Term value = Names.fits(text, "-?\\d+(\\.\\d+)?")
                ? Code.number(text)
                : Names.fits(text, "true|false|null|\"[^\"\\\\]*\"")
                        ? Term.literal(text)
                        : Term.call("snapshot", Code.text(text));
        return Term.call("$equal", it, value);
    }

    private static Term calledWith(Term it, List<Term> arguments, boolean once) {
        Term count = Folding.binary(Term.call("calls", it).dot("size"), once ? "==" : ">=", Literals.of(1));
        return Folding.binary(count, "&&", called(it, Literals.of(1), Term.name(Relation.ANYTHING), arguments));
    }

    private static Term called(Term it, Term least, Term most, List<Term> arguments) {
        List<Term> parts = new ArrayList<>(List.of(it, least, most));
        for (Term argument : arguments) {
            String narrowed = argument.name().equals("anything") ? "" : argument.text();
            parts.add(
                    isAsymmetric(argument) && !argument.has(part -> part.is(Op.HANDLE))
                            ? Term.name(Relation.ANYTHING + narrowed)
                            : argument);
        }
        return Term.of(Op.CALL, "$called", parts);
    }
}
