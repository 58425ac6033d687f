package dev.fluxpoint.workflow;

import dev.fluxpoint.workflow.run.Fields;
import java.util.Locale;

/** The options of {@code workflow}. Those that are {@code kept} go into the record, and hold again when it is resumed. */
public enum Flag {
    SOURCE(false, "TEXT", "A script."),
    PATH(false, "FILE", "A script's file."),
    STEPS(false, "JSON|FILE", "A graph of steps."),
    WORKERS_SPEC(false, "JSON|FILE", "A panel of workers."),
    WORKFLOW(false, "NAME", "A saved workflow."),
    TASK(false, "TEXT", "A task to fan out over roles; beside another input, its description."),
    NAME(false, "TEXT", "The name of the run, or of the saved workflow."),
    ARGS(true, "JSON|FILE", "A script's input."),
    WORKERS(true, "N", "How many roles get the task: 3, at most 8."),
    AGENT(true, "NAME", "codex (the default), claude or api."),
    WORKER_CMD(true, "COMMAND", "A shell command as the worker: prompt on stdin, answer on stdout."),
    CWD(true, "DIR", "Where workers run; by default this folder."),
    SANDBOX(true, "MODE", "read-only (the default), workspace-write or danger-full-access."),
    ISOLATION(true, "MODE", "worktree gives each worker a worktree of HEAD, and keeps its diff."),
    MAY_CHANGE(true, "GLOB,...", "Where the ratchet lets a worker change a check without weakening it."),
    MODEL(true, "NAME", "By default the agent's own."),
    REASONING_EFFORT(true, "LEVEL", "low, medium, high or xhigh."),
    EXECUTOR(true, "MODE", "resume keeps a worker's conversation; cold (the default) and fork do not."),
    CONCURRENCY(true, "N", "Workers at once, within 1 to 16; by default the CPUs less 2."),
    TIMEOUT_MS(true, "MS", "For each attempt (1200000)."),
    BUDGET_TOKENS(true, "N", "Launch nothing more once this many are spent."),
    MAX_AGENTS(true, "N", "The most launches, retries included (1000)."),
    MAX_RETRIES(true, "N", "For rate limits and server or network errors (0)."),
    BASE_DELAY_MS(true, "MS", "Before the first retry, and doubled for each further one (500)."),
    MAX_DELAY_MS(true, "MS", "The longest pause before a retry (30000)."),
    RETRY_JITTER(true, "", "Pause for a random part of the delay (true)."),
    LAUNCH_STAGGER_MS(true, "MS", "Between launches: 25, or 0 with --worker-cmd."),
    CODEX_BIN(true, "PROGRAM", "Sets CODEX_CLI_PATH."),
    CODEX_HOME(true, "DIR", "Sets CODEX_HOME."),
    WORKFLOW_ID(false, "ID", "The run for status, resume or save; by default the newest."),
    STATE_PATH(false, "FILE", "The record for status or resume."),
    FORCE_STEPS(false, "JSON|A,B", "Steps that resume runs although they have finished."),
    RESUME_FROM_RUN_ID(false, "ID", "Start a new run that uses that one's finished calls."),
    SOURCE_PATH(false, "FILE", "The script to save."),
    SCOPE(false, "SCOPE", "Of a saved workflow: project, user or codex."),
    PROGRESS(false, "", "Write each event to stderr, as a line of JSON."),
    UI(false, "", "Open the dashboard (true)."),
    UI_PORT(false, "PORT", "The dashboard's; by default a free one."),
    TRANSPORT(true, "NAME", "Accepted; workers always run as exec."),
    TRANSPORT_STRICT(false, "", "Accepted, and has no effect."),
    AUTO_UPDATE(false, "", "Accepted; fluxpoint never updates itself."),
    JSON(false, "", "Accepted; the answer is always JSON.");

    final boolean kept;
    private final String operand;
    private final String description;

    Flag(boolean kept, String operand, String description) {
        this.kept = kept;
        this.operand = operand;
        this.description = description;
    }

    /** In the record's {@code options}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String spelling() {
        return "--" + key().replace('_', '-');
    }

    public String camel() {
        return Fields.camel(key());
    }

    /** Empty for a switch. */
    public String operand() {
        return operand;
    }

    public String description() {
        return description;
    }
}
