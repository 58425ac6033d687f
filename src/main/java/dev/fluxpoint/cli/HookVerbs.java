package dev.fluxpoint.cli;

import java.util.List;

/** The commands that serve an agent's hooks. */
final class HookVerbs {
    static final List<Verb> ALL = List.of();

    private HookVerbs() {}
}
