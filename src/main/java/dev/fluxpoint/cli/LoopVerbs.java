package dev.fluxpoint.cli;

import java.util.List;

/** The commands that run the producer and evaluator loop. */
final class LoopVerbs {
    static final List<Verb> ALL = List.of();

    private LoopVerbs() {}
}
