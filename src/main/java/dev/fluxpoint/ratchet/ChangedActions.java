package dev.fluxpoint.ratchet;

import dev.fluxpoint.ratchet.Pairing.Pair;
import java.util.List;

/** The claims all stand, but something that led up to one is no longer done, or is done after it. */
final class ChangedActions {
    private final Account account;
    private final Newcomers newcomers;
    private final Losses losses;

    ChangedActions(Account account, Newcomers newcomers, Losses losses) {
        this.account = account;
        this.newcomers = newcomers;
        this.losses = losses;
    }

    void explain(Obligation heir) {
        for (Pair<Claim> pair : account.kept) {
            if (pair.before().state().equals(pair.after().state())) {
                continue;
            }
            Pairing<Action> actions =
                    new Pairing<>(pair.before().given(), pair.after().given()).by(Action::key);
            for (Action action : actions.added()) {
                if (plants(action, pair.after())) {
                    losses.report(
                            Loss.REWRITTEN,
                            action.step().site(),
                            "",
                            action.step().text());
                    return;
                }
            }
            for (Action action : actions.gone()) {
                boolean splitOff = pair.before().onlyCompletes() && newcomers.perform(action.key());
                if (action.weight() == Action.Weight.INCIDENTAL || splitOff) {
                    continue;
                }
                long needed = pair.before().given().stream()
                        .filter(other -> other.key().equals(action.key()) && other.weight() != Action.Weight.INCIDENTAL)
                        .count();
                boolean missing = account.timesPerformed(action.key()) < needed;
                boolean late = action.weight() == Action.Weight.NEEDED_FIRST
                        && account.heirs.size() == 1
                        && pair.after().row().isEmpty();
                if (missing || late) {
                    changedAction(
                            action,
                            actions.added().stream()
                                    .filter(other -> other.weight() != Action.Weight.INCIDENTAL)
                                    .toList(),
                            missing ? heir.site() : pair.after().origin().site());
                    return;
                }
            }
        }
    }

    /** Whether a new action hands over the very value that is then expected, and nothing new is checked. */
    private boolean plants(Action action, Claim claim) {
        return action.weight() == Action.Weight.NEEDED_FIRST
                && claim.proposition().relation() == Relation.EQUAL
                && action.key().endsWith("(" + claim.proposition().operand() + ")")
                && account.old.actions().getOrDefault(action.key(), 0) == 0
                && account.offers.size() <= account.old.claims().size();
    }

    private void changedAction(Action old, List<Action> added, Site fallback) {
        if (added.isEmpty()) {
            losses.report(Loss.REWRITTEN, fallback, old.step().text(), "");
            return;
        }
        Action now = added.get(0);
        boolean sameText = old.step().text().equals(now.step().text());
        losses.report(
                Loss.REWRITTEN,
                now.step().site(),
                sameText ? old.key() : old.step().text(),
                sameText ? now.key() : now.step().text());
    }
}
