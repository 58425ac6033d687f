package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.ratchet.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file, or a class or block of tests inside it. */
final class Group {
    final @Nullable Group parent;
    final List<String> titles;
    final List<Marked> marks = new ArrayList<>();
    final List<Term> before = new ArrayList<>();
    final List<Term> after = new ArrayList<>();
    /** What its own statements did. */
    final List<Trace.Event> events = new ArrayList<>();

    /** A mark, and where it was made. */
    record Marked(Term mark, Site site) {}

    /**
     * One declaration of a test.
     *
     * @param rows the turns of the loops that declared it
     * @param scope where its fixtures are looked for
     */
    record Test(Group group, String title, Site site, List<Marked> marks, Term function, List<Step> rows, Scope scope) {
        List<String> titles() {
            return group.with(title);
        }
    }

    Group(@Nullable Group parent, String title) {
        this.parent = parent;
        this.titles = parent == null ? List.of() : parent.with(title);
    }

    List<String> with(String title) {
        List<String> all = new ArrayList<>(titles);
        all.add(title);
        return all;
    }

    /** From the file down to this. */
    List<Group> lineage() {
        List<Group> all = parent == null ? new ArrayList<>() : parent.lineage();
        all.add(this);
        return all;
    }
}
