package dev.fluxpoint.loop;

import dev.fluxpoint.agent.Usage;
import dev.fluxpoint.repo.Watch;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** All that a loop knows. It is saved whole after each step, so a kill leaves one step or the next. */
final class Journal {
    static final int FORMAT = 1;

    int format = FORMAT;

    /** The folder beside the journal that holds this loop's snapshots and copies. */
    String id = "";

    String root = "";
    long pid;
    String started = "";
    String name = "";
    Status status = Status.RUNNING;
    Options options = Options.NONE;
    String program = "";

    /** The scope, the program's files and the gate policy, as the work under way was given them. */
    List<String> scope = List.of();

    List<String> specs = List.of();

    @Nullable
    String gate;

    Watch.Terms terms = new Watch.Terms("", Set.of(), Map.of());

    /** The files that the loop itself writes to. */
    Set<String> own = new TreeSet<>(Set.of(StateFile.NAME));

    /** What the ratchet holds the work to. */
    String origin = "";

    /** The watched files: at the start, when the loop last looked, and in the last good state. */
    String first = "";

    String current = "";
    String good = "";

    /** The command that was last tried on a good state, if any was, and whether it passed there. */
    @Nullable
    String verify;

    boolean green;
    int redRounds;

    List<Round> rounds = new ArrayList<>();
    int limit;

    /** The rounds and the tokens before the latest grant of rounds, which the breaker and the budget leave out. */
    int roundsBefore;

    long tokensBefore;
    Usage usage = Usage.NONE;
    String remains = "";

    @Nullable
    Shift shift;

    @Nullable
    Draft draft;

    enum Status {
        RUNNING,
        PAUSED,
        COMPLETED,
        EXHAUSTED;

        boolean isFinal() {
            return this == COMPLETED || this == EXHAUSTED;
        }
    }

    /** Someone is at work, whose changes since {@code before} have not been looked at. */
    record Shift(Actor actor, String before, String head) {}

    /** The round under way. */
    static final class Draft {
        /** Null until the producer has ended. */
        @Nullable
        String summary;

        String death = "";
        boolean begun;
        Set<Remark> remarks = new LinkedHashSet<>();
    }

    Optional<Round> last() {
        return rounds.isEmpty() ? Optional.empty() : Optional.of(rounds.get(rounds.size() - 1));
    }

    Fence fence() {
        return new Fence(scope, specs, Fence.gateOf(gate));
    }

    int round() {
        return rounds.size() + 1;
    }

    boolean isOverBudget() {
        Long budget = options.tokenBudget();
        return budget != null && usage.total() - tokensBefore >= budget;
    }
}
