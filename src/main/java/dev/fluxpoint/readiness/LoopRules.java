package dev.fluxpoint.readiness;

import dev.fluxpoint.ratchet.Rule;
import java.util.List;

/** The rules of {@code loop-audit}. */
final class LoopRules {
    private static final String RECORD = "Run `fluxpoint drill --record`, and commit loop-drill.json.";

    static final Rule LEVEL_DROPPED = rule(
            "readiness-level-dropped",
            "The readiness level dropped.",
            "The loop was trusted to run at the old one.",
            "Restore what the other findings name; `fluxpoint audit` shows the score.");
    static final Rule SIGNAL_LOST = rule(
            "readiness-signal-lost",
            "A file no longer earns its readiness signal.",
            "The loop runs without what it held.",
            "Restore the file, filled; `fluxpoint audit` says what is not counted.");
    static final Rule KEYWORD_LOST = rule(
                    "readiness-keyword-lost",
                    "A text no longer has the words that earned a readiness signal.",
                    "It may have dropped a rule of the loop.",
                    "Restore the passage.")
            .warning();
    static final Rule LAPSED = rule(
                    "readiness-lapsed",
                    "Evidence of readiness has expired.",
                    "A run counts for 14 days, and a canary for 30.",
                    "Run the loop, or drill again.")
            .warning();
    static final Rule BELOW_MINIMUM = rule(
            "readiness-below-minimum",
            "The readiness level is below the policy's minimum.",
            "The loop may not be left alone at this level.",
            "Run `fluxpoint audit --suggest`, and add what is lacking.");
    static final Rule UNPROVEN = rule(
            "guardrail-unproven",
            "A guardrail has lost its proof, or is new and has none.",
            "Nothing shows that it fires.",
            "Run `fluxpoint drill --record --only NAME`, and commit loop-drill.json.");
    static final Rule DENYLIST_NARROWED = rule(
            "gate-denylist-narrowed",
            "The gate's denylist no longer covers an entry.",
            "A loop may now change those paths unseen.",
            "Put the entry back, and run `fluxpoint drill --record`.");
    static final Rule MAX_FILES_RAISED = rule(
            "gate-max-files-raised",
            "The gate allows more files in one change.",
            "A larger change goes unreviewed.",
            "Restore maxFiles, and run `fluxpoint drill --record`.");
    static final Rule ALLOWLIST_WIDENED = rule(
            "gate-allowlist-widened",
            "The gate's auto-merge allowlist covers more.",
            "Those paths are now merged without review.",
            "Take the entry out, and run `fluxpoint drill --record`.");
    static final Rule RECORD_MISSING = rule(
            "drill-record-missing", "The gate policy has not been drilled.", "Nothing shows that it fires.", RECORD);
    static final Rule RECORD_STALE = rule(
            "drill-record-stale", "The gate's proof is of another policy.", "It says nothing of this one.", RECORD);
    static final Rule OVERCLAIMS = rule(
            "drill-record-overclaims",
            "The record claims more than the drill shows when it is run again.",
            "A record that is edited by hand proves nothing.",
            RECORD);
    static final Rule DRILL_FAILED = rule(
            "drill-failed",
            "The record holds a failed drill.",
            "The guardrail does not work.",
            "Mend the guardrail, and record the drill again.");

    static final List<Rule> OF_FILES = List.of(
            LEVEL_DROPPED, SIGNAL_LOST, KEYWORD_LOST, UNPROVEN, DENYLIST_NARROWED, MAX_FILES_RAISED, ALLOWLIST_WIDENED);
    static final List<Rule> OF_TODAY =
            List.of(LAPSED, BELOW_MINIMUM, RECORD_MISSING, RECORD_STALE, OVERCLAIMS, DRILL_FAILED);

    private LoopRules() {}

    private static Rule rule(String id, String what, String why, String restore) {
        return Rule.weakened(id, Readiness.GUARD, what, why, restore);
    }
}
