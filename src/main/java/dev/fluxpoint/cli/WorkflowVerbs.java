package dev.fluxpoint.cli;

import java.util.List;

/** The commands that run workflows. */
final class WorkflowVerbs {
    static final String SUMMARY = "Run many agent workers as a panel, a graph or a script; status, resume.";
    static final List<Verb> ALL =
            List.of(Verb.withGrammar("workflow", SUMMARY, (words, console) -> new WorkflowCommand(console).run(words)));

    private WorkflowVerbs() {}
}
