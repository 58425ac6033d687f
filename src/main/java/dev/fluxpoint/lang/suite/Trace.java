package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.Condition;
import dev.fluxpoint.lang.java.claim.Conditions;
import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Claim;
import dev.fluxpoint.ratchet.Relation;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.ratchet.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one run of a file or a test has done and claimed so far, and the circumstances in which it now stands. */
final class Trace {
    private static final Set<String> IDLE =
            Table.words("log print println debug info warn trace sleep delay wait eprintln dbg"
                    + " create_dir_all makedirs try_init");

    final List<Event> events = new ArrayList<>();
    final List<Draft> drafts = new ArrayList<>();
    final List<Group.Marked> marks = new ArrayList<>();
    final Map<String, Site> reaches = new HashMap<>();
    final Map<Scope, Map<String, Term>> changes = new HashMap<>();
    /** The objects that may no longer be as they were written. */
    final BitSet touched = new BitSet();

    /** The objects that were handed to code that is not seen. */
    private final BitSet lent = new BitSet();

    final List<Term> premises = new ArrayList<>();
    final List<Exit> exits = new ArrayList<>();
    final List<Step> trail = new ArrayList<>();
    /** How many of the steps around this place may not be taken, or be taken many times. */
    int doubt;
    /** How many of the functions around this place are called by code that is not seen. */
    int escaped;

    int failures;
    boolean counted;
    boolean generated;
    boolean preparing;

    Claim.@Nullable Inert inert;

    /** A call, or an assignment to a part of an object. */
    static final class Event {
        final Term term;
        final Step step;
        final boolean prepares;
        /** Whether it is done for its effect alone. */
        boolean effect;

        Event(Term term, Step step, boolean prepares) {
            this.term = term;
            this.step = step;
            this.prepares = prepares;
        }

        boolean isIdle() {
            return IDLE.contains(term.name())
                    || (term.is(Op.METHOD) && term.part(0).is(Op.NAME, "console"));
        }
    }

    /** A claim in the making; {@code moment} is the number of events before it. */
    static final class Draft {
        final Condition condition;
        final List<Term> premises;
        final List<Step> trail;
        final int moment;
        Claim.@Nullable Inert inert;

        Draft(Condition condition, List<Term> premises, List<Step> trail, int moment, Claim.@Nullable Inert inert) {
            this.condition = condition;
            this.premises = premises;
            this.trail = trail;
            this.moment = moment;
            this.inert = inert;
        }
    }

    /** A return, break, continue or assumption that leaves out what follows where its condition holds. */
    record Exit(String keyword, Term condition) {}

    boolean isDead() {
        return inert != null && inert.rule().equals(JavaRules.UNREACHED);
    }

    List<Term> circumstances() {
        List<Term> all = new ArrayList<>(premises);
        exits.forEach(exit -> all.add(Folding.not(exit.condition)));
        return all;
    }

    void claim(Term condition, Step step) {
        List<Condition> conditions = Conditions.of(condition);
        if (conditions.isEmpty()) {
            idle(JavaRules.VACUOUS, false, step);
        }
        for (Condition each : conditions) {
            add(each, step, inert == null && isCircular(each) ? new Claim.Inert(JavaRules.VACUOUS, false) : inert);
        }
    }

    void idle(Rule why, boolean evident, Step step) {
        add(Condition.of(Term.TRUE, Relation.HOLDS), step, new Claim.Inert(why, evident));
    }

    /** The claims since {@code first} cannot fail after all. */
    void disarm(int first, int end, Claim.Inert why) {
        for (Draft draft : drafts.subList(Math.min(first, drafts.size()), Math.min(end, drafts.size()))) {
            draft.inert = draft.inert == null ? why : draft.inert;
        }
    }

    void perform(Term term, Step step) {
        if (!isDead()) {
            events.add(new Event(term, step, preparing));
            for (Term argument : term.arguments()) {
                (argument.parts().isEmpty() ? touched : lent).set(argument.identity());
            }
        }
    }

    /** The value of a statement is thrown away. */
    void discard(Term value) {
        Event last = events.isEmpty() ? null : events.get(events.size() - 1);
        if (last != null && last.term.equals(value)) {
            last.effect = true;
            touch(value);
        }
    }

    boolean endsInEffect(Term value) {
        Event last = events.isEmpty() ? null : events.get(events.size() - 1);
        return last != null && last.effect && last.term.equals(value);
    }

    void touch(Term action) {
        if (action.is(Op.METHOD) || action.is(Op.BINARY, "=")) {
            Values.chain(action.part(0)).forEach(link -> touched.set(link.identity()));
        }
    }

    boolean isAsWritten(Term value) {
        return value.identity() == 0 || !touched.get(value.identity());
    }

    /** Whether its parts are certain to be those that were written. */
    boolean isIntact(Term value) {
        return value.identity() == 0 || (isAsWritten(value) && !lent.get(value.identity()));
    }

    private void add(Condition condition, Step step, Claim.@Nullable Inert why) {
        List<Step> way = new ArrayList<>(trail);
        way.add(step);
        reaches.put(step.text(), step.site());
        drafts.add(new Draft(condition, circumstances(), way, events.size(), why));
    }

    private static boolean isCircular(Condition condition) {
        Term about = condition.about();
        boolean reflexive = switch (condition.relation()) {
            case EQUAL, SAME, NEAR, AT_LEAST, AT_MOST -> true;
            default -> false;
        };
        if (!reflexive) {
            return about.is(Op.LITERAL) && condition.relation() == Relation.HOLDS && !Folding.isFalse(about);
        }
        Term other = condition.operands().get(0);
        return about.sameAs(other)
                && !about.has(part -> part.is(Op.CALL, "maybe"))
                && about.identity() == other.identity()
                && (about.identity() > 0 || !about.has(part -> part.isCall() || part.is(Op.NEW) || part.is(Op.FIELD)));
    }
}
