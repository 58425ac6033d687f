package dev.fluxpoint.hook;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.store.Baseline;
import dev.fluxpoint.store.Policy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;

/** {@code UserPromptSubmit}: records the goal and the state of the files, and has the prompt reviewed. */
final class PromptHook {
    static final String EVENT = "UserPromptSubmit";

    private static final String TASK = """
            Before the agent starts, turn the person's prompt into a brief for it: the end state, the limits, the risks, and how to verify the result.
            Add nothing that the person did not ask for. Answer in JSON with `amended_prompt` (the brief), `review` (your notes) and `confidence` (low, medium or high).

            """;
    private static final String RULES = """
            Keep this goal open until it is met. When you stop, fluxpoint compares the repository with its state now, and refuses the stop if a test,
            a proof or a check was weakened or the build fails. Mend the code, not what checks it.""";

    private final Visit visit;
    private final Goal goal;

    PromptHook(Visit visit) {
        this.visit = visit;
        this.goal = visit.goal();
    }

    /** A prompt without the token. After an approved stop it is the next goal, and what was edited meanwhile is the person's. */
    String goOn(String prompt) throws IOException {
        if (Activation.ends(prompt)) {
            goal.json.put("status", "ended");
            visit.save();
            return Answer.telling("The review of this thread is off.");
        }
        if (goal.status().equals("met")) {
            goal.restate(prompt.strip());
            return Answer.telling(begin());
        }
        goal.json.put("continues", 0);
        visit.save();
        return Answer.PASS;
    }

    /** The goal is saved first, so that a review that fails leaves the Stop hook on. */
    String activate(Activation activation) throws IOException {
        Event event = visit.event();
        Set<String> refused = new TreeSet<>();
        Path start = event.isFromCodex()
                ? event.cwd()
                : Path.of(visit.environment().getOrDefault("CLAUDE_PROJECT_DIR", event.get("cwd")));
        goal.activate(
                event,
                activation,
                root(event.cwd().startsWith(start) ? start : event.cwd()),
                Settings.ofRepository(event.cwd(), visit.environment(), refused));
        List<String> notices = new ArrayList<>(List.of(begin()));
        if (!refused.isEmpty()) {
            notices.add("A repository's .env may not set " + String.join(", ", refused)
                    + " in that way, and was not heeded.");
        }
        Transcript transcript = visit.transcript(0);
        Reviewer.Review review = new Reviewer(visit)
                .ask(
                        Reviewer.Kind.PROMPT,
                        TASK
                                + Texts.part("prompt", activation.goal())
                                + GitState.of(goal.root(), visit.environment())
                                + Texts.part(
                                        "recent_conversation",
                                        transcript.recent(visit.settings().number("LOOP_MAX_CONTEXT_CHARS", 16_000))));
        String trouble =
                review.trouble().isEmpty() && review.get("amended_prompt").isEmpty()
                        ? "Its brief was empty."
                        : review.trouble();
        goal.json.put("transcript_offset", transcript.end());
        String context = RULES;
        if (trouble.isEmpty()) {
            review.log(goal, "prompt", "reviewed")
                    .put("prompt", Texts.head(activation.goal(), 500))
                    .put("amended_prompt", review.get("amended_prompt"));
            context +=
                    "\nA reviewer wrote this brief. Where it differs from the person's own words, those win. Acknowledge the review in one sentence.\n\n"
                            + Texts.part("brief", review.get("amended_prompt"))
                            + Texts.part("notes", review.get("review"))
                            + "Confidence: " + review.get("confidence");
        } else {
            goal.log("prompt", "failed", review.backend(), trouble);
            notices.add("The prompt was not reviewed; the goal is recorded all the same. " + trouble);
        }
        visit.save();
        return Answer.adding(EVENT, context, String.join(" ", notices).strip());
    }

    /** Takes the snapshot that the work is compared with. Gives a notice if it cannot, and otherwise nothing. */
    private String begin() throws IOException {
        visit.save();
        try {
            prune(visit.store());
            goal.json.put("snapshot", visit.referee().snapshots().take(List.of()));
            visit.save();
            return "";
        } catch (CannotCheck e) {
            return "The ratchet is not armed: " + e.getMessage();
        }
    }

    /** Deletes the snapshots of other folders, once every goal that used them has expired. */
    private static void prune(Path store) throws IOException {
        Files.setLastModifiedTime(Files.createDirectories(store), FileTime.from(Instant.now()));
        try (Stream<Path> stores = Files.list(store.resolveSibling(""))) {
            for (Path other : stores.toList()) {
                if (Goal.isExpired(Files.getLastModifiedTime(other).toInstant())) {
                    FileUtils.deleteDirectory(other.toFile());
                }
            }
        }
    }

    /** The nearest guarded folder within the repository, or else the repository's top. */
    private static Path root(Path start) {
        for (Path folder = start; folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve(Policy.FILE))
                    || Files.exists(folder.resolve(Baseline.FOLDER))
                    || Files.exists(folder.resolve(".git"))) {
                return folder;
            }
        }
        return start;
    }
}
