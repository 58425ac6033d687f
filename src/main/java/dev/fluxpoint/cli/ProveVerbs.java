package dev.fluxpoint.cli;

import static dev.fluxpoint.cli.Option.JSON;
import static dev.fluxpoint.cli.Option.REPORT;
import static dev.fluxpoint.cli.Option.ROOT;
import static dev.fluxpoint.cli.Option.STRICT;

import dev.fluxpoint.evidence.prover.Axioms;
import dev.fluxpoint.evidence.prover.Prove;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.report.Line;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The commands that run provers. */
final class ProveVerbs {
    static final List<Verb> ALL = List.of(new Verb(
            "prove",
            "Run the policy's provers, and keep their output.",
            List.of(ROOT, STRICT, JSON, REPORT),
            ProveVerbs::prove));

    private ProveVerbs() {}

    private static int prove(Call call) {
        Consumer<String> progress =
                text -> Console.print(call.console().err(), List.of(new Line(Line.Level.INFO, text)));
        return call.answer(
                Gate.consult(call.request(Set.of()), new Axioms(), (bench, recorded) -> Prove.run(bench, progress)));
    }
}
