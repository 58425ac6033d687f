package dev.fluxpoint.readiness.drill;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Text;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What to drill, and how. A text is empty when it is not given.
 *
 * @param gateFile from the project's folder
 * @param verifier by default the policy's {@code verify}, or else {@code mvn verify} where there is a POM
 * @param scope a git pathspec for the files that are edited
 * @param setup run in each worktree first
 * @param timeout for each command
 */
public record DrillPlan(
        Set<Guardrail> only,
        boolean recording,
        String gateFile,
        String benignPath,
        OptionalLong tokenBudget,
        String verifier,
        int mutants,
        String scope,
        String setup,
        Duration timeout,
        String agent,
        String stateFile) {
    public static final String ONLY = "gate,breaker";
    public static final String BENIGN_PATH = "docs/README.md";
    public static final String MUTANTS = "3";
    public static final String TIMEOUT = "120000";
    public static final String STATE_FILE = "STATE.md";

    /** Throws {@link CannotCheck} when it would drill nothing. */
    public DrillPlan {
        only = Set.copyOf(only);
        if (only.isEmpty()) {
            throw new CannotCheck("No drill is selected. Name some of gate, breaker, verifier, injection and ratchet.");
        }
        if (mutants < 1 || timeout.toMillis() < 1) {
            throw new CannotCheck("The number of mutants and the timeout must be whole numbers from 1 up.");
        }
    }

    public static Set<Guardrail> select(String commaSeparated) {
        return Stream.of(commaSeparated.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .map(name -> Text.choice(Guardrail.class, "drill", name))
                .collect(Collectors.toSet());
    }
}
