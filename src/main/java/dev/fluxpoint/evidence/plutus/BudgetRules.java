package dev.fluxpoint.evidence.plutus;

import dev.fluxpoint.ratchet.Rule;
import java.util.List;

/** The rules of plutus-budget. */
final class BudgetRules {
    static final Rule GREW = Rule.weakened(
            "budget-grew",
            Budgets.GUARD,
            "A cost is above the best that was recorded, by more than the tolerance.",
            "Each transaction pays for it, and small steps add up to a script that the chain refuses.",
            "Make it as cheap as it was.");
    static final Rule UNMEASURED = Rule.changed(
            "budget-unmeasured",
            Budgets.GUARD,
            "A recorded cost is no longer measured.",
            "A test that is renamed, filtered out or made a property takes its cost out of sight.",
            "Measure it again, under its old name.");
    static final Rule OVER_LIMIT = Rule.weakened(
            "chain-limit-exceeded",
            Budgets.GUARD,
            "A cost is over the chain's limit for one transaction.",
            "The chain would refuse it, whatever anyone decides; this rule always fails.",
            "Make it smaller or cheaper, or split the work over transactions.");
    static final Rule OVER_CEILING = Rule.weakened(
            "budget-ceiling-exceeded",
            Budgets.GUARD,
            "A cost is over the ceiling that the repository sets.",
            "The ceiling keeps room for the rest of the transaction.",
            "Make it smaller or cheaper.");
    static final Rule CEILING_RAISED = Rule.weakened(
            "budget-ceiling-raised",
            Budgets.GUARD,
            "The ceiling for scripts is higher, or gone.",
            "A change that may move the ceiling can always get under it.",
            "Put the ceiling back.");
    static final Rule LIMIT_RAISED = Rule.changed(
            "chain-limit-raised",
            Budgets.GUARD,
            "The protocol parameters allow more than they did.",
            "Only the chain can raise its limits, and no tool can tell whether it has.",
            "Put the file back.");

    static final List<Rule> ALL = List.of(GREW, UNMEASURED, OVER_LIMIT, OVER_CEILING, CEILING_RAISED, LIMIT_RAISED);

    private BudgetRules() {}
}
