package dev.fluxpoint.cli;

import java.util.List;

/** The commands that belong to plutus-budget. */
final class BudgetVerbs {
    static final List<Verb> ALL = List.of();

    private BudgetVerbs() {}
}
