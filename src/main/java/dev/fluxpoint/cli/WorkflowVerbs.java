package dev.fluxpoint.cli;

import java.util.List;

/** The commands that run workflows. */
final class WorkflowVerbs {
    static final List<Verb> ALL = List.of();

    private WorkflowVerbs() {}
}
