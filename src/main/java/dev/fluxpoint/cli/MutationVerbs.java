package dev.fluxpoint.cli;

import java.util.List;

/** The commands that belong to mutation-guard. */
final class MutationVerbs {
    static final List<Verb> ALL = List.of();

    private MutationVerbs() {}
}
