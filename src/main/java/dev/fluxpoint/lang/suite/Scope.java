package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.code.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables of one file, call or turn of a loop. */
final class Scope {
    final @Nullable Scope parent;
    final String path;
    /** The trace that made it. Any other sees its own changes only, so tests do not disturb each other. */
    final Trace maker;
    /** How many uncertain steps lay before it. */
    final int doubt;

    final Map<String, Term> variables = new HashMap<>();
    final List<Scope> inherited = new ArrayList<>(0);
    final List<Import> imports = new ArrayList<>(0);

    record Import(String local, String module, String member) {
        static Import of(Term statement) {
            return new Import(
                    Values.plain(statement.part(0)), Values.plain(statement.part(1)), Values.plain(statement.part(2)));
        }
    }

    Scope(@Nullable Scope parent, String path, Trace maker) {
        this.parent = parent;
        this.path = path;
        this.maker = maker;
        this.doubt = maker.doubt;
    }

    /** This scope or an inherited one, if it holds the name. */
    @Nullable
    Scope holding(String name, Trace trace) {
        if (get(name, trace) != null) {
            return this;
        }
        for (Scope base : inherited) {
            Scope found = base.holding(name, trace);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    @Nullable
    Term get(String name, Trace trace) {
        Term changed = trace.changes.getOrDefault(this, Map.of()).get(name);
        return changed != null ? changed : variables.get(name);
    }

    void put(String name, Term value, Trace trace) {
        (trace.equals(maker) ? variables : trace.changes.computeIfAbsent(this, key -> new HashMap<>()))
                .put(name, value);
    }
}
