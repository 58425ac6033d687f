package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Dialect;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Unit;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Jest, Vitest, Mocha, Chai, node:test, Playwright and fast-check, and how their modules are found. */
final class Frameworks implements Dialect {
    /** What a runner hands to a test: its context, or the function that ends it. */
    static final Term CONTEXT = Term.name("testContext");

    private static final List<String> ENDINGS = List.of(".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs");
    private static final Set<String> OF_CONTEXT = Table.words("expect assert test describe it before after mock");

    private final Revision revision;
    private final Runners runners;
    private final Properties properties = new Properties();
    private final Stubs stubs = new Stubs();
    /** How often a test was told that it has ended, which makes the runner wait for the callback that tells it. */
    private int endings;

    Frameworks(Revision revision) {
        this.revision = revision;
        this.runners = new Runners(revision);
    }

    @Override
    public @Nullable Term apply(Term use, Run run) {
        List<Term> chain = Values.chain(use);
        Term root = chain.get(0);
        if (root.is(Op.NAME, CONTEXT.name()) && chain.size() == 2 && OF_CONTEXT.contains(use.name())) {
            return use.is(Op.FIELD) ? Term.name(use.name()) : run.invoke(Term.name(use.name()), use.arguments());
        }
        if (use.is(Op.CALL, CONTEXT.name())) {
            endings++;
            if (Names.fits(Values.argument(use, 0).text(), "(?s)new \\w*Error\\(.*|thrownBy\\(.*|\".*")) {
                run.fail();
            }
            return Term.NOTHING;
        }
        if (use.arguments().stream().anyMatch(CONTEXT::sameAs)
                || (root.is(Op.CALL, "given") && Values.argument(root, 0).is(Op.NEW, "Promise"))) {
            endings++;
        }
        if (stubs.replaceSubjectOf(root, use, run)) {
            return run.inert(JavaRules.MOCKED, () -> Objects.requireNonNullElse(Expectations.apply(chain, run), use));
        }
        Term meaning = Suites.apply(chain, run);
        meaning = meaning != null ? meaning : properties.apply(use, run);
        meaning = meaning != null ? meaning : Expectations.apply(chain, run);
        meaning = meaning != null ? meaning : Asserts.apply(chain, run);
        meaning = meaning != null ? meaning : later(use, run);
        return meaning != null ? meaning : Idioms.apply(use, run);
    }

    /** Promises and timers: a check that runs later counts only if the runner waits for it. */
    private @Nullable Term later(Term use, Run run) {
        Term first = Values.argument(use, 0);
        boolean ends = use.arguments().stream().anyMatch(CONTEXT::sameAs);
        if (use.is(Op.CALL, "async") || (use.name().equals("waitFor") && run.isFunction(first))) {
            return promised(() -> run.invoke(first, List.of()), false, run);
        }
        if (Names.fits(use.name(), "setTimeout|setImmediate|nextTick") && run.isFunction(first)) {
            return promised(() -> run.invoke(Term.name("schedule"), List.of(first)), false, run);
        }
        if (use.is(Op.METHOD, "then") && run.isFunction(first)) {
            Term onFailure = Values.argument(use, 1);
            if (run.isFunction(onFailure)) {
                run.rescue(use.part(0).with(use.part(0).parts()), onFailure);
            }
            return promised(() -> run.invoke(first, List.of(use.part(0))), ends, run);
        }
        if (use.is(Op.METHOD) && Names.fits(use.name(), "then|catch|finally") && ends) {
            return Term.NOTHING;
        }
        if (use.is(Op.METHOD, "catch") && run.isFunction(first)) {
            run.rescue(use.part(0), first);
            return Term.call("rescued", use.part(0));
        }
        return null;
    }

    private Term promised(Supplier<Term> work, boolean ends, Run run) {
        int before = endings;
        Term promise = run.promised(work);
        return ends || endings > before ? promise.with(promise.parts()) : promise;
    }

    @Override
    public List<String> resolve(String from, String module) {
        String stem = module.replaceFirst("\\.[cm]?[jt]sx?$", "");
        if (module.startsWith(".")) {
            String base = Paths.resolve(Paths.folder(from), stem);
            return Stream.of(base, Paths.resolve(base, "index"))
                    .flatMap(name -> ENDINGS.stream().map(ending -> name + ending))
                    .toList();
        }
        // An alias, such as @/test/helpers, is told by how it ends.
        String tail = stem.replaceFirst("^[@~#]\\w*/|^[#@~]", "");
        if (tail.equals(stem) && !Role.inTestFolder(stem)) {
            return List.of();
        }
        List<String> found = new ArrayList<>();
        for (String folder = from; !folder.isEmpty(); ) {
            folder = Paths.folder(folder);
            for (String below : List.of("", "src/", "test/", "tests/")) {
                found.addAll(resolve(Paths.resolve(folder, "index"), "./" + below + tail));
            }
        }
        return found;
    }

    @Override
    public Term imported(String local, String module, String member) {
        boolean whole = member.equals(Code.ALL) || member.equals("default");
        String library = switch (module.replaceFirst("^node:", "")) {
            case "assert" -> member.equals("strict") ? Asserts.STRICT : Asserts.LOOSE;
            case "assert/strict" -> Asserts.STRICT;
            case "fast-check" -> Properties.LIBRARY;
            default -> "";
        };
        if (!library.isEmpty()) {
            return whole || member.equals("strict") ? Term.name(library) : Code.field(Term.name(library), member);
        }
        if (whole && module.equals("node:test")) {
            return Term.name("test");
        }
        return member.equals(Code.ALL) ? Code.TRANSPARENT : Term.name(whole ? local : member);
    }

    @Override
    public Set<String> handles(Unit unit) {
        if (Role.isTestName(unit.path()) && !unit.path().contains("__tests__")) {
            return Set.of();
        }
        String name = unit.stem().equals("index") ? Paths.name(Paths.folder(unit.path())) : unit.stem();
        return Set.of("/" + name);
    }

    @Override
    public boolean isUnfinished(Term value) {
        return Expectations.isUnfinished(value) || Properties.isProperty(value);
    }

    @Override
    public boolean catchesFailures(String type) {
        return true;
    }

    @Override
    public Term parameter(String name, int position) {
        return CONTEXT;
    }

    @Override
    public List<String> supertypes(String type) {
        return List.of(type, "Error");
    }

    @Override
    public @Nullable String obstacle(String path, List<String> titles, Set<String> tags) {
        String reason = runners.obstacle(path);
        return Runners.MISNAMED.equals(reason) && Role.inTestFolder(path) ? null : reason;
    }

    /** Which runner it is may not be known, and Mocha runs any file in its folder. */
    @Override
    public @Nullable String doubt(String path) {
        return runners.obstacle(path);
    }

    @Override
    public Set<String> affectedBy(String path) {
        if (Role.of(path) != Role.RUNNER && Role.of(path) != Role.PACKAGE) {
            return Set.of();
        }
        return revision.paths(TypeScript.ID).stream()
                .filter(other -> Paths.isUnder(other, Paths.folder(path)))
                .filter(other -> Role.isTestName(other) || Role.inTestFolder(other))
                .collect(Collectors.toSet());
    }
}
