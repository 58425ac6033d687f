package dev.fluxpoint.hook;

import dev.fluxpoint.agent.Agents;
import dev.fluxpoint.agent.Referee;
import dev.fluxpoint.ratchet.Digest;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/**
 * One call of a hook, in a thread that has or is getting a goal.
 *
 * @param deadline when it must have answered, a little before the host gives up on it
 */
record Visit(Event event, Goal goal, GoalFile file, Map<String, String> environment, Instant deadline) {
    Settings settings() {
        return new Settings(environment, event.cwd(), goal.settings());
    }

    Path store() {
        return Agents.home(environment).resolve("loop/snapshots").resolve(Digest.of(goal.text("root")));
    }

    Referee referee() {
        return new Referee(goal.root(), store(), environment);
    }

    /** That many milliseconds from now, or the deadline if it is sooner. */
    Instant within(long millis) {
        Instant wanted = Instant.now().plusMillis(millis);
        return wanted.isBefore(deadline) ? wanted : deadline;
    }

    static Duration left(Instant until) {
        return Duration.ofMillis(
                Math.max(1, Duration.between(Instant.now(), until).toMillis()));
    }

    Transcript transcript(long offset) {
        return Transcript.read(event.get("transcript_path"), offset);
    }

    void save() throws IOException {
        file.write(goal);
    }
}
