package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.Condition;
import dev.fluxpoint.lang.java.claim.Conditions;
import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Action;
import dev.fluxpoint.ratchet.Claim;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Proposition;
import dev.fluxpoint.ratchet.Relation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Turns the drafts of a finished run into claims, each with the actions that led up to it. */
final class Claims {
    private static final int MOST_ENTRIES = 200;

    private final Program program;
    private final Trace trace;
    /** What earlier checks have shown, which as a premise leaves nothing out. */
    private final Set<String> shown = new HashSet<>();

    Claims(Program program, Trace trace) {
        this.program = program;
        this.trace = trace;
    }

    List<Claim> all() {
        return trace.drafts.stream().map(this::claim).toList();
    }

    private Claim claim(Trace.Draft draft) {
        Condition condition = draft.condition;
        Term values = condition.values();
        boolean restsOnAll = condition.relation() == Relation.COMPLETES;
        List<Action> given = new ArrayList<>();
        List<String> history = new ArrayList<>();
        boolean orphaned = program.renames.usesGone(values);
        int occasion = 0;
        for (Trace.Event event : trace.events.subList(0, Math.min(draft.moment, trace.events.size()))) {
            BitSet objects = event.term.objects();
            boolean effect = event.effect && !event.isIdle();
            boolean bears = objects.intersects(values.objects());
            occasion += effect ? 1 : 0;
            if (bears || (effect && !event.prepares && (restsOnAll || objects.isEmpty()))) {
                Action.Weight weight =
                        !effect ? Action.Weight.INCIDENTAL : bears ? Action.Weight.NEEDED_FIRST : Action.Weight.NEEDED;
                given.add(new Action(event.term.text(), event.step, weight));
                if (effect) {
                    history.add(event.term.text());
                    orphaned |= program.renames.usesGone(event.term);
                }
            }
        }
        Collections.sort(history);
        List<Proposition> premises = draft.premises.stream()
                .flatMap(premise -> Conditions.of(premise).stream())
                .filter(premise -> !(trace.counted && premise.about().is(Op.CALL, Values.THROWN)))
                .map(this::proposition)
                .filter(premise -> !shown.contains(premise.key()))
                .distinct()
                .toList();
        List<Condition> implied = new ArrayList<>(condition.consequences());
        implied.addAll(program.dialect.consequences(condition));
        entries(condition, implied);
        truthiness(condition, implied);
        Claim claim = new Claim(
                proposition(condition),
                implied.stream().map(this::proposition).toList(),
                premises,
                given,
                history.isEmpty() ? "" : Digest.of(String.join("\n", history)),
                occasion,
                draft.trail,
                draft.inert,
                orphaned,
                values.has(Loops::standsForMany));
        if (claim.live() && premises.isEmpty()) {
            shown.add(claim.proposition().key());
            claim.consequences().forEach(consequence -> shown.add(consequence.key()));
        }
        return claim;
    }

    /** What a check says of {@link Values#truthy}, and the reverse. */
    private void truthiness(Condition condition, List<Condition> implied) {
        Term about = condition.about();
        if (about.is(Op.CALL, Values.TRUTHY)) {
            shown.add(Proposition.of(about.last().text(), condition.relation()).key());
            if (condition.relation() == Relation.HOLDS) {
                implied.add(Condition.of(about.last(), Relation.NOT_NULL));
            }
            return;
        }
        for (Condition each :
                Stream.concat(Stream.of(condition), implied.stream()).toList()) {
            Term operand =
                    each.operands().isEmpty() ? Term.NULL : each.operands().get(0);
            Relation verdict = switch (each.relation()) {
                case HOLDS, FAILS -> each.relation();
                case EQUAL, SAME -> Folding.isFalse(Statements.truth(operand)) ? Relation.FAILS : Relation.HOLDS;
                case NOT_NULL -> each.equals(condition) ? null : Relation.HOLDS;
                case NOT_EQUAL, NOT_SAME, COMPLETES, ANY_OF, AT_MOST, BELOW -> null;
                default -> Relation.HOLDS;
            };
            if (verdict != null) {
                implied.add(Condition.of(Values.truthy(each.about()), verdict));
            }
        }
    }

    /** To equal an object or a list that is written out is to equal it in each entry. */
    private static void entries(Condition condition, List<Condition> implied) {
        Term about = condition.about();
        List<Term> operands = condition.operands();
        List<Term> equalities = new ArrayList<>();
        if (condition.relation() == Relation.EQUAL && Values.isObject(operands.get(0))) {
            operands.get(0).parts().stream()
                    .filter(Values::isNamed)
                    .forEach(entry -> equalities.add(
                            Term.call("$equal", Code.field(about, entry.part(0).name()), entry.last())));
        } else if (condition.relation() == Relation.SEQUENCE) {
            for (int i = 0; i < operands.size(); i++) {
                if (Values.isObject(operands.get(i))) {
                    equalities.add(Term.call("$equal", Code.index(about, Literals.of(i)), operands.get(i)));
                }
            }
        }
        for (Term equality : equalities) {
            for (Condition entry : implied.size() < MOST_ENTRIES ? Conditions.of(equality) : List.<Condition>of()) {
                implied.add(entry);
                implied.addAll(entry.consequences());
                entries(entry, implied);
            }
        }
    }

    private Proposition proposition(Condition condition) {
        return condition.proposition(program.dialect::supertypes);
    }

    /** The literals of the calls that a run makes and of the values that its live checks expect, in order. */
    static List<String> literals(Trace trace) {
        List<String> found = new ArrayList<>();
        int done = 0;
        for (Trace.Draft draft : trace.drafts) {
            if (draft.inert == null) {
                for (; done < Math.min(draft.moment, trace.events.size()); done++) {
                    Trace.Event event = trace.events.get(done);
                    if (event.effect && !event.isIdle()) {
                        gather(event.term, found);
                    }
                }
                gather(draft.condition.about(), found);
                draft.condition.operands().forEach(operand -> gather(operand, found));
            }
        }
        return found;
    }

    private static void gather(Term value, List<String> found) {
        if (value.is(Op.LITERAL)) {
            found.add(value.name());
        }
        value.parts().forEach(part -> gather(part, found));
    }
}
