package dev.fluxpoint.workflow.run;

import java.util.Optional;
import java.util.OptionalLong;

/** The tokens and launches that a run may use. Workers that are under way finish, so the tokens can be overshot. */
final class Budget {
    private final OptionalLong tokens;
    private final long agents;
    private long spent;
    private long launched;

    Budget(OptionalLong tokens, long agents) {
        this.tokens = tokens;
        this.agents = agents;
    }

    /** Why nothing more may be launched. */
    synchronized Optional<String> refusal() {
        if (tokens.isPresent() && spent >= tokens.getAsLong()) {
            return Optional.of("the token budget is spent (" + spent + " of " + tokens.getAsLong()
                    + "). Resume the run, or raise --budget-tokens.");
        }
        return launched < agents
                ? Optional.empty()
                : Optional.of("the cap of " + agents + " agents is reached. Resume the run, or raise --max-agents.");
    }

    /** Counts a launch, or says why there may be none. */
    synchronized Optional<String> launch() {
        Optional<String> refusal = refusal();
        if (refusal.isEmpty()) {
            launched++;
        }
        return refusal;
    }

    synchronized void spend(long more) {
        spent += more;
    }

    synchronized long spent() {
        return spent;
    }
}
