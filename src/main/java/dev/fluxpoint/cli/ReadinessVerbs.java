package dev.fluxpoint.cli;

import java.util.List;

/** The commands that audit and drill a loop. */
final class ReadinessVerbs {
    static final List<Verb> ALL = List.of();

    private ReadinessVerbs() {}
}
