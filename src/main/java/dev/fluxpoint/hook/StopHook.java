package dev.fluxpoint.hook;

import dev.fluxpoint.repo.Snapshots;
import java.io.IOException;
import java.util.List;

/** {@code Stop}: the machine judges first and the model second, so no approval overrides a finding. */
final class StopHook {
    static final String EVENT = "Stop";

    private static final int LONGEST_DIFF = 400_000;
    private static final String TASK = """
            The agent wants to stop. Decide whether the goal is really met, checking its claims against the diff and the files.
            Answer in JSON with `should_continue`, `review` (what you found), `confidence` (low, medium or high) and, if it should continue, `next_prompt` (what it is to do next).

            """;

    private final Visit visit;
    private final Goal goal;
    private final Machine machine;
    private final int cap;

    StopHook(Visit visit) {
        this.visit = visit;
        this.goal = visit.goal();
        this.machine = new Machine(visit);
        this.cap = visit.settings().number("LOOP_MAX_CONTINUES", 8);
    }

    String answer() throws IOException, InterruptedException {
        String unarmed = machine.isArmed()
                ? ""
                : "The ratchet and the verify command did not run: the state at activation was not recorded. Say [loop] again. ";
        String objection = machine.isArmed() ? machine.objection() : "";
        String answer;
        if (goal.continues() >= cap) {
            goal.log("stop", "capped", "machine", objection);
            answer = Answer.telling(unarmed + "The stop was let through unapproved, because the cap of " + cap
                    + " blocks in a row (LOOP_MAX_CONTINUES) is reached."
                    + (objection.isEmpty()
                            ? ""
                            : " The work still fails its checks.\n"
                                    + objection.substring(objection.indexOf("\n\n") + 2)));
        } else if (!objection.isEmpty()) {
            goal.log("stop", "block", "machine", objection);
            answer = block(objection, "");
        } else {
            answer = review(unarmed);
        }
        visit.save();
        return answer;
    }

    private String review(String unarmed) throws IOException {
        Reviewer reviewer = new Reviewer(visit);
        Transcript transcript =
                visit.transcript(goal.json.path("transcript_offset").asLong());
        Reviewer.Review review = reviewer.ask(
                Reviewer.Kind.STOP,
                TASK
                        + checked() + " It has been sent back " + goal.continues() + " of at most " + cap
                        + " times.\n\n"
                        + Texts.part("goal", goal.text("goal"))
                        + Texts.part("final_message", visit.event().get("last_assistant_message"))
                        + Texts.part("digest", reviewer.digest(transcript.text()))
                        + GitState.of(goal.root(), visit.environment())
                        + changes());
        if (!review.trouble().isEmpty()) {
            goal.log("stop", "failed", review.backend(), review.trouble());
            return Answer.telling(unarmed + "The stop was let through without a review, because the reviewer failed. "
                    + review.trouble());
        }
        boolean unmet = review.reply().value().path("should_continue").asBoolean();
        boolean blocks = unmet && !review.get("next_prompt").isEmpty();
        goal.json
                .put("transcript_offset", transcript.end())
                .set(
                        "last_stop_review",
                        review.log(goal, "stop", blocks ? "block" : "allow")
                                .put("next_prompt", review.get("next_prompt")));
        if (blocks) {
            return block(
                    "The reviewer does not find the goal met.\n\n" + Texts.head(review.get("review"), 3000)
                            + "\n\nNext: " + review.get("next_prompt"),
                    unarmed.strip());
        }
        goal.json.put("continues", 0).put("status", unmet ? "open" : "met");
        return Answer.telling((unarmed
                        + (unmet
                                ? "The reviewer does not find the goal met, but named no next step: "
                                        + review.get("review")
                                : ""))
                .strip());
    }

    private String block(String reason, String notice) {
        goal.json.put("continues", goal.continues() + 1).put("status", "open");
        return Answer.blocking(reason, notice);
    }

    private String checked() {
        if (!machine.isArmed()) {
            return "No machine has checked the work.";
        }
        String command = machine.command();
        return "A machine found no test or check weakened, and "
                + (command.isEmpty() ? "ran no tests." : "ran `" + command + "`, which passed.");
    }

    /** Committed, staged or new; the person's earlier edits are not in it. */
    private String changes() {
        if (!machine.isArmed()) {
            return "";
        }
        Snapshots snapshots = visit.referee().snapshots();
        String now = snapshots.take(List.of());
        String diff = snapshots.diff(goal.text("snapshot"), now, false);
        String files = diff.length() > LONGEST_DIFF
                ? Texts.head(String.join("\n", snapshots.changed(goal.text("snapshot"), now)), 20_000)
                : "";
        return Texts.part("changed_files", files)
                + Texts.part(
                        "diff",
                        diff.isEmpty()
                                ? "No file has changed since the goal was set."
                                : Texts.head(diff, LONGEST_DIFF));
    }
}
