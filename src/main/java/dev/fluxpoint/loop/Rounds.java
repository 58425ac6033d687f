package dev.fluxpoint.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plays rounds: the producer, then the machine, and the evaluator only if the machine has no objection. */
final class Rounds {
    private static final int RED_ROUNDS_BORNE = 2;
    private static final String RETHINK =
            "The work was rolled back to the last good state. Take a different approach; do not repeat that one.";

    private final Workspace workspace;
    private final Journal journal;
    private final Program program;
    private final Pulse pulse;
    private final Inspector inspector;
    private final Crew crew;

    Rounds(Workspace workspace, Journal journal, Program program, Map<String, String> environment, Pulse pulse) {
        this.workspace = workspace;
        this.journal = journal;
        this.program = program;
        this.pulse = pulse;
        this.inspector = new Inspector(workspace, journal, program, environment, pulse);
        this.crew = new Crew(workspace, journal, program, environment, pulse);
    }

    /** Returns when a round has passed, and halts otherwise. */
    void play() {
        if (inspector.command.isEmpty()) {
            pulse.say("Warning: there is no verify command, so nothing is built or tested. Name one under `verify`.");
        }
        while (journal.draft != null || !hasPassed()) {
            Journal.Draft draft = journal.draft;
            if (draft == null) {
                String objection = Prospects.objection(journal);
                if (!objection.isEmpty()) {
                    throw new Halt(Ending.Cause.EXHAUSTED, objection);
                }
                sound();
                draft = new Journal.Draft();
                journal.draft = draft;
            }
            pulse.say("Round " + journal.round() + " of " + journal.limit);
            play(draft);
        }
    }

    private boolean hasPassed() {
        return journal.rounds.size() > journal.roundsBefore
                && journal.last().orElseThrow().status() == Round.Status.PASSED
                && journal.last().orElseThrow().checkpoint().equals(journal.current);
    }

    /** Learns whether the files as a person left them are green. */
    private void sound() {
        if (!inspector.command.equals(journal.verify)) {
            journal.green = inspector.verify().isEmpty() && !inspector.command.isEmpty();
            journal.verify = inspector.command;
            journal.good = journal.current;
            journal.redRounds = 0;
        }
    }

    private void play(Journal.Draft draft) {
        if (draft.summary == null) {
            crew.produce(draft, inspector.command);
        }
        String summary = Objects.requireNonNull(draft.summary);
        if (!draft.death.isEmpty()) {
            abandon(draft, List.of(new Remark(Remark.Tag.FAIL, "The producer died", draft.death)));
            return;
        }
        pulse.say("  Producer: " + Prose.line(summary));
        Inspector.Report report = inspector.inspect();
        // A build that runs the guards is red for a loss too, and such work is kept for a person to decide on.
        boolean broken = journal.green && !report.green() && report.decision().isEmpty();
        if (broken && journal.redRounds + 1 >= RED_ROUNDS_BORNE) {
            abandon(draft, report.objections());
            return;
        }
        String next = report.holds()
                ? "Make the verify command pass, without weakening what it checks."
                : "Restore what the ratchet names, and mend the work instead.";
        Optional<Evaluation> evaluation = report.objections().isEmpty()
                ? crew.evaluate(summary, inspector.command)
                : Optional.of(new Evaluation(0, report.objections(), report.objections(), next));
        if (evaluation.isPresent()) {
            journal.redRounds = report.green() ? 0 : journal.redRounds + (broken ? 1 : 0);
            if (report.holds() && (report.green() || !journal.green)) {
                journal.good = journal.current;
                journal.green = report.green() && !inspector.command.isEmpty();
            }
            close(draft, evaluation.get(), report.decision());
            workspace.publish();
        }
    }

    private void abandon(Journal.Draft draft, List<Remark> causes) {
        String why = draft.death.isEmpty() ? "verify was green, and has been red for two rounds" : "the producer died";
        List<Remark> remarks = new ArrayList<>(causes);
        remarks.add(new Remark(Remark.Tag.FAIL, "Catastrophic round, rolled back", why));
        journal.redRounds = 0;
        close(draft, new Evaluation(0, remarks, causes, RETHINK), "");
        workspace.rollBack();
    }

    private void close(Journal.Draft draft, Evaluation evaluation, String decision) {
        String trouble = evaluation.failures().stream()
                .map(remark -> Prose.line(remark.subject() + ": " + remark.note()))
                .collect(Collectors.joining("; "));
        Round round = new Round(
                evaluation.status(program.threshold()),
                evaluation.score(),
                Objects.requireNonNull(draft.summary),
                Stream.concat(draft.remarks.stream(), evaluation.remarks().stream())
                        .toList(),
                evaluation.next(),
                workspace.checkpoint(),
                trouble,
                decision);
        evaluation.remarks().forEach(remark -> pulse.say("  " + remark.line()));
        pulse.say("  Round " + journal.round() + ": " + round.status().word() + ", score " + round.score() + ".");
        journal.rounds.add(round);
        journal.draft = null;
    }
}
