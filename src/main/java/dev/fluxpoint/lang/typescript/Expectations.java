package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The chains that start with {@code expect(value)} or {@code value.should}, and Supertest's. */
final class Expectations {
    private static final String START = "expect";
    /** Starts what is left of a chain that has made a claim, and may go on. */
    private static final String CHECKED = "checked";

    private static final Set<String> LINKS = Table.words(
            "to be been is that which and has have with at of same but does still also not deep nested own ordered any"
                    + " all itself resolves rejects eventually length lengthOf include contain a an");
    private static final String THROWING = "toThrow\\w*|throws?|Throw|rejected|rejectedWith";
    private static final String RETRYING = "toBe(Visible|Hidden|Attached|Checked|Editable|Focused|InViewport|OK)"
            + "|toHave(Text|Count|URL|Title|CSS|Id|Screenshot|Values)|toContainText";

    private static final String BUILT_IN =
            "to(Be|Equal|StrictEqual|Throw(Error)?|Contain|Match(Object|Snapshot)?|HaveLength"
                    + "|Be(Truthy|Falsy|Null|CloseTo)|HaveBeenCalled(With|Times)?)";

    private Expectations() {}

    static boolean isUnfinished(Term value) {
        return Values.chain(value).get(0).is(Op.CALL, START);
    }

    static @Nullable Term apply(List<Term> chain, Run run) {
        Term root = chain.get(0);
        Term use = chain.get(chain.size() - 1);
        if (root.is(Op.NAME, START) && chain.size() == 2 && use.is(Op.METHOD)) {
            return own(use, run);
        }
        if (root.is(Op.CALL, "expectTypeOf") && use.is(Op.METHOD) && use.name().startsWith("to")) {
            run.check(use);
            return Term.NOTHING;
        }
        if (use.is(Op.FIELD, "should")) {
            return Term.call(START, use.part(0));
        }
        if (!root.is(Op.CALL, START) && !root.is(Op.CALL, CHECKED)) {
            return use.is(Op.METHOD, START) && !use.arguments().isEmpty() && root.isCall() ? response(use, run) : null;
        }
        if (chain.size() == 1
                || (use.is(Op.FIELD) && (LINKS.contains(use.name()) || Names.fits(use.name(), "to[A-Z].*")))) {
            return use;
        }
        Set<String> links =
                chain.subList(1, chain.size() - 1).stream().map(Term::name).collect(Collectors.toSet());
        Supplier<Term> check = () -> claim(Values.argument(root, 0), links, use, run);
        boolean later = Names.fits(use.name(), "toPass|rejected(With)?|fulfilled")
                || (Names.fits(use.name(), RETRYING) && isOfBrowser(root, run))
                || !Collections.disjoint(links, Set.of("resolves", "rejects", "eventually"));
        return later ? run.promised(check) : check.get();
    }

    /** Playwright's matchers give promises. Those of the same names in jest-dom do not. */
    private static boolean isOfBrowser(Term start, Run run) {
        return start.has(part ->
                        part.is(Op.NAME, "page") || part.name().equals("locator") || Frameworks.CONTEXT.sameAs(part))
                || run.facts(run.path()).stream()
                        .anyMatch(fact ->
                                fact.text().startsWith("$import") && fact.text().contains("playwright"));
    }

    private static @Nullable Term own(Term use, Run run) {
        Term first = Values.argument(use, 0);
        switch (use.name()) {
            case "soft", "element" -> {
                return Term.call(START, first);
            }
            case "poll" -> {
                return Code.field(Term.call(START, run.invoke(first, List.of())), "resolves");
            }
            case "extend" ->
                first.parts().stream()
                        .filter(Values::isNamed)
                        .map(entry -> entry.part(0).name())
                        .filter(name -> Names.fits(name, BUILT_IN))
                        .forEach(name ->
                                run.mark(Marks.hatch(JavaRules.VACUOUS, "a matcher of its own in place of " + name)));
            case "assertions", "hasAssertions" -> run.counted();
            case "fail", "unreachable" -> run.fail();
            default -> {
                return null;
            }
        }
        return Term.NOTHING;
    }

    private static Term claim(Term subject, Set<String> links, Term use, Run run) {
        String name = use.name();
        List<Term> arguments = use.is(Op.FIELD) ? List.of() : use.arguments();
        boolean denied = links.contains("not");
        boolean throwing = Names.fits(name, THROWING);
        if (throwing && denied && !links.contains("rejects")) {
            run.check(Term.call("$completes", run.isFunction(subject) ? run.invoke(subject, List.of()) : subject));
            return Term.NOTHING;
        }
        Term it = throwing || links.contains("rejects") ? run.thrown(subject) : subject;
        if (throwing) {
            List<Term> expected = arguments.isEmpty() || name.contains("Snapshot") ? List.of(Term.NOTHING) : arguments;
            expected.forEach(each -> run.check(Matchers.failure(it, each)));
            if (name.contains("Snapshot")) {
                run.check(Matchers.claim(it, name.replace("ThrowErrorMatching", "Match"), arguments, false));
            }
        } else if (name.equals("members") && (links.contains("include") || links.contains("contain"))) {
            run.check(Term.call("$containsAll", it, Values.argument(use, 0)));
        } else {
            boolean deep = (links.contains("deep") && name.startsWith("eq")) || links.contains("ordered");
            Term value = links.contains("length") || links.contains("lengthOf") ? it.dot("size") : it;
            run.check(Matchers.claim(value, deep ? "eql" : name, arguments, denied));
        }
        if (Names.fits(name, "to[A-Z].*")) {
            return Term.NOTHING;
        }
        Term key = arguments.isEmpty() ? Term.NOTHING : arguments.get(0);
        return Term.call(
                CHECKED, name.equals("property") && key.is(Op.LITERAL) ? Matchers.field(it, Values.plain(key)) : it);
    }

    /** Supertest: a status, a body, or a header with its value. The request goes on down the chain. */
    private static Term response(Term use, Run run) {
        Term request = use.part(0);
        List<Term> wanted = new ArrayList<>(use.arguments());
        wanted.removeIf(argument -> run.isFunction(argument) || isCallback(argument));
        boolean status = !wanted.isEmpty() && Literals.number(wanted.get(0)) != null;
        if (status) {
            run.check(Matchers.equal(Code.field(request, "status"), wanted.remove(0)));
        }
        if (!wanted.isEmpty()) {
            String part = wanted.size() > 1 ? Values.plain(wanted.get(0)).toLowerCase(Locale.ROOT) : "body";
            Term it = Code.field(request, part);
            Term value = wanted.get(wanted.size() - 1);
            run.check(value.is(Op.CALL, "regex") ? Matchers.matches(it, value) : Matchers.equal(it, value));
        }
        for (Term argument : use.arguments()) {
            if (run.isFunction(argument)) {
                boolean ends = run.arity(argument) > 1 || use.arguments().size() > 1;
                run.invoke(argument, ends ? List.of(Term.call(Values.THROWN, request), request) : List.of(request));
            }
        }
        return request;
    }

    private static boolean isCallback(Term value) {
        return value.has(Frameworks.CONTEXT::sameAs);
    }
}
