package dev.fluxpoint.loop;

import dev.fluxpoint.agent.Agent;
import dev.fluxpoint.agent.Failure;
import dev.fluxpoint.agent.Reply;
import dev.fluxpoint.agent.Task;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs the producer and the evaluator, and sits out the troubles that are not theirs. */
final class Crew {
    private static final int RETRIES = 3;
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(15);
    private static final int LONGEST_SUMMARY = 4000;

    private final Workspace workspace;
    private final Journal journal;
    private final Program program;
    private final Map<String, String> environment;
    private final Pulse pulse;

    Crew(Workspace workspace, Journal journal, Program program, Map<String, String> environment, Pulse pulse) {
        this.workspace = workspace;
        this.journal = journal;
        this.program = program;
        this.environment = environment;
        this.pulse = pulse;
    }

    /** Leaves the producer's summary, or the cause of its death, in the draft. */
    void produce(Journal.Draft draft, String verify) {
        List<String> tools = Stream.concat(Stream.of(program.kind().tools.split(",")), program.tools().stream())
                .filter(tool -> !tool.isEmpty())
                .toList();
        pulse.say("  The producer is at work.");
        Reply reply = ask(Actor.PRODUCER, () -> {
            workspace.makeFolder(program.output());
            String prompt = Prompts.producer(program, journal, verify, draft.begun);
            draft.begun = true;
            return task(prompt).withTools(tools);
        });
        Failure failure = reply.failure();
        draft.death = failure == null ? "" : failure.message();
        draft.summary = failure == null ? Prose.head(reply.text(), LONGEST_SUMMARY) : "The producer died.";
        workspace.save();
        workspace.settle();
    }

    /** An answer that does not fit is asked for once more. Empty when a person changed the files during a pause. */
    Optional<Evaluation> evaluate(String summary, String verify) {
        String judged = journal.current;
        String prompt = Prompts.evaluator(program, summary, workspace.diff(), verify);
        pulse.say("  The evaluator is at work.");
        Reply reply = judge(prompt);
        Failure failure = reply.failure();
        if (failure != null
                && List.of(Failure.Kind.NOT_JSON, Failure.Kind.MISMATCH).contains(failure.kind())) {
            pulse.say("  The evaluator's answer cannot be used; asking once more.");
            reply = judge(prompt + "\nYour last answer was refused.\n\n" + Prose.quoted("refusal", failure.message()));
        }
        return judged.equals(journal.current) ? Optional.of(Evaluation.of(program, reply)) : Optional.empty();
    }

    private Reply judge(String prompt) {
        List<String> tools = List.of(program.kind().tools.split(","));
        Reply reply = ask(
                Actor.EVALUATOR,
                () -> task(prompt).withTools(tools).answering(Evaluation.SCHEMA).asJudge());
        workspace.settle();
        return reply;
    }

    private Task task(String prompt) {
        Map<String, String> variables = new HashMap<>(environment);
        variables.put("FLUXPOINT_ITERATION", Integer.toString(journal.round()));
        Options options = journal.options;
        return Task.of(prompt, workspace.root, Task.Access.WORKSPACE_WRITE, variables, options.agentLimit())
                .on(Objects.requireNonNullElse(options.model(), ""), Objects.requireNonNullElse(options.effort(), ""));
    }

    /** Gives a reply that is the agent's own doing. The caller settles its changes. */
    private Reply ask(Actor actor, Supplier<Task> tasks) {
        Agent agent = journal.options.backend(actor, environment);
        Duration paused = Duration.ZERO;
        int faults = 0;
        while (true) {
            Task task = tasks.get();
            workspace.handOver(actor);
            Reply reply = pulse.during(actor, () -> {
                Reply given = agent.run(task);
                journal.usage = journal.usage.plus(given.usage());
                return given;
            });
            Failure failure = reply.failure();
            if (failure == null) {
                return reply;
            }
            String told = actor.subject + " cannot work: " + failure.message();
            switch (failure.kind()) {
                case MISSING, AUTH -> throw new Halt(Ending.Cause.ERROR, told);
                case TRANSIENT -> {
                    if (faults == RETRIES) {
                        throw new Halt(Ending.Cause.ERROR, told);
                    }
                    pause(Duration.ofSeconds(1L << faults++), told);
                }
                case LIMIT -> {
                    Duration left = journal.options.pauseLimit().minus(paused);
                    if (left.isZero()) {
                        throw new Halt(Ending.Cause.PAUSED, "A usage limit has paused the loop. " + told);
                    }
                    Duration doubled = least(paused.plusSeconds(2), LONGEST_WAIT);
                    Duration wait = least(failure.retryAfter().isZero() ? doubled : failure.retryAfter(), left);
                    paused = paused.plus(wait);
                    pause(wait, "A usage limit is reached. " + told);
                }
                default -> {
                    return reply;
                }
            }
        }
    }

    /** What changes meanwhile is a person's. */
    private void pause(Duration time, String why) {
        workspace.settle();
        if (journal.isOverBudget()) {
            throw new Halt(Ending.Cause.EXHAUSTED, Prospects.overBudget(journal));
        }
        pulse.say("  Paused for " + time.toSeconds() + " s, which costs no round. " + why);
        journal.status = Journal.Status.PAUSED;
        workspace.publish();
        pulse.sleep(time);
        workspace.adopt();
        journal.status = Journal.Status.RUNNING;
        workspace.publish();
    }

    private static Duration least(Duration one, Duration other) {
        return one.compareTo(other) <= 0 ? one : other;
    }
}
