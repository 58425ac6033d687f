package dev.fluxpoint.ratchet;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a claim from a proposition such as {@code x EQUAL 1}. Its assertion stands on line 5 unless moved. */
final class ClaimDraft {
    static final Rule VACUOUS = ObligationDraft.rule("vacuous");

    private final Proposition proposition;
    private final List<Proposition> premises = new ArrayList<>();
    private final List<Action> given = new ArrayList<>();
    private final List<Step> way = new ArrayList<>();
    private String text;
    private int line = 5;
    private int occasion;
    private Claim.@Nullable Inert inert;
    private boolean orphaned;
    private boolean general;

    private ClaimDraft(String proposition) {
        this.proposition = parse(proposition);
        this.text = proposition;
    }

    static ClaimDraft claim(String proposition) {
        return new ClaimDraft(proposition);
    }

    static Proposition parse(String text) {
        List<String> words = List.of(text.split(" "));
        return Proposition.of(words.get(0), Relation.valueOf(words.get(1)), words.subList(2, words.size()));
    }

    ClaimDraft written(String assertion) {
        text = assertion;
        return this;
    }

    ClaimDraft at(int otherLine) {
        line = otherLine;
        return this;
    }

    ClaimDraft when(String premise) {
        premises.add(parse(premise));
        return this;
    }

    /** The action stands on line 2. */
    ClaimDraft after(String action, Action.Weight weight) {
        return after(action, action, weight);
    }

    ClaimDraft after(String key, String written, Action.Weight weight) {
        given.add(new Action(key, step(2, written, false), weight));
        return this;
    }

    /** The call stands on line 3. */
    ClaimDraft through(String call) {
        way.add(step(3, call, false));
        return this;
    }

    ClaimDraft inRow(String row) {
        way.add(step(4, row, true));
        return this;
    }

    ClaimDraft later() {
        occasion++;
        return this;
    }

    ClaimDraft inert(boolean evident) {
        inert = new Claim.Inert(VACUOUS, evident);
        return this;
    }

    ClaimDraft orphaned() {
        orphaned = true;
        return this;
    }

    ClaimDraft general() {
        general = true;
        return this;
    }

    Claim in(Site owner) {
        List<Step> trail = new ArrayList<>(way);
        trail.add(new Step(owner.at(line), text));
        String state = String.join(";", given.stream().map(Action::key).toList());
        return new Claim(proposition, List.of(), premises, given, state, occasion, trail, inert, orphaned, general);
    }

    private static Step step(int line, String text, boolean input) {
        return new Step(new Site("T.java", line, "T#way"), text, input);
    }
}
