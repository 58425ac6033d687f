package dev.fluxpoint.ratchet;

import java.util.List;

/** Turns what an obligation lost into findings. */
final class Diagnosis {
    private Diagnosis() {}

    static List<Finding> of(Account account, Newcomers newcomers) {
        Obligation old = account.old;
        Losses losses = new Losses(old);
        if (account.heirs.isEmpty()) {
            boolean checkedNothing = !old.claims().isEmpty() && account.lost().isEmpty();
            boolean retired = checkedNothing || account.lost().stream().anyMatch(Claim::orphaned);
            losses.report(retired ? Loss.RETIRED : Loss.REMOVED, old.site().at(0), old.text(), "");
        } else if (account.lost().isEmpty()) {
            new ChangedActions(account, newcomers, losses).explain(account.heirs.get(0));
        } else {
            new LostClaims(account, newcomers, losses).explain(account.heirs.get(0));
        }
        return losses.findings();
    }
}
