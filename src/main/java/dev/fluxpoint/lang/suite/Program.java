package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The test code of one revision. A file runs when its tests, or one of its names, are first asked for. */
final class Program {
    final Revision revision;
    final String language;
    final Dialect dialect;
    final Renames renames;
    final Keywords keywords;

    private final Map<String, Text> texts = new HashMap<>();
    private final Map<String, Machine> loaded = new HashMap<>();
    private final Map<List<String>, List<String>> modules = new HashMap<>();
    private final Map<String, Held> handles = new HashMap<>();
    private int objects;

    /** A file's statements, and what they bind at the top. */
    private record Text(List<Term> code, Set<String> names, List<String> wildcards) {}

    Program(Revision revision, String language, Dialect dialect, Renames renames, Keywords keywords) {
        this.keywords = keywords;
        this.revision = revision;
        this.language = language;
        this.dialect = dialect;
        this.renames = renames;
    }

    Unit unit(String path) {
        return new Unit(path, revision.facts(language, path));
    }

    /** The machine that ran the file's own statements. */
    Machine load(String path) {
        Machine machine = loaded.get(path);
        if (machine == null) {
            machine = new Machine(this, path);
            loaded.put(path, machine);
            machine.runFile(text(path).code);
        }
        return machine;
    }

    /** Those of the files that a module may be which hold test code. */
    List<String> resolve(String from, String module) {
        return modules.computeIfAbsent(List.of(from, module), key -> {
            Set<String> present = revision.paths(language);
            List<String> paths = dialect.resolve(from, module).stream()
                    .filter(path -> present.contains(path) && (!path.equals(from) || module.startsWith("crate::")))
                    .toList();
            revision.prefetch(language, Set.copyOf(paths));
            return paths.stream().filter(path -> !text(path).code.isEmpty()).toList();
        });
    }

    /** The value that one of the files gives to a name. */
    @Nullable
    Term member(List<String> paths, String name) {
        return member(paths, name, new HashSet<>());
    }

    private @Nullable Term member(List<String> paths, String name, Set<String> seen) {
        for (String path : paths) {
            Text text = text(path);
            Term found = text.names.contains(name) ? load(path).exported(name) : null;
            if (found == null && dialect.passesImportsOn() && seen.add(path)) {
                for (String module : text.wildcards) {
                    found = found != null ? found : member(resolve(path, module), name, seen);
                }
            }
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    Term hold(Held held) {
        String name = "function#" + handles.size();
        handles.put(name, held);
        return Term.of(Op.HANDLE, name);
    }

    @Nullable
    Held held(Term value) {
        return value.is(Op.HANDLE) ? handles.get(value.name()) : null;
    }

    /** A value that a variable holds is an object of its own, which later statements may change. */
    Term identified(Term value) {
        boolean made = value.isCall() || value.is(Op.NEW) || value.is(Op.ARRAY);
        return made && value.identity() == 0 ? value.identified(++objects) : value;
    }

    /** Keeps the sets of objects small: no test sees those of another. */
    <T> T apart(Supplier<T> test) {
        int first = objects;
        int files = loaded.size();
        T result = test.get();
        objects = files == loaded.size() ? first : objects;
        return result;
    }

    private Text text(String path) {
        return texts.computeIfAbsent(path, key -> {
            Text text = new Text(renames.apply(unit(path).code()), new HashSet<>(), new ArrayList<>());
            for (Term statement : text.code) {
                if (statement.is(Op.LET)) {
                    text.names.add(statement.name());
                } else if (statement.is(Op.CALL, "$import") && dialect.passesImportsOn()) {
                    Scope.Import line = Scope.Import.of(statement);
                    if (line.local().equals(Code.ALL)) {
                        text.wildcards.add(line.module());
                    } else {
                        text.names.add(line.local());
                    }
                }
            }
            return text;
        });
    }
}
