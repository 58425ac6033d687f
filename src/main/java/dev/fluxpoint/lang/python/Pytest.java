package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.java.claim.Condition;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Dialect;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Unit;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What pytest, unittest, mock and Hypothesis mean, and how Python finds a module. */
final class Pytest implements Dialect {
    /** The modules whose members keep their names, in one spelling. */
    private static final Map<String, String> LIBRARIES = Map.of(
            "pytest",
            "pytest",
            "unittest",
            "unittest",
            "unittest.case",
            "unittest",
            "unittest.mock",
            "mock",
            "mock",
            "mock",
            "hypothesis",
            "hypothesis",
            "hypothesis.strategies",
            "st",
            "pytest.mark",
            "pytest.mark",
            "os",
            "os",
            "sys",
            "sys");

    private static final Map<String, String> PARENTS = Map.of(
            "KeyError",
            "LookupError",
            "IndexError",
            "LookupError",
            "ZeroDivisionError",
            "ArithmeticError",
            "OverflowError",
            "ArithmeticError",
            "FileNotFoundError",
            "OSError",
            "PermissionError",
            "OSError",
            "TimeoutError",
            "OSError",
            "NotImplementedError",
            "RuntimeError",
            "UnicodeDecodeError",
            "ValueError",
            "ModuleNotFoundError",
            "ImportError");

    private final Revision revision;
    private final Discovery discovery;
    private final Assertions assertions = new Assertions();
    private @Nullable Map<String, List<String>> byStem;

    Pytest(Revision revision) {
        this.revision = revision;
        this.discovery = new Discovery(revision);
    }

    @Override
    public @Nullable Term apply(Term use, Run run) {
        String name = dotted(use);
        switch (name) {
            case Definition.AUTOUSE, "$outer" -> {}
            case Discovery.CANDIDATE -> {
                if (discovery.isTestFunction(run.path(), Values.plain(use.part(0)))) {
                    run.test(use.part(0), use.part(1).parts(), use.last());
                }
            }
            case "pytest.skip", "self.skipTest", "pytest.xfail", "pytest.exit", "os._exit" -> {
                if (!use.isCall()) {
                    return null;
                }
                run.mark(Marks.off(name + "()"));
            }
            case "pytest.importorskip" -> {
                run.mark(Marks.skippedIf(Term.call("missing", Values.argument(use, 0))));
                return Code.TRANSPARENT;
            }
            case "pytest.fail", "self.fail" -> run.fail();
            case "hypothesis.assume" -> run.assume(Values.argument(use, 0));
            case "hypothesis.reject" -> run.assume(Term.FALSE);
            default -> {
                Term meaning = Decorators.apply(name, use, run);
                meaning = meaning != null ? meaning : assertions.apply(name, use, run);
                meaning = meaning != null ? meaning : Spellings.apply(name, use, run);
                return meaning != null ? meaning : Builtins.apply(name, use, run);
            }
        }
        return Term.NOTHING;
    }

    /** The dotted name of what is called or read; for a member of a computed value, a dot and the member. */
    static String dotted(Term use) {
        if (!use.is(Op.METHOD) && !use.is(Op.FIELD)) {
            return use.name();
        }
        Term holder = use.part(0);
        return (holder.is(Op.NAME) || holder.is(Op.FIELD) ? dotted(holder) : "") + "." + use.name();
    }

    @Override
    public List<String> resolve(String from, String module) {
        List<String> paths = new ArrayList<>();
        if (module.equals(Imports.CONFTEST)) {
            for (String place = from; !place.isEmpty(); place = Paths.folder(place)) {
                paths.add(Paths.resolve(Paths.folder(place), "conftest.py"));
            }
            return paths;
        }
        String tail = module.replaceFirst("^\\.+", "");
        int dots = module.length() - tail.length();
        String relative = tail.replace('.', '/');
        if (dots > 0) {
            String base = Paths.resolve(Paths.folder(from), "../".repeat(dots - 1) + relative);
            return List.of(base + ".py", Paths.resolve(base, "__init__.py"));
        }
        // The import path is not known, so the nearest file of that name is taken.
        return named(relative).stream()
                .filter(path -> Layout.isTestCode(path) || !LIBRARIES.containsKey(module))
                .filter(path -> relative.contains("/")
                        || !revision.paths(Python.ID)
                                .contains(Paths.folder(path.replace("/__init__", "")) + "/__init__.py"))
                .sorted(Comparator.comparingInt(path -> -Arrays.mismatch(path.toCharArray(), from.toCharArray())))
                .limit(1)
                .toList();
    }

    private List<String> named(String relative) {
        if (byStem == null) {
            byStem = revision.paths(Python.ID).stream()
                    .filter(path -> path.endsWith(".py"))
                    .collect(Collectors.groupingBy(Pytest::stem));
        }
        return byStem.getOrDefault(Paths.name(relative), List.of()).stream()
                .filter(path -> ("/" + path.replaceFirst("(/__init__)?\\.py$", "")).endsWith("/" + relative))
                .toList();
    }

    private static String stem(String path) {
        return Paths.name(path.replaceFirst("(/__init__)?\\.py$", ""));
    }

    @Override
    public Term imported(String local, String module, String member) {
        boolean whole = member.equals(Code.ALL);
        String library = LIBRARIES.get(whole ? module : module + "." + member);
        if (library != null) {
            return Term.name(library);
        }
        if (LIBRARIES.containsKey(module)) {
            return Code.field(Term.name(LIBRARIES.get(module)), member);
        }
        if (local.contains(Imports.MAYBE_MODULE)) {
            return isModule(module + "." + member) ? Code.TRANSPARENT : Term.name(member);
        }
        if (whole || !local.contains(".")) {
            return whole ? Code.TRANSPARENT : Term.name(member);
        }
        int last = module.lastIndexOf('.');
        String holder = module.substring(last + 1);
        Term status = Spellings.status(holder, member);
        if (status != null) {
            return status;
        }
        return isModule(module)
                ? Term.name(member)
                : Code.field(imported(holder, module.substring(0, Math.max(0, last)), holder), member);
    }

    private boolean isModule(String dotted) {
        return named(dotted.replaceFirst("^\\.+", "").replace('.', '/')).stream()
                .anyMatch(path -> !revision.facts(Python.ID, path).isEmpty());
    }

    @Override
    public Set<String> handles(Unit unit) {
        if (!unit.stem().equals("conftest")) {
            return Set.of(stem(unit.path()));
        }
        // What it hands on from other files, and what it gives unasked, may reach any test.
        return Set.of("test");
    }

    @Override
    public Term parameter(String name, int position) {
        return Term.name(name.replaceFirst("^tmpdir(?=_factory$|$)", "tmp_path"));
    }

    @Override
    public boolean isUnfinished(Term value) {
        return (value.is(Op.FIELD) && value.name().startsWith("assert_")) || value.is(Op.CALL, Assertions.RAISES);
    }

    @Override
    public List<Condition> consequences(Condition condition) {
        return Truth.of(condition);
    }

    @Override
    public boolean catchesFailures(String type) {
        return type.matches("\\*|(.*\\|)?(AssertionError|Exception|BaseException|failureException)(\\|.*)?");
    }

    @Override
    public List<String> supertypes(String type) {
        return Stream.of(type, PARENTS.getOrDefault(type, type), "Exception", "BaseException")
                .filter(each -> !type.equals("BaseException") || each.equals(type))
                .distinct()
                .toList();
    }

    @Override
    public @Nullable String obstacle(String path, List<String> titles, Set<String> tags) {
        return discovery.obstacle(path, titles, tags);
    }
}
