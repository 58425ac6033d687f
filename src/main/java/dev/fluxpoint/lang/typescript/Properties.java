package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** fast-check: properties, their settings, and the bounds of their generators. */
final class Properties {
    static final String LIBRARY = "fc";

    private static final Term DEFAULT_RUNS = Literals.of(100);

    /** The number of runs that a file sets for all its properties. */
    private final Map<String, Term> runs = new HashMap<>();

    static boolean isProperty(Term value) {
        return value.is(Op.METHOD)
                && value.part(0).is(Op.NAME, LIBRARY)
                && Names.fits(value.name(), "property|asyncProperty");
    }

    /** For {@code test.prop(generators, settings)}. */
    static List<Term> marks(Term generators, Term settings) {
        List<Term> marks = new ArrayList<>(settings(settings, DEFAULT_RUNS));
        for (Term generator : generators.is(Op.ARRAY) ? generators.parts() : List.of(generators)) {
            marks.add(Marks.generated("", generator));
        }
        Term examples = Values.entry(settings, "examples");
        if (examples != null) {
            marks.add(Marks.rows(List.of(), examples));
        }
        return marks;
    }

    private static List<Term> settings(Term settings, Term usual) {
        List<Term> marks = new ArrayList<>();
        marks.add(Marks.runs(Objects.requireNonNullElse(Values.entry(settings, "numRuns"), usual)));
        for (String limit :
                List.of("seed", "path", "interruptAfterTimeLimit", "skipAllAfterTimeLimit", "maxSkipsPerRun")) {
            Term value = Values.entry(settings, limit);
            if (value != null && value.is(Op.LITERAL)) {
                marks.add(Marks.hatch(JavaRules.FEWER_RUNS, "a fixed " + limit));
            }
        }
        return marks;
    }

    @Nullable
    Term apply(Term use, Run run) {
        if (!use.is(Op.METHOD) || !use.part(0).is(Op.NAME, LIBRARY)) {
            return null;
        }
        Term first = Values.argument(use, 0);
        switch (use.name()) {
            case "assert", "check" -> {
                if (!isProperty(first)) {
                    run.check(use);
                    return Term.NOTHING;
                }
                // Only assert throws; check gives its result to the caller.
                boolean later = use.name().equals("check") || first.name().startsWith("async");
                return later ? run.promised(() -> explore(use, run)) : explore(use, run);
            }
            case "pre" -> run.assume(first);
            case "configureGlobal" -> {
                runs.put(run.path(), Objects.requireNonNullElse(Values.entry(first, "numRuns"), DEFAULT_RUNS));
                settings(first, DEFAULT_RUNS).stream().skip(1).forEach(run::mark);
            }
            default -> {
                return isProperty(use) ? use : generator(use);
            }
        }
        return Term.NOTHING;
    }

    private Term explore(Term use, Run run) {
        Term property = Values.argument(use, 0);
        Term settings = Values.argument(use, 1);
        List<Term> generators =
                property.arguments().subList(0, Math.max(0, property.arguments().size() - 1));
        settings(settings, runs.getOrDefault(run.path(), DEFAULT_RUNS)).forEach(run::mark);
        Function<List<Term>, Term> holds = values -> {
            Term verdict = run.invoke(property.last(), values);
            if (!Values.isNothing(verdict) && !verdict.is(Op.CALL, "checked")) {
                run.check(verdict);
            }
            return Term.NOTHING;
        };
        Term predicate = run.function(generators.size(), holds);
        run.forAll(generators, predicate);
        Term examples = Values.entry(settings, "examples");
        if (examples != null) {
            run.forEach(examples, predicate, true);
        }
        return use.name().equals("check") ? Term.name("outcome") : Term.NOTHING;
    }

    private static @Nullable Term generator(Term use) {
        Term library = use.part(0);
        List<Term> arguments = use.arguments();
        Term options = arguments.isEmpty() ? Term.NOTHING : use.last();
        Term value = Term.name("$0");
        if (use.name().equals("constantFrom")) {
            return where(library.dot("constantFrom"), Term.call("$in", value, Term.list(arguments)));
        }
        if (Names.fits(use.name(), "integer|nat|bigInt|float|double")) {
            boolean natural = use.name().equals("nat");
            boolean bare = !Values.isObject(options) && !arguments.isEmpty();
            Term least = natural ? Literals.of(0) : bare ? arguments.get(0) : bound(options, "min");
            Term most = bare ? options : bound(options, "max");
            Term base = library.dot(natural ? "integer" : use.name(), bare ? List.of() : without(arguments, "min|max"));
            return Code.bounded(base, least, most);
        }
        Term generator = library.dot(use.name(), without(arguments, "minLength|maxLength"));
        for (String limit : List.of("minLength", "maxLength")) {
            Term length = bound(options, limit);
            if (!length.sameAs(Term.NULL)) {
                generator =
                        where(generator, Code.binary(value.dot("size"), limit.startsWith("min") ? ">=" : "<=", length));
            }
        }
        return generator;
    }

    private static Term where(Term generator, Term condition) {
        return generator.dot("filter", Term.of(Op.LAMBDA, "", condition));
    }

    private static Term bound(Term options, String name) {
        return Objects.requireNonNullElse(Values.isObject(options) ? Values.entry(options, name) : null, Term.NULL);
    }

    private static List<Term> without(List<Term> arguments, String names) {
        if (arguments.isEmpty() || !Values.isObject(arguments.get(arguments.size() - 1))) {
            return arguments;
        }
        List<Term> kept = new ArrayList<>(arguments);
        List<Term> entries = new ArrayList<>(kept.remove(kept.size() - 1).parts());
        entries.removeIf(
                entry -> Values.isNamed(entry) && Names.fits(entry.part(0).name(), names));
        if (!entries.isEmpty()) {
            kept.add(Code.object(entries));
        }
        return kept;
    }
}
