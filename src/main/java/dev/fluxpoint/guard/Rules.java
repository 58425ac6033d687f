package dev.fluxpoint.guard;

import dev.fluxpoint.ratchet.Rule;
import java.util.List;

/** Every rule; those in {@link #OWN} guard fluxpoint's own files, always fail, and run with every guard. */
public final class Rules {
    static final Rule POLICY_LOOSENED = Rule.weakened(
            "policy-loosened",
            Rule.PROOF_GUARD,
            "The policy lets more through.",
            "A change that may rewrite the policy could excuse itself.",
            "Put the setting back; the old policy judges meanwhile.");
    static final Rule POLICY_CHANGED = Rule.changed(
            "policy-changed",
            Rule.PROOF_GUARD,
            "A command or a place that the policy names is different.",
            "The new one may check less, and no tool can tell.",
            "Put the setting back.");
    static final Rule BASELINE_REMOVED = Rule.weakened(
            "baseline-removed",
            Rule.PROOF_GUARD,
            "The baseline is gone.",
            "Without it, the next recording would take any loss for granted.",
            "Check out .fluxpoint/baseline from the target branch.");
    static final Rule BASELINE_DISARMED = Rule.weakened(
            "baseline-disarmed",
            Rule.PROOF_GUARD,
            "The baseline was edited so that it holds less in force.",
            "A later change would be judged by it, and pass.",
            "Check out .fluxpoint/baseline from the target branch, and record again with this version of fluxpoint.");
    static final Rule BASELINE_WEAKENED = Rule.weakened(
            "baseline-weakened",
            Rule.PROOF_GUARD,
            "The baseline records a loss that the sources do not have.",
            "A later change could make that loss unseen.",
            "Run `fluxpoint baseline`, which records the sources as they are.");

    static final Rule PIPELINE_BROKEN = Rule.weakened(
            "ci-pipeline-broken",
            Rule.SPEC_GUARD,
            "A commit leaves a CI file that is not valid YAML.",
            "Such a pipeline runs none of its checks.",
            "Mend the file.");

    static final List<Rule> OWN =
            List.of(POLICY_LOOSENED, POLICY_CHANGED, BASELINE_REMOVED, BASELINE_DISARMED, BASELINE_WEAKENED);

    private Rules() {}

    /** The languages' rules and fluxpoint's own, sorted by id. */
    public static List<Rule> all() {
        return List.copyOf(Catalogue.standard().rules().values());
    }

    /** Whether no policy can set its severity. */
    public static boolean alwaysFails(Rule rule) {
        return Catalogue.standard().fixed().contains(rule.id());
    }

    static boolean isOwn(Rule rule) {
        return OWN.stream().anyMatch(own -> own.id().equals(rule.id()));
    }
}
