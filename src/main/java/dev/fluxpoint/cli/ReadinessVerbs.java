package dev.fluxpoint.cli;

import dev.fluxpoint.readiness.Readiness;
import java.util.List;

/** The commands that audit and drill a loop. */
final class ReadinessVerbs {
    static final String AUDIT = "Score how ready a folder is for an unattended agent loop.";
    static final String GATE = "Say whether gate.yaml lets a loop change some paths.";
    static final String BREAKER = "Say from a loop's ledger whether it may go on.";
    static final String DRILL = "Show that the guardrails fire, and record the proof.";

    static final List<Verb> ALL = List.of(
            Verbs.guard(Readiness.GUARD, "Check that no guardrail of an agent loop was weakened."),
            Verb.withGrammar("audit", AUDIT, (words, console) -> new AuditCommand().run(words, console)),
            Verb.withGrammar("gate", GATE, (words, console) -> new GateCommand().run(words, console)),
            Verb.withGrammar("breaker", BREAKER, (words, console) -> new BreakerCommand().run(words, console)),
            Verb.withGrammar("drill", DRILL, (words, console) -> new DrillCommand().run(words, console)));

    private ReadinessVerbs() {}
}
