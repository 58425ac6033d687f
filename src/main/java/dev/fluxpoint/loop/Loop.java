package dev.fluxpoint.loop;

import dev.fluxpoint.agent.Agents;
import dev.fluxpoint.agent.Usage;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.report.Line;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Starts a loop or takes one up again, and sees it to an end. Bad input is thrown as {@link CannotCheck}. */
public final class Loop {
    private static final String RESUME = " Take it up again with `fluxpoint loop continue`.";

    private final Path root;
    private final Map<String, String> environment;
    private final Consumer<String> progress;

    /** {@code progress} is given each line for the person, without control characters. */
    public Loop(Path root, Map<String, String> environment, Consumer<String> progress) {
        this.root = new Disk(root).root();
        this.environment = Map.copyOf(environment);
        this.progress = text -> progress.accept(new Line(Line.Level.INFO, text).text());
    }

    /**
     * Starts a loop from the files as they are.
     *
     * @param named the program; null for the one in {@code specs}
     * @param restart whether an unfinished loop may be given up, which leaves its changes unjudged
     */
    public Ending start(@Nullable Path named, Options options, boolean restart) {
        options.requireBothRoles();
        try (Logbook logbook = Logbook.open(root, environment)) {
            if (!restart && logbook.read().filter(Loop::isUnfinished).isPresent()) {
                throw new CannotCheck("A loop in " + root + " is unfinished." + RESUME
                        + " To give it up, and take today's files unjudged as the start, add --restart.");
            }
            Journal journal = new Journal();
            journal.started = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
            journal.id = journal.started.replaceAll("[-:]", "") + "-"
                    + UUID.randomUUID().toString().substring(0, 4);
            journal.options = options;
            Program program = load(journal, ProgramFiles.locate(root, named));
            Workspace workspace = new Workspace(root, logbook, journal, environment, progress);
            workspace.begin();
            workspace.adopt();
            journal.limit = program.iterations();
            return run(workspace, journal, program);
        }
    }

    /** An unfinished loop goes on where it was; one that has ended is granted as many rounds again. */
    public Ending resume(@Nullable Path named, Options options) {
        try (Logbook logbook = Logbook.open(root, environment)) {
            Journal journal = logbook.read()
                    .orElseThrow(() -> new CannotCheck("No loop of " + root + " is known in " + Agents.home(environment)
                            + ". Start one with `fluxpoint loop`."));
            journal.options = options.over(journal.options);
            journal.options.requireBothRoles();
            Workspace workspace = new Workspace(root, logbook, journal, environment, progress);
            // First, since a producer that was cut short may have edited the program.
            workspace.settle();
            Program program =
                    load(journal, named == null ? Path.of(journal.program) : ProgramFiles.locate(root, named));
            boolean changed = workspace.adopt();
            if (journal.status == Journal.Status.COMPLETED && !changed && named == null) {
                workspace.publish();
                return ending(journal, Ending.Cause.COMPLETED, "The loop is completed, and nothing has changed since.");
            }
            if (journal.status.isFinal()) {
                journal.roundsBefore = journal.rounds.size();
                journal.tokensBefore = journal.usage.total();
                journal.limit = journal.rounds.size() + program.iterations();
            }
            return run(workspace, journal, program);
        }
    }

    private static boolean isUnfinished(Journal journal) {
        return !journal.status.isFinal()
                && (journal.shift != null || !journal.rounds.isEmpty() || !journal.current.equals(journal.first));
    }

    private Program load(Journal journal, Path file) {
        Program program = ProgramFiles.read(root, file);
        journal.root = root.toString();
        journal.pid = ProcessHandle.current().pid();
        journal.program = file.toString();
        journal.name = program.name();
        journal.scope = program.scope();
        journal.specs = program.files();
        return program;
    }

    private Ending run(Workspace workspace, Journal journal, Program program) {
        try (Pulse pulse = new Pulse(progress)) {
            Rounds rounds = new Rounds(workspace, journal, program, environment, pulse);
            pulse.say("Loop: " + program.name());
            pulse.say("Checkpoints and copies are kept in " + workspace.home);
            List<String> warnings = new ArrayList<>(program.warnings());
            warnings.addAll(journal.fence().gate().warnings());
            if (journal.options.tokenBudget() != null && journal.options.producerCmd() != null) {
                warnings.add("A command reports no tokens, so the budget does not hold the producer.");
            }
            warnings.forEach(warning -> pulse.say("Warning: " + warning));
            journal.status = Journal.Status.RUNNING;
            workspace.publish();
            try {
                rounds.play();
                journal.status = Journal.Status.COMPLETED;
                workspace.publish();
                return ending(journal, Ending.Cause.COMPLETED, "The loop is completed.");
            } catch (Halt halt) {
                return stop(workspace, journal, halt);
            }
        }
    }

    private Ending stop(Workspace workspace, Journal journal, Halt halt) {
        workspace.settle();
        String reason = String.valueOf(halt.getMessage());
        if (halt.cause != Ending.Cause.EXHAUSTED) {
            journal.status = Journal.Status.PAUSED;
            workspace.publish();
            return ending(journal, halt.cause, reason + " No round was lost." + RESUME);
        }
        String remains = journal.last()
                .map(round -> round.decision().isEmpty() ? open(round) : round.decision())
                .orElse("No round was finished.");
        journal.status = Journal.Status.EXHAUSTED;
        journal.remains = reason + " " + remains;
        workspace.publish();
        return ending(journal, halt.cause, "The loop is exhausted. " + journal.remains);
    }

    private static String open(Round round) {
        List<String> unmet = round.remarks().stream()
                .filter(remark -> remark.tag() != Remark.Tag.PASS)
                .map(Remark::subject)
                .distinct()
                .toList();
        return ((unmet.isEmpty() ? "" : "Open: " + String.join("; ", unmet) + ". ") + round.next()).strip();
    }

    private Ending ending(Journal journal, Ending.Cause cause, String message) {
        int score = journal.last().map(Round::score).orElse(0);
        Usage usage = journal.usage;
        progress.accept(journal.rounds.size() + " of " + journal.limit + " rounds used, score " + score + "/100"
                + (usage.total() == 0 ? "" : ", " + usage.total() + " tokens")
                + (usage.dollars().signum() == 0
                        ? ""
                        : ", about $" + usage.dollars().setScale(2, RoundingMode.UP))
                + ". See " + StateFile.NAME + ".");
        return new Ending(
                cause, new Line(Line.Level.INFO, message).text(), score, journal.rounds.size(), journal.limit, usage);
    }
}
