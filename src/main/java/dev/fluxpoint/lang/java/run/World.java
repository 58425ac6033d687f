package dev.fluxpoint.lang.java.run;

import dev.fluxpoint.lang.java.claim.Jdk;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.java.model.Kinds;
import dev.fluxpoint.lang.java.model.Member;
import dev.fluxpoint.lang.java.model.Program;
import dev.fluxpoint.lang.java.model.Renames;
import dev.fluxpoint.lang.java.model.Type;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One side of a comparison, as all of its tests see it. */
public final class World {
    private static final Set<String> CHECKING_VERBS = Set.of("assert", "verify", "fail", "expect", "then");

    final Program program;
    final Renames renames;
    /** Whether this is the side before the change. */
    final boolean old;

    private final Set<String> changed;
    private final Set<Member> untouched;
    private final Set<String> untouchedSubjects = new HashSet<>();
    private final Map<String, List<String>> supertypes = new HashMap<>();
    private final IdentityHashMap<Type, Set<String>> assigned = new IdentityHashMap<>();
    private final IdentityHashMap<Type, Boolean> checking = new IdentityHashMap<>();
    private final IdentityHashMap<Member, Boolean> asserting = new IdentityHashMap<>();

    public World(Program program, Renames renames, boolean old, Set<String> changed, Set<Member> untouched) {
        this.program = program;
        this.renames = renames;
        this.old = old;
        this.changed = changed;
        this.untouched = untouched;
        untouched.forEach(member -> untouchedSubjects.add(member.site().subject()));
    }

    public Program program() {
        return program;
    }

    /** Whether the change is known to leave the member as it was. */
    boolean leavesAlone(Member member) {
        return untouched.contains(member)
                || (!untouched.isEmpty() && !changed.contains(member.site().path()));
    }

    /** Whether what stands there may be new. A type's own annotations are not, if only its tests were edited. */
    boolean mayBeNew(Site site) {
        boolean ofType = !site.subject().contains("#");
        return changed.contains(site.path())
                && !untouchedSubjects.contains(site.subject())
                && !(ofType
                        && untouched.stream()
                                .anyMatch(member -> member.site().path().equals(site.path())));
    }

    boolean isChanged(String path) {
        return changed.contains(path);
    }

    List<String> supertypes(String name, Type scope) {
        return supertypes.computeIfAbsent(scope.unit().path() + name, key -> {
            List<String> declared = new ArrayList<>(List.of(name));
            Type type = program.type(name, scope);
            if (type != null) {
                program.ancestry(type).forEach(ancestor -> declared.add(renames.type(ancestor)));
            }
            return Jdk.supertypes(declared);
        });
    }

    /** Whether code that a run may not see assigns the field: a callback, or a method of a test double. */
    boolean mayBeReassigned(Member field) {
        boolean inDouble = field.owner().outer() != null && !field.owner().isInner() && field.is("static");
        return !field.is("final")
                && (inDouble
                        || assigned.computeIfAbsent(field.owner(), World::assignedOutOfSight)
                                .contains(field.name()));
    }

    /** Whether the method, or one of its own type that it calls, looks as if it asserts something. */
    boolean asserts(Member method) {
        Boolean known = asserting.putIfAbsent(method, false);
        if (known != null) {
            return known;
        }
        boolean found = checking.computeIfAbsent(method.owner(), World::holdsCheck)
                && method.body().stream()
                        .anyMatch(statement -> statement.has(term -> looksLikeCheck(term)
                                || (term.is(Op.CALL)
                                        && method.owner().members(term.name()).stream()
                                                .anyMatch(this::asserts))));
        asserting.put(method, found);
        return found;
    }

    /** Most fixtures hold none, and only the members that spell a word of one are parsed to learn that. */
    private static boolean holdsCheck(Type type) {
        for (Member member : type.members()) {
            if (spellsCheck(member.fact().parts())
                    && member.body().stream().anyMatch(statement -> statement.has(World::looksLikeCheck))) {
                return true;
            }
        }
        return false;
    }

    private static boolean spellsCheck(List<Fact> lines) {
        for (Fact line : lines) {
            for (String verb : CHECKING_VERBS) {
                if (line.text().contains(verb)) {
                    return true;
                }
            }
            if (line.text().contains("AssertionError") || spellsCheck(line.parts())) {
                return true;
            }
        }
        return false;
    }

    static boolean looksLikeCheck(Term term) {
        return term.is(Op.FORM, "assert")
                || term.is(Op.NEW, "AssertionError")
                || (term.isCall()
                        && CHECKING_VERBS.contains(Names.verb(term.name()))
                        && !Names.fits(term.name(), "then.+"));
    }

    /** The variables that the code assigns, by name. */
    static void collectAssigned(Term code, Set<String> names) {
        boolean assigns = code.is(Op.POSTFIX)
                || (code.is(Op.UNARY) && code.name().length() == 2)
                || (code.is(Op.BINARY) && Evaluation.isAssignment(code.name()));
        if (assigns) {
            names.add(code.part(0).name());
        }
        code.parts().forEach(part -> collectAssigned(part, names));
    }

    private static Set<String> assignedOutOfSight(Type owner) {
        Set<String> names = new HashSet<>();
        for (Type type : owner.unit().types()) {
            boolean hasTests = type.methods().stream()
                    .anyMatch(
                            method -> Discovery.isTest(method) || method.name().startsWith("test"));
            for (Member member : type.members()) {
                boolean seen = Discovery.isTest(member)
                        || member.annotations().stream()
                                .anyMatch(each -> Names.fits(each.name(), "(Before|After)(Each|All|Class|Method)?"))
                        || (hasTests && Names.fits(member.name(), "setUp|test.*|" + Kinds.CONSTRUCTOR));
                if (!seen) {
                    member.body().forEach(statement -> collectAssigned(statement, names));
                }
            }
        }
        return names;
    }
}
