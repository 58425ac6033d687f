package dev.fluxpoint.loop;

import dev.fluxpoint.agent.Agent;
import dev.fluxpoint.agent.Agents;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.store.Spelling;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a loop runs. What is null is as it was in the loop that is continued, or else the default.
 *
 * @param agent {@code claude} or {@code codex}, for each role that has no command
 * @param timeout for one run of an agent, in seconds
 * @param verifyTimeout in seconds
 * @param maxPause how many seconds to wait in all for one usage limit to pass
 */
public record Options(
        @Nullable String agent,
        @Nullable String producerCmd,
        @Nullable String evaluatorCmd,
        @Nullable String model,
        @Nullable String effort,
        @Nullable Long tokenBudget,
        @Nullable Long timeout,
        @Nullable Long verifyTimeout,
        @Nullable Long maxPause) {
    static final Options NONE = new Options(null, null, null, null, null, null, null, null, null);

    private static final long HOUR = 3600;
    private static final long LONGEST = 365 * 24 * HOUR;

    public Options {
        if (agent != null && !List.of("claude", "codex").contains(agent.toLowerCase(Locale.ROOT))) {
            throw new CannotCheck(Spelling.unknown("agent", agent, List.of("claude", "codex")));
        }
        if (Stream.of(producerCmd, evaluatorCmd).anyMatch(command -> command != null && command.isBlank())) {
            throw new CannotCheck("The producer's or the evaluator's command is empty. Give one, or name an agent.");
        }
        if (Stream.of(tokenBudget, timeout, verifyTimeout).anyMatch(limit -> limit != null && limit < 1)
                || (maxPause != null && maxPause < 0)) {
            throw new CannotCheck("The token budget and the time limits must be from 1 up, and the pause from 0 up.");
        }
    }

    /** Naming an agent drops the earlier commands, and the earlier model with the earlier agent. */
    Options over(Options earlier) {
        Options kept = agent == null ? earlier : NONE;
        Options same = agent == null || agent.equals(earlier.agent) ? earlier : NONE;
        return new Options(
                either(agent, earlier.agent),
                either(producerCmd, kept.producerCmd),
                either(evaluatorCmd, kept.evaluatorCmd),
                either(model, same.model),
                either(effort, same.effort),
                either(tokenBudget, earlier.tokenBudget),
                either(timeout, earlier.timeout),
                either(verifyTimeout, earlier.verifyTimeout),
                either(maxPause, earlier.maxPause));
    }

    /** One command alone must not start a paid agent for the other role unasked. */
    void requireBothRoles() {
        if (agent == null && (producerCmd == null) != (evaluatorCmd == null)) {
            throw new CannotCheck("Only one role has a command. Give both --producer-cmd and --evaluator-cmd, or name"
                    + " the other's agent with --agent.");
        }
    }

    Agent backend(Actor actor, Map<String, String> environment) {
        String command = actor == Actor.PRODUCER ? producerCmd : evaluatorCmd;
        return command == null ? Agents.named(agent == null ? "claude" : agent, environment) : Agents.command(command);
    }

    Duration agentLimit() {
        return seconds(timeout, HOUR);
    }

    Duration verifyLimit() {
        return seconds(verifyTimeout, HOUR);
    }

    Duration pauseLimit() {
        return seconds(maxPause, 6 * HOUR);
    }

    private static Duration seconds(@Nullable Long given, long usual) {
        return Duration.ofSeconds(given == null ? usual : Math.min(given, LONGEST));
    }

    private static <T> @Nullable T either(@Nullable T given, @Nullable T earlier) {
        return given == null ? earlier : given;
    }
}
