package dev.fluxpoint.guard;

import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.repo.Tree;
import dev.fluxpoint.store.Policy;
import java.util.Collection;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the front ends call. Whatever stops a run is in its outcome, not thrown. */
public final class Gate {
    private static final Engine ENGINE = new Engine(Catalogue.standard());

    private Gate() {}

    /** Compares with the baseline or a ref, and writes nothing. */
    public static Outcome check(Request request) {
        return ENGINE.check(request);
    }

    /**
     * Records today's facts. A failing loss is refused, unless there is a reason. Of the request, only the root and
     * the environment count.
     */
    public static Outcome baseline(Request request, @Nullable String reason) {
        return ENGINE.baseline(request, reason);
    }

    /**
     * Writes a decision for today's losses, or for those of the rules and subjects in {@code only}. Of the request,
     * only the root, the environment and {@code since} count.
     */
    public static Outcome accept(Request request, String reason, Set<String> only) {
        return ENGINE.accept(request, reason, only);
    }

    /** Gives the work the tree, the policy as it is written, and what the baseline holds of that gauge. */
    public static Outcome consult(Request request, Gauge gauge, Consultation work) {
        return ENGINE.consult(request, gauge, work);
    }

    /**
     * Holds the working tree's files to an earlier state of it, strictly and under that state's policy. No report is read.
     *
     * @param name what a person is told of that state, such as "the start of the loop"
     * @param more files to read although git may ignore them
     */
    public static Outcome checkSince(Request request, Tree before, String name, Collection<String> more) {
        return ENGINE.checkSince(request, before, name, more);
    }

    /** The working tree's hatches and decisions. */
    public static Debt debt(Request request) {
        return ENGINE.debt(request);
    }

    /** The tree's policy, as it is written. */
    public static Policy policyOf(Tree tree) {
        return Subject.policyOf(tree, Catalogue.standard()).policy();
    }

    /** Gives the listener each of the latest commits, newest first. The outcome is an error if any of theirs is. */
    public static Outcome history(Request request, int count, Consumer<Replay> listener) {
        return ENGINE.history(request, count, listener);
    }
}
