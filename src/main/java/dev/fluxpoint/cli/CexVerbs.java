package dev.fluxpoint.cli;

import dev.fluxpoint.evidence.cex.Counterexamples;
import java.util.List;

/** The commands that keep the ledger of counterexamples. */
final class CexVerbs {
    static final List<Verb> ALL = List.of(
            Verbs.guard(Counterexamples.GUARD, "Check that every counterexample is a regression test that runs."),
            Verb.withGrammar(
                    "cex",
                    "Keep the ledger of counterexamples: ingest, pin, retire, list, sweep.",
                    (words, console) -> new CexCommand(console).run(words)));

    private CexVerbs() {}
}
