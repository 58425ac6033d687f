package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.java.claim.Condition;
import dev.fluxpoint.lang.java.claim.Conditions;
import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Dialect;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Unit;
import dev.fluxpoint.lang.suite.Values;
import dev.fluxpoint.ratchet.Relation;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What Rust's assertion macros and test libraries mean. {@code None} and {@code Err} are the absence of a value. */
final class Harness implements Dialect {
    /** The error in a result, or null. */
    static final String ERROR = "err";
    /** A value that is unwrapped only to see that it is there. */
    static final String UNWRAP = "unwrap";
    /** Marks a file's tests with the conditions on its {@code mod} lines. */
    static final String COMPILED = "$compiled";

    /** Runs a function that must panic, with some text in the message. */
    static final String PANICS = "should_panic";

    private static final int USUAL_CASES = 256;
    private static final Table MACROS = Table.of("""
            assert! ensure! = a
            assert_eq! assert_str_eq! = a == b
            assert_ne! = a != b
            assert_ok! assert_some! = a != null
            assert_none! = a == null
            assert_err! = err(a) != null
            assert_lt! = a < b
            assert_le! = a <= b
            assert_gt! = a > b
            assert_ge! = a >= b
            """);
    private static final Table METHODS = Table.of("""
            len/0 = it.size()
            first/0 = it.get(0)
            is_empty/0 = it.size() == 0
            is_some/0 is_ok/0 = it != null
            is_none/0 = it == null
            is_err/0 = err(it) != null
            starts_with/1 = it.startsWith(a)
            ends_with/1 = it.endsWith(a)
            contains_key/1 = it.containsKey(a)
            abs/0 = Math.abs(it)
            eq/1 = it == a
            ne/1 = it != a
            """);

    private final Revision revision;
    private final Modules modules;

    Harness(Revision revision) {
        this.revision = revision;
        this.modules = new Modules(revision);
    }

    @Override
    public @Nullable Term apply(Term use, Run run) {
        if (use.is(Op.METHOD)) {
            return method(use, run);
        }
        Term first = use.is(Op.CALL) ? Values.argument(use, 0) : Term.NOTHING;
        switch (use.is(Op.CALL) ? use.name() : "") {
            case "" -> {
                return null;
            }
            case ERROR -> {
                return first.is(Op.CALL, "Err") && first.parts().size() == 1 ? first.last() : use;
            }
            case UNWRAP -> {
                if (first.isCall()) {
                    run.check(Folding.binary(first, "!=", Term.NULL));
                }
                return first;
            }
            case "$millis" -> {
                return first.name().equals("from_secs")
                        ? Folding.binary(first.last(), "*", Literals.of(1000))
                        : first.isCall() && !first.parts().isEmpty() ? first.last() : first;
            }
            case TestFunction.CONFIGURED -> {
                return Term.list(configuration(first));
            }
            case Properties.FOR_ALL -> {
                configuration(first).forEach(run::mark);
                run.forAll(use.part(1).parts(), use.last());
            }
            case COMPILED ->
                modules.route(run.path())
                        .ifPresent(route -> route.needs()
                                .forEach(need -> run.mark(
                                        Attribute.unless(need.equals("false") ? Term.FALSE : Term.name(need)))));
            case PANICS -> {
                Term thrown = run.thrown(use.last());
                run.check(
                        Values.plain(first).isEmpty()
                                ? Folding.binary(thrown, "!=", Term.NULL)
                                : thrown.dot("contains", first));
            }
            case "prop_assume!" -> run.assume(first);
            case "AssertUnwindSafe" -> {
                return first;
            }
            case "catch_unwind" -> {
                return Term.call("caught", run.inert(JavaRules.SWALLOWED, () -> run.invoke(first, List.of())));
            }
            case "spawn" -> {
                return run.isFunction(first)
                        ? run.promised(() -> Term.call("spawn", run.invoke(first, List.of())))
                        : null;
            }
            case "exit" -> {
                if (!first.is(Op.LITERAL, "0")) {
                    return null;
                }
                run.mark(Marks.off("process::exit(0)"));
            }
            default -> {
                return use.name().endsWith("!") ? macro(use, run) : null;
            }
        }
        return Term.NOTHING;
    }

    private static @Nullable Term macro(Term use, Run run) {
        String name = use.name().replaceFirst("^(debug|prop)_", "");
        Term condition = Names.fits(name, "assert_(relative|abs_diff|approx|ulps)_eq!")
                ? near(use)
                : MACROS.apply(name, Term.NOTHING, use.parts());
        if (condition == null && !Names.fits(name, ".*(assert|check|verify|expect|eqnice).*")) {
            return null;
        }
        run.check(condition == null ? use : plain(condition));
        return Term.NOTHING;
    }

    private static Term near(Term use) {
        Term tolerance = use.parts().size() > 2 ? use.part(2) : Literals.of(new BigDecimal("1e-16"));
        return Term.call(
                "$near",
                Values.argument(use, 0),
                Values.argument(use, 1),
                tolerance.is(Op.BINARY) ? tolerance.last() : tolerance);
    }

    private static Term plain(Term condition) {
        if (condition.is(Op.UNARY, "!")) {
            return Folding.not(plain(condition.part(0)));
        }
        if (condition.is(Op.TERNARY) && (Folding.isTrue(condition.part(1)) || Folding.isFalse(condition.part(1)))) {
            return Folding.isFalse(condition.part(1))
                    ? plain(Folding.binary(Folding.not(condition.part(0)), "&&", condition.last()))
                    : plain(Folding.binary(condition.part(0), "||", condition.last()));
        }
        if (condition.is(Op.TERNARY) && condition.part(1).is(Op.NAME, "discarded")) {
            return plain(condition.last());
        }
        return switch (condition.is(Op.BINARY) ? condition.name() : "") {
            case "&&", "||" -> Folding.binary(plain(condition.part(0)), condition.name(), plain(condition.last()));
            case "==" -> equal(condition.part(0), condition.last());
            case "!=" -> Folding.not(equal(condition.part(0), condition.last()));
            default -> condition;
        };
    }

    private static Term equal(Term left, Term right) {
        if (left.is(Op.CALL, "Err") != right.is(Op.CALL, "Err")
                && !(left.is(Op.CALL, "Err") ? left : right).parts().isEmpty()) {
            return left.is(Op.CALL, "Err") ? equal(right, left) : equal(Term.call(ERROR, left), right.last());
        }
        return Values.isNothing(right) ? Folding.binary(left, "!=", Term.NULL) : Term.call("$equal", left, right);
    }

    private static @Nullable Term method(Term use, Run run) {
        Term receiver = use.part(0);
        Term first = Values.argument(use, 0);
        if (receiver.is(Op.NAME, "TestResult")) {
            if (use.name().equals("discard")) {
                run.assume(Term.FALSE);
                return Term.name("discarded");
            }
            return use.name().equals("from_bool")
                    ? first
                    : Literals.of(use.name().equals("passed"));
        }
        return switch (use.name()) {
            case "prop_filter" -> receiver.dot("filter", use.last());
            case "join" -> receiver.is(Op.CALL, "spawn") ? receiver.dot("join") : null;
            case "all", "any" ->
                run.isFunction(first) ? run.invoke(Code.field(receiver, use.name() + "Match"), use.arguments()) : null;
            case "enumerate" ->
                receiver.is(Op.ARRAY)
                        ? Term.list(IntStream.range(0, receiver.parts().size())
                                .mapToObj(i -> Term.list(List.of(Literals.of(i), receiver.part(i))))
                                .toList())
                        : null;
            case "contains" -> Values.isRange(receiver) ? Values.within(first, receiver) : null;
            case "new" -> receiver.is(Op.NAME, "Vec") ? Term.list(List.of()) : null;
            default -> METHODS.apply(use.name(), receiver, use.arguments());
        };
    }

    private static List<Term> configuration(Term given) {
        Term[] cases = {Literals.of(USUAL_CASES)};
        List<Term> marks = new ArrayList<>();
        given.rewrite(part -> {
            String key = Values.isNamed(part) ? part.part(0).name() : part.is(Op.METHOD) ? part.name() : "";
            if (key.equals("cases") || key.equals("with_cases")) {
                cases[0] = part.last();
            } else if (key.equals("rng_seed")
                    || (key.equals("failure_persistence") && part.last().sameAs(Term.NULL))) {
                marks.add(Marks.hatch(
                        JavaRules.FEWER_RUNS, key + ": " + part.last().text()));
            }
            return part;
        });
        marks.add(Marks.runs(cases[0]));
        return marks;
    }

    @Override
    public List<String> resolve(String from, String module) {
        return module.startsWith(Invocation.ANYWHERE)
                ? revision.mentioning(Rust.ID, Set.of(module.substring(1))).stream()
                        .filter(path -> Paths.isUnder(path, modules.home(from)))
                        .filter(path -> new Unit(path, revision.facts(Rust.ID, path))
                                .names()
                                .contains(module.substring(1) + "!"))
                        .sorted()
                        .toList()
                : modules.resolve(from, module);
    }

    @Override
    public Set<String> handles(Unit unit) {
        return unit.names().stream().map(name -> name.replace("!", "")).collect(Collectors.toSet());
    }

    /** To equal a variant or a struct that is written out is to fit its pattern. */
    @Override
    public List<Condition> consequences(Condition condition) {
        Term value =
                condition.relation() == Relation.EQUAL ? condition.operands().get(0) : Term.NOTHING;
        if (!value.isCall() || !Names.isCapitalized(value.name())) {
            return List.of();
        }
        List<Term> implied = new ArrayList<>(List.of(Term.call("$isA", condition.about(), Term.name(value.name()))));
        for (Term part : value.arguments()) {
            implied.add(Term.call("$equal", Code.index(condition.about(), Literals.of(implied.size() - 1)), part));
            part.parts().stream()
                    .filter(Values::isNamed)
                    .forEach(field -> implied.add(Term.call(
                            "$equal",
                            Code.field(condition.about(), field.part(0).name()),
                            field.last())));
        }
        return Conditions.of(Values.all(implied));
    }

    @Override
    public boolean catchesFailures(String type) {
        return false;
    }

    @Override
    public List<String> supertypes(String type) {
        return List.of(type);
    }

    @Override
    public @Nullable String obstacle(String path, List<String> titles, Set<String> tags) {
        return modules.route(path).isPresent() ? null : "no `mod` line leads to it from the root of a crate";
    }
}
