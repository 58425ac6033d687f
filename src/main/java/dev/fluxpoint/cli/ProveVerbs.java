package dev.fluxpoint.cli;

import java.util.List;

/** The commands that run provers. */
final class ProveVerbs {
    static final List<Verb> ALL = List.of();

    private ProveVerbs() {}
}
