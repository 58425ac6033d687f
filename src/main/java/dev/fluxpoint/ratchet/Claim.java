package dev.fluxpoint.ratchet;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that an obligation checks.
 *
 * @param consequences what follows from the proposition by the language's own laws
 * @param premises it is checked only where these hold
 * @param given what was done to the value first
 * @param state a digest of what was done to the value, equal for two claims that are made in the same state
 * @param occasion shared by the claims of one obligation between which nothing at all happens
 * @param trail the way to it, outermost first; never empty
 * @param inert why it cannot fail, if it cannot
 * @param orphaned whether the code that it speaks of is gone from the other revision
 * @param general whether it speaks of many values at once, which are not known one by one
 */
public record Claim(
        Proposition proposition,
        List<Proposition> consequences,
        List<Proposition> premises,
        List<Action> given,
        String state,
        int occasion,
        List<Step> trail,
        @Nullable Inert inert,
        boolean orphaned,
        boolean general) {

    /**
     * Why a claim cannot fail.
     *
     * @param evident whether that is plain enough to report even where it replaces nothing
     */
    public record Inert(Rule rule, boolean evident) {}

    public Claim {
        consequences = List.copyOf(consequences);
        premises = List.copyOf(premises);
        given = List.copyOf(given);
        trail = List.copyOf(trail);
    }

    public static Claim of(Proposition proposition, List<Proposition> premises, Site site, String text) {
        return new Claim(
                proposition, List.of(), premises, List.of(), "", 0, List.of(new Step(site, text)), null, false, false);
    }

    public boolean live() {
        return inert == null;
    }

    /** For one input of an assertion that can fail for others, which is no fault unless it could before. */
    public Claim inertOnlyHere() {
        return new Claim(
                proposition,
                consequences,
                premises,
                given,
                state,
                occasion,
                trail,
                inert == null ? null : new Inert(inert.rule, false),
                orphaned,
                general);
    }

    /** The assertion itself. */
    public Step origin() {
        return trail.get(trail.size() - 1);
    }

    boolean onlyCompletes() {
        return live() && proposition.relation() == Relation.COMPLETES;
    }

    /** The inputs with which a parameterized test makes it; empty for any other. */
    String row() {
        return String.join(
                ", ", trail.stream().filter(Step::input).map(Step::text).toList());
    }

    List<Proposition> propositions() {
        List<Proposition> all = new ArrayList<>(consequences);
        all.add(0, proposition);
        return all;
    }

    /** A spelling shared only by claims that check the same in the same circumstances. */
    String key() {
        StringBuilder key = new StringBuilder(proposition.key()).append('\2').append(state);
        premises.forEach(premise -> key.append('\2').append(premise.key()));
        return key.append(inert == null ? "" : inert.rule.id()).toString();
    }
}
