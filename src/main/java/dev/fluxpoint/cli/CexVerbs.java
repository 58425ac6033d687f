package dev.fluxpoint.cli;

import java.util.List;

/** The commands that keep the ledger of counterexamples. */
final class CexVerbs {
    static final List<Verb> ALL = List.of();

    private CexVerbs() {}
}
