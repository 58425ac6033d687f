package dev.fluxpoint.cli;

import java.util.List;

/** The commands that run the producer and evaluator loop. */
final class LoopVerbs {
    static final String LOOP = "Run a producer and an evaluator until a program is met: run, continue, init, validate.";

    static final List<Verb> ALL =
            List.of(Verb.withGrammar("loop", LOOP, (words, console) -> new LoopRunCommand().run(words, console)));

    private LoopVerbs() {}
}
