package dev.fluxpoint.maven;

import dev.fluxpoint.loop.Ending;
import dev.fluxpoint.loop.Loop;
import dev.fluxpoint.loop.Options;
import dev.fluxpoint.loop.ProgramFiles;
import dev.fluxpoint.loop.Starter;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.report.Line;
import dev.fluxpoint.store.Spelling;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Runs a producer and an evaluator until a program is met. Code judges each round first: the scope, the verify command
 * and the strict ratchet. The build fails unless the loop is completed.
 */
@Mojo(name = "loop", aggregator = true, requiresProject = false, threadSafe = true)
public final class LoopMojo extends FluxpointMojo {
    /** One of {@code run}, {@code continue}, {@code init} and {@code validate}. */
    @Parameter(property = "fluxpoint.action", defaultValue = "run")
    private String action;

    /** The program, from the root. By default {@code specs/program.md}, in any letter case. */
    @Parameter(property = "fluxpoint.program")
    private @Nullable String program;

    /** For {@code init}: {@code build}, {@code research}, {@code content}, {@code experiment} or {@code refactor}. */
    @Parameter(property = "fluxpoint.type", defaultValue = "build")
    private String type;

    /** {@code claude}, the default, or {@code codex}: the agent of each role that has no command. */
    @Parameter(property = "fluxpoint.agent")
    private @Nullable String agent;

    /** A shell command as producer. It is given its prompt on stdin. */
    @Parameter(property = "fluxpoint.producerCmd")
    private @Nullable String producerCmd;

    /** A shell command as evaluator. It is given its prompt on stdin, and prints its verdict as JSON. */
    @Parameter(property = "fluxpoint.evaluatorCmd")
    private @Nullable String evaluatorCmd;

    /** The model of both roles. By default the agent's own. */
    @Parameter(property = "fluxpoint.model")
    private @Nullable String model;

    /** The reasoning effort of both roles. By default the agent's own. */
    @Parameter(property = "fluxpoint.effort")
    private @Nullable String effort;

    /** No round is started once this many tokens are spent. */
    @Parameter(property = "fluxpoint.tokenBudget")
    private @Nullable Long tokenBudget;

    /** The time limit for one run of an agent, in seconds. By default an hour. */
    @Parameter(property = "fluxpoint.agentTimeout")
    private @Nullable Long agentTimeout;

    /** The time limit for the verify command, in seconds. By default an hour. */
    @Parameter(property = "fluxpoint.verifyTimeout")
    private @Nullable Long verifyTimeout;

    /** How many seconds to wait for a usage limit to pass. By default six hours. */
    @Parameter(property = "fluxpoint.maxPause")
    private @Nullable Long maxPause;

    /** Gives up an unfinished loop, and starts from today's files. */
    @Parameter(property = "fluxpoint.restart", defaultValue = "false")
    private boolean restart;

    @Override
    void run(Path root, Invocation invocation) throws MojoExecutionException, MojoFailureException {
        String written = given(program);
        Path named = written == null ? null : root.resolve(written);
        switch (action.strip().toLowerCase(Locale.ROOT)) {
            case "init" -> Starter.write(root, type).forEach(this::say);
            case "validate" -> ProgramFiles.validate(root, named).forEach(this::say);
            case "run" -> end(new Loop(root, System.getenv(), this::say).start(named, options(), restart));
            case "continue" -> end(new Loop(root, System.getenv(), this::say).resume(named, options()));
            default ->
                throw new CannotCheck(
                        Spelling.unknown("action", action, List.of("run", "continue", "init", "validate")));
        }
    }

    private Options options() {
        return new Options(
                given(agent),
                given(producerCmd),
                given(evaluatorCmd),
                given(model),
                given(effort),
                tokenBudget,
                agentTimeout,
                verifyTimeout,
                maxPause);
    }

    private void end(Ending ending) throws MojoExecutionException, MojoFailureException {
        String message = ending.message()
                .replace("`fluxpoint loop continue`", "`mvn fluxpoint:loop -Dfluxpoint.action=continue`");
        switch (ending.cause()) {
            case COMPLETED -> say(message);
            case EXHAUSTED, PAUSED -> throw new MojoFailureException("fluxpoint failed. " + message);
            case ERROR -> throw new MojoExecutionException(message);
        }
    }

    private void say(String text) {
        getLog().info(new Line(Line.Level.INFO, text).text());
    }
}
