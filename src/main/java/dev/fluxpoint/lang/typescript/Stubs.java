package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Values;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/** The functions whose answers each running test has fixed with a spy. */
final class Stubs {
    private final Map<Run, Set<String>> fixed = new WeakHashMap<>();

    /** Notes a spy that is given an answer or restored, and says whether an expectation is about such an answer. */
    boolean replaceSubjectOf(Term root, Term use, Run run) {
        if (use.is(Op.METHOD) && use.part(0).is(Op.METHOD, "spyOn")) {
            Term spy = use.part(0);
            String name = name(Values.argument(spy, 0), Values.plain(Values.argument(spy, 1)));
            if (Names.fits(use.name(), "mock(Return|Resolved)Value")) {
                fixed.computeIfAbsent(run, key -> new HashSet<>()).add(name);
            } else if (Names.fits(use.name(), "mockRe(set|store)")) {
                fixed.remove(run);
            }
        } else if (use.name().equals("restoreAllMocks")) {
            fixed.remove(run);
        }
        if (!root.is(Op.CALL, "expect") || !use.is(Op.METHOD) || !fixed.containsKey(run)) {
            return false;
        }
        Term subject = Values.argument(root, 0);
        return subject.isCall()
                && fixed.get(run)
                        .contains(name(subject.is(Op.METHOD) ? subject.part(0) : Code.TRANSPARENT, subject.name()));
    }

    private static String name(Term holder, String member) {
        return holder.text() + "." + member;
    }
}
